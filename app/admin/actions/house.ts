import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { clearFault } from '~/domain/faults/reports';
import { cancelRuleChange, changeRules, isStop } from '~/domain/house/changes';
import { ruleChanges, type RuleChange } from '~/domain/house/tables';
import { runAudit } from '~/domain/reports/health';
import { changeRole, roleOf } from '~/domain/staff/logins';
import { translatorFor } from '~/locales/translator';
import { retryJob } from '~/platform/queue-health';
import { accept, refuse, type Result } from '~/rules/refusal';
import { ROLES, type Role } from '~/rules/roles';
import { idField, referenceField } from '~/web/fields';
import { momentField, textField, WHY } from '../fields';
import { intent, type Intent, type Intents, type Scene } from '../intent';
import { settingsForms, type SettingsForm } from '../settings-forms';

export async function settingsActions({ services: { rules }, country }: Scene): Promise<Intents> {
  await rules.refresh();
  const [subject, inForce] = [`settings ${country}`, rules[country]];
  const changeOf = (read: Result<object>): object => (read.ok ? read.value : {});
  const save = (name: string, { inputs, read }: SettingsForm): Intent =>
    intent(
      {
        ...Object.fromEntries(inputs.map((input) => [input.name, input.field])),
        startsAt: momentField(country).optional(),
        ...WHY,
      },
      {
        subject,
        roles: name === 'switches' ? ['trader'] : [],
        fields: {
          startsAt: ['time-past'],
          defaultStake: ['stakes-unordered'],
          depositMin: ['deposits-unordered'],
          withdrawalMin: ['withdrawals-unordered'],
        },
        before: (typed) => Object.fromEntries(Object.entries(inForce).filter(([key]) => key in changeOf(read(typed)))),
        given: (typed) => ({ ...changeOf(read(typed)), startsAt: typed.startsAt }),
        async run(typed, services, by) {
          const change = read(typed);
          return change.ok
            ? changeRules(services, { country, by, change: change.value, startsAt: typed.startsAt })
            : change;
        },
      },
    );
  const cancel = (roles: Role[], isAllowed: (change: RuleChange) => boolean): Intent =>
    intent(
      { id: idField },
      {
        subject,
        roles,
        state: async (db, { id }) => (await db.select().from(ruleChanges).where(eq(ruleChanges.id, id)))[0],
        run: async ({ id }, services) =>
          rules.planned(country).some((change) => change.id === id && isAllowed(change))
            ? cancelRuleChange(services, id)
            : refuse('already-decided'),
      },
    );
  return {
    ...Object.fromEntries(
      Object.entries(settingsForms(inForce, country, await translatorFor())).map(([name, form]) => [
        name,
        save(name, form),
      ]),
    ),
    cancel: cancel([], () => true),
    cancelStop: cancel(['trader'], isStop),
  };
}

export function staffActions(): Intents {
  return {
    setRole: intent(
      { username: textField(40), role: z.enum(ROLES).optional(), ...WHY },
      {
        subject: ({ username }) => `staff ${username}`,
        state: (db, { username }) => roleOf(db, username),
        run: ({ username, role }, { db }, by) => changeRole(db, username, role ?? null, by),
      },
    ),
  };
}

export function errorActions(): Intents {
  return {
    retry: intent(
      { id: referenceField },
      {
        subject: ({ id }) => `job ${id}`,
        run: async ({ id }, { db }) => ((await retryJob(db, id)) ? accept(null) : refuse('already-decided')),
      },
    ),
    clear: intent(
      { id: referenceField },
      { subject: ({ id }) => `fault ${id}`, run: async ({ id }, { db }) => accept(await clearFault(db, id)) },
    ),
  };
}

export function dashboardActions({ services }: Scene): Intents {
  return {
    audit: {
      roles: ['finance'],
      shape: {},
      perform: async () => accept(await runAudit(services).then(() => undefined)),
    },
  };
}
