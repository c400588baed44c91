import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { decideAgent, setAgentRates } from '~/domain/agents/programme';
import { agents } from '~/domain/agents/tables';
import { findContent, removeContent, saveContent } from '~/domain/content/editing';
import { asPlayer, findByContact } from '~/domain/players/accounts';
import { createCampaign } from '~/domain/promotions/campaigns';
import { changeCampaign, findCampaign, giveCoupon } from '~/domain/promotions/management';
import { listRewards } from '~/domain/promotions/rewards';
import type { Db } from '~/platform/database/types';
import { ALL_CAMPAIGN_KINDS } from '~/rules/campaigns';
import { AUDIENCES, BANNER_ARTS, BANNER_MODULES, CONTENT_KINDS, type ContentKind } from '~/rules/content';
import { COUNTRY_CODES } from '~/rules/countries';
import { present } from '~/rules/lists';
import { accept, refuse } from '~/rules/refusal';
import { amountField, contactField, field, idField, paragraphsField, requestIdField } from '~/web/fields';
import { figureField, figuresIn, withFigures } from '../campaign-figures';
import { momentField, numbered, percentField, priceField, textField, tickField, wholeField, WHY } from '../fields';
import { intent, type Intent, type Intents, type Scene } from '../intent';
import { staffPath } from '../routes';

export const COUPON_RANGES = {
  any: ['universal', ''],
  sports: ['specialType', '1'],
  lottery: ['specialType', '3'],
  multiples: ['specialPlay', '1-multiple'],
} as const;

export function campaignsActions({ country }: Scene): Intents {
  return {
    create: intent(
      {
        kind: z.enum(ALL_CAMPAIGN_KINDS),
        startsAt: momentField(country).optional(),
        endsAt: momentField(country),
        budget: amountField(country),
      },
      {
        subject: ({ kind }) => `campaign ${kind} ${country}`,
        given: (plan) => plan,
        fields: { budget: ['amount-too-low'], startsAt: ['time-past'] },
        run: async ({ kind, endsAt, budget, startsAt }, services) =>
          startsAt && startsAt < services.clock.now()
            ? refuse('time-past')
            : createCampaign(services, { country, kind, endsAt, budget, startsAt: startsAt ?? services.clock.now() }),
        next: ({ id }) => staffPath('campaign', { id }),
      },
    ),
    giveCoupon: intent(
      {
        requestId: requestIdField,
        player: contactField(country),
        faceValue: amountField(country),
        threshold: amountField(country),
        minOdds: priceField,
        range: z.enum(Object.keys(COUPON_RANGES) as ['any']),
        ...WHY,
      },
      {
        subject: `campaign goodwill ${country}`,
        async state(db, { player }) {
          const playerId = (await findByContact(db, country, player))?.id ?? 0;
          return {
            playerId,
            latestCoupon: (await listRewards(db, playerId, { kind: 'coupon' }, { page: 1, size: 1 })).items[0]?.coupon,
          };
        },
        fields: { player: ['player-unknown', 'not-eligible'], threshold: ['figures-inconsistent'] },
        async run({ requestId, player, faceValue, threshold, minOdds, range }, services) {
          const row = await findByContact(services.db, country, player);
          if (!row) return refuse('player-unknown');
          if (threshold <= faceValue) return refuse('figures-inconsistent');
          const [urange, urangeCode] = COUPON_RANGES[range];
          return giveCoupon(services, asPlayer(row), requestId, {
            faceValue,
            threshold,
            minOdds,
            urange,
            urangeCode,
            compare: 'greaterEqual',
          });
        },
      },
    ),
  };
}

export async function campaignActions({ services: { db }, id, country: shown }: Scene): Promise<Intents> {
  const { country = shown, settings = {} } = (await findCampaign(db, id)) ?? {};
  const figures = figuresIn(settings);
  const onCampaign = {
    subject: `campaign ${id}`,
    async state(tx: Db) {
      const { endsAt, budget, settings: now } = (await findCampaign(tx, id)) ?? {};
      return { endsAt, budget, settings: now };
    },
  };
  return {
    change: intent(
      { endsAt: momentField(country), budget: amountField(country), ...WHY },
      { ...onCampaign, run: ({ endsAt, budget }, services) => changeCampaign(services, id, { endsAt, budget }) },
    ),
    end: intent(WHY, {
      ...onCampaign,
      run: (_, services) => changeCampaign(services, id, { endsAt: services.clock.now() }),
    }),
    figures: intent(
      numbered('figure', figures.length, (place) => figureField(present(figures[place], 'the figure'), country)),
      {
        ...onCampaign,
        async run(input, services) {
          const changed = withFigures(
            settings,
            figures.map((_, place) => input[`figure${place}`]),
          );
          return changed ? changeCampaign(services, id, { settings: changed }) : refuse('figures-inconsistent');
        },
      },
    ),
  };
}

const CODES: Record<ContentKind, RegExp> = {
  banner: new RegExp(`^(${BANNER_MODULES.join('|')})$`),
  help: /^[a-z0-9-]{1,40}$/,
  upgrade: /^[1-9]\d{0,11}$/,
  news: /^$/,
  notice: /^$/,
};

export function contentActions({ id, country: shown }: Scene): Intents {
  const body = paragraphsField(20_000, null, 'too-long');
  const shape = {
    kind: z.enum(CONTENT_KINDS),
    country: z.enum(COUNTRY_CODES).optional(),
    code: textField(40, null),
    title: textField(140),
    summary: textField(200, null),
    body,
    swTitle: textField(140, null),
    swSummary: textField(200, null),
    swBody: body,
    link: field((typed) =>
      /^(\/(?![/\\])\S*|https?:\/\/\S+|)$/.test(typed.trim()) && typed.length <= 500
        ? accept(typed.trim())
        : refuse('link-invalid'),
    ),
    art: z.enum(BANNER_ARTS).default('steps'),
    audience: z.enum(AUDIENCES).default('all'),
    position: wholeField(0, 999).optional(),
    isDraft: tickField,
    startsAt: momentField(shown).optional(),
    endsAt: momentField(shown).optional(),
    file: z.instanceof(File).optional(),
    dropsPicture: tickField,
  };
  const onItem = {
    subject: id ? `content ${id}` : 'content',
    ...(id > 0 && { state: (db: Db) => findContent(db, id) }),
  };
  return {
    save: intent(shape, {
      ...onItem,
      given: ({ file, ...item }) => ({ ...item, pictureBytes: file?.size }),
      fields: {
        file: ['picture-invalid'],
        code: ['code-invalid'],
        link: ['link-invalid'],
        endsAt: ['days-reversed'],
        swTitle: ['required'],
      },
      async run({ kind, country = null, code, link, art, audience, position = 0, endsAt = null, ...typed }, services) {
        const { title, summary, swTitle, swSummary, swBody } = typed;
        if (!CODES[kind].test(code)) return refuse('code-invalid');
        if (!link && (kind === 'banner' || kind === 'upgrade')) return refuse('link-invalid');
        if (!swTitle && (swSummary || swBody)) return refuse('required');
        const words = {
          en: { title, summary, body: typed.body },
          ...(swTitle && { sw: { title: swTitle, summary: swSummary, body: swBody } }),
        };
        const startsAt = typed.isDraft ? null : (typed.startsAt ?? services.clock.now());
        const draft = {
          kind,
          country,
          code,
          link,
          art,
          audience,
          position,
          words,
          startsAt,
          endsAt,
          ...(typed.dropsPicture && { fileId: null }),
        };
        return saveContent(
          services,
          id || undefined,
          draft,
          typed.file && new Uint8Array(await typed.file.arrayBuffer()),
        );
      },
      next: (saved) => staffPath('content-item', saved),
    }),
    remove: intent(WHY, {
      ...onItem,
      run: (_, services) => removeContent(services.db, id),
      next: () => staffPath('content'),
    }),
  };
}

export function agentActions(): Intents {
  const onAgent = {
    subject: ({ id }: { id: number }) => `player ${id}`,
    state: async (db: Db, { id }: { id: number }) =>
      (await db.select({ agent: agents.status, rates: agents.rates }).from(agents).where(eq(agents.playerId, id)))[0],
  };
  const verdict = (status: 'approved' | 'rejected'): Intent =>
    intent({ id: idField }, { ...onAgent, run: ({ id }, services, by) => decideAgent(services, id, status, by) });
  return {
    pass: verdict('approved'),
    fail: verdict('rejected'),
    setRates: intent(
      { id: idField, revenue: percentField(), stakes: percentField(10), ...WHY },
      { ...onAgent, run: ({ id, revenue, stakes }, services) => setAgentRates(services, id, { revenue, stakes }) },
    ),
  };
}
