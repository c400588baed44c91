import { z } from 'zod';
import { confirmCode } from '~/domain/players/codes';
import { changePassword, finishMobileChange, startMobileChange } from '~/domain/players/credentials';
import { updateProfile } from '~/domain/players/profile';
import { listSessions, revokeSession } from '~/domain/players/sessions';
import { setLimits, takeBreak } from '~/domain/protection/choices';
import { standingOf } from '~/domain/protection/standing';
import { toDecimalString } from '~/rules/money';
import { byAmountLimit, type Limit } from '~/rules/protection';
import { accept, refuse } from '~/rules/refusal';
import { REGIONS } from '~/rules/regions';
import {
  addressField,
  codeField,
  genderField,
  mobileField,
  nicknameField,
  regionField,
  reminderField,
} from '~/fields/account';
import {
  amountField,
  birthDateField,
  currentPasswordField,
  idField,
  newPasswordField,
  plainText,
} from '~/fields/common';
import { openCall, playerCall, type Call, type LoggedInCaller } from './call';
import { codeReply } from './entry';
import { profileJson } from './profile-json';

/** Without a code, sends one to the new number. With it, makes the change. */
function mobileCall(path: `/${string}`): Call {
  return playerCall(
    `POST ${path}`,
    (country) => ({
      mobile: mobileField(country).optional(),
      password: z.string().default(''),
      verificationId: plainText(100).optional(),
      code: codeField.optional(),
    }),
    async ({ mobile, password, verificationId, code }, caller) => {
      const { services, player, origin } = caller;
      if (!verificationId)
        return mobile
          ? codeReply(await startMobileChange(services, player, { mobile, password }, origin), caller)
          : refuse('phone-missing');
      const confirmed = code ? await confirmCode(services, verificationId, code) : accept(null);
      return confirmed.ok ? finishMobileChange(services, caller, verificationId) : confirmed;
    },
  );
}

async function protectionJson({ services, player }: LoggedInCaller): Promise<object> {
  const { limits, onBreak } = await standingOf(services.db, player.id, services.clock.now());
  const { reminder, ...amounts } = limits;
  const entries = Object.entries(amounts).map(([name, limit]) => [name, limitJson(limit, toDecimalString)] as const);
  return {
    limits: { ...Object.fromEntries(entries), ...(reminder && { reminder: limitJson(reminder, Number) }) },
    break: onBreak,
  };
}

function limitJson<Value extends number>({ value, next }: Limit<Value>, write: (value: Value) => unknown): object {
  const written = (given: Value | null): unknown => (given === null ? null : write(given));
  return { value: written(value), next: next ? { value: written(next.value), at: new Date(next.at) } : null };
}

export const profileCalls: Call[] = [
  openCall('POST /user/un/queryRegion', {}, (_, { country }) => accept({ list: REGIONS[country] })),
  playerCall('POST /user/api/queryPlayer', {}, async (_, caller) => accept(await profileJson(caller))),
  playerCall(
    'POST /user/api/update',
    {
      playerNick: nicknameField.optional(),
      birthday: birthDateField.optional(),
      gender: genderField.optional(),
      regionAll: regionField.optional(),
      address: addressField.optional(),
      showsWins: z.boolean().optional(),
    },
    async ({ playerNick: nickname, birthday: birthDate, regionAll: region, ...same }, caller) => {
      const saved = await updateProfile(caller.services, caller.player, { ...same, nickname, birthDate, region });
      return saved.ok ? accept(await profileJson(caller)) : saved;
    },
  ),
  playerCall(
    'POST /user/api/updatePwd',
    { oldPassword: currentPasswordField, newPassword: newPasswordField },
    (input, caller) => changePassword(caller.services, caller, input.oldPassword, input.newPassword),
  ),
  mobileCall('/user/api/bindMobile'),
  mobileCall('/user/un/rebindAccount'),

  playerCall(
    'POST /user/api/limits',
    (country) => ({ ...byAmountLimit(() => amountField(country).nullish()), reminder: reminderField.nullish() }),
    async (wanted, caller) => {
      await setLimits(caller.services, caller.player.id, wanted);
      return accept(await protectionJson(caller));
    },
  ),
  playerCall('POST /user/api/takeBreak', { days: z.coerce.number() }, async ({ days }, caller) => {
    const taken = await takeBreak(caller.services, caller.player.id, days);
    return taken.ok ? accept(await protectionJson(caller)) : taken;
  }),
  playerCall('POST /user/api/devices', {}, async (_, { services, player, session }) => {
    const all = await listSessions(services, player.id);
    return accept({
      list: all.map(({ id, device, address, activeAt }) => ({
        id: String(id),
        device,
        address,
        activeAt,
        current: id === session.id,
      })),
    });
  }),
  playerCall('POST /user/api/revokeDevice', { id: idField }, ({ id }, { services, player }) =>
    revokeSession(services, player.id, id),
  ),
];
