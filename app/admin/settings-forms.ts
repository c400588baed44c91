import type { z } from 'zod';
import type { Translator } from '~/locales/translator';
import { parseEmail } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { Exact, formatRate } from '~/rules/exact';
import { GAME_NAMES, isOffered } from '~/rules/games/catalogue';
import { formatReturn, paytableOf, paytablesWith, type TabledGame } from '~/rules/games/paytable';
import type { HouseRules } from '~/rules/house-rules';
import { groupBy } from '~/rules/lists';
import type { Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import { stakeText } from '~/rules/slip/figures';
import { MAX_PICKS } from '~/rules/tickets/kinds';
import { amountField, field, matching, type Field } from '~/web/fields';
import { amountOrZeroField, percentField, percentText, priceField, textField, tickField, wholeField } from './fields';
import type { InputSpec } from './parts/form';
import type { Patch } from '~/rules/patch';

/** A part of a country's rules, as a form: its inputs, and the change that they make. */
export interface SettingsForm {
  inputs: (InputSpec & { field: Field<unknown> })[];
  read: (typed: Record<string, unknown>) => Result<Patch<HouseRules>>;
}

type Labelled = Omit<InputSpec, 'name'>;

function form<Shape extends Record<string, Labelled & { field: Field<unknown> }>>(
  shape: Shape,
  read: (typed: { [Name in keyof Shape]: z.output<Shape[Name]['field']> }) => Result<Patch<HouseRules>>,
): SettingsForm {
  return {
    inputs: Object.entries(shape).map(([name, input]) => ({ ...input, name })),
    read: read as SettingsForm['read'],
  };
}

const line = (value: string, typed: Field<string>): Labelled & { field: Field<string> } => ({ value, field: typed });
const percent = (rate: string, most: number): Labelled & { field: Field<string> } => ({
  value: percentText(rate),
  field: percentField(most),
});
const tick = (isOn: boolean, label?: string): Labelled & { field: Field<boolean> } => ({
  label,
  kind: 'tick',
  value: isOn ? 'on' : '',
  field: tickField,
});
const phoneField = matching(/^(\+?\d[\d ]{4,18})?$/, 'phone-invalid', (typed) => typed.trim());

const colourField = field((typed) =>
  /^#[0-9a-f]{6}$/i.test(typed) && isLight(typed) ? accept(typed.toLowerCase()) : refuse('colour-dark'),
);

/** `3 3`, one step to a line: legs, and then a percentage. */
const ladderField = field((typed) => {
  const steps = typed
    .split('\n')
    .filter((each) => each.trim())
    .map((each) => /^\s*(\d{1,2})\s+(\d{1,4}(?:\.\d\d?)?)\s*%?\s*$/.exec(each)?.slice(1).map(Number) ?? [0, 0]);
  const rises = steps.every(
    ([legs = 0, share = 0], place) =>
      legs > (steps[place - 1]?.[0] ?? 1) && legs <= MAX_PICKS && share > (steps[place - 1]?.[1] ?? 0),
  );
  return rises
    ? accept(steps.map(([legs = 0, share = 0]): [number, string] => [legs, new Exact(share).dividedBy(100).toString()]))
    : refuse('ladder-invalid');
});

export function settingsForms(
  rules: HouseRules,
  country: Country,
  { t }: Pick<Translator, 't'>,
): Record<string, SettingsForm> {
  const { site, stake, deposit, withdrawal, tax, reward, stopped } = rules;
  const money = (value: Minor, typed = amountField(country)): Labelled & { field: Field<Minor> } => ({
    kind: 'money',
    value: stakeText(value),
    field: typed,
  });
  const products = ['all' as const, 'sports' as const, ...GAME_NAMES.filter((game) => isOffered(game, country))];
  const stopLabel = (product: (typeof products)[number]): string =>
    t('staffSettings', 'stop', {
      product: product === 'all' || product === 'sports' ? t('staffSettings', product) : t('gameNames', product),
    });

  return {
    switches: form(
      Object.fromEntries(products.map((product) => [product, tick(stopped[product], stopLabel(product))])),
      (typed) => accept({ stopped: Object.fromEntries(products.map((product) => [product, typed[product]])) }),
    ),
    maintenance: form({ isClosed: tick(rules.maintenance) }, ({ isClosed }) => accept({ maintenance: isClosed })),
    site: form(
      {
        brand: line(site.brand, textField(20)),
        colour: { ...line(site.colour, colourField), kind: 'color' },
        phone: line(site.phone, phoneField),
        whatsApp: line(site.whatsApp, phoneField),
        email: line(
          site.email,
          field((typed) => (typed === '' || parseEmail(typed).ok ? accept(typed.trim()) : refuse('email-invalid'))),
        ),
        licence: line(site.licence, textField(60, null)),
        arbitration: line(site.arbitration, textField(80)),
      },
      ({ brand, colour, phone, whatsApp, email, licence, arbitration }) =>
        accept({ site: { brand, colour, phone, whatsApp, email, licence, arbitration } }),
    ),
    limits: form(
      {
        stakeMin: money(stake.min),
        stakeMax: money(stake.max),
        defaultStake: money(rules.defaultStake),
        maxPayout: money(rules.maxPayout),
        liabilityCap: money(rules.liabilityCap),
        reviewAbove: money(withdrawal.reviewAbove, amountOrZeroField(country)),
        depositMin: money(deposit.min),
        depositMax: money(deposit.max),
        withdrawalMin: money(withdrawal.min),
        withdrawalMax: money(withdrawal.max),
        fee: money(withdrawal.fee, amountOrZeroField(country)),
      },
      ({
        stakeMin,
        stakeMax,
        defaultStake,
        maxPayout,
        liabilityCap,
        reviewAbove,
        depositMin,
        depositMax,
        withdrawalMin,
        withdrawalMax,
        fee,
      }) => {
        if (stakeMin > defaultStake || defaultStake > stakeMax || stakeMax > maxPayout)
          return refuse('stakes-unordered');
        if (depositMin > depositMax) return refuse('deposits-unordered');
        if (withdrawalMin > withdrawalMax) return refuse('withdrawals-unordered');
        const suggested = deposit.suggested.filter((amount) => amount >= depositMin && amount <= depositMax);
        return accept({
          stake: { min: stakeMin, max: stakeMax },
          defaultStake,
          maxPayout,
          liabilityCap,
          deposit: { min: depositMin, max: depositMax, suggested: suggested.length > 0 ? suggested : [depositMin] },
          withdrawal: { min: withdrawalMin, max: withdrawalMax, fee, reviewAbove },
        });
      },
    ),
    tax: form(
      {
        stakeTax: percent(tax.stake, 50),
        winTax: percent(tax.netWin, 50),
        depositTax: percent(tax.deposit, 50),
        withdrawalTax: percent(tax.withdrawal, 50),
      },
      (typed) =>
        accept({
          tax: {
            stake: typed.stakeTax,
            netWin: typed.winTax,
            deposit: typed.depositTax,
            withdrawal: typed.withdrawalTax,
          },
        }),
    ),
    reward: form(
      {
        minOdds: line(reward.minOdds, priceField),
        ladder: {
          kind: 'long',
          value: reward.ladder.map(([legs, share]) => `${legs} ${formatRate(share)}`).join('\n'),
          field: ladderField,
        },
      },
      ({ minOdds, ladder }) => accept({ reward: { minOdds, ladder } }),
    ),
    ...(isOffered('5-90', country) && gameForms(rules, t)),
  };
}

function gameForms({ paytables, drawHours }: HouseRules, t: Translator['t']): Record<string, SettingsForm> {
  const rows = (Object.keys(paytables) as TabledGame[]).flatMap((game) =>
    paytableOf(paytables, game).map((row) => ({ ...row, game, name: `${game}_${row.row}` })),
  );
  return {
    paytables: form(
      Object.fromEntries(
        rows.map(({ game, row, name, pays, expected }) => [
          name,
          {
            ...line(pays, textField(12)),
            label: `${t('gameNames', game)}: ${row}`,
            hint: t('staffSettings', 'returns', { share: formatReturn(expected) }),
          },
        ]),
      ),
      (typed) => {
        const tables = paytablesWith(
          Object.fromEntries(
            [...groupBy(rows, ({ game }) => game)].map(([game, own]) => [
              game,
              Object.fromEntries(own.map(({ row, name }) => [row, typed[name] ?? ''])),
            ]),
          ),
        );
        return 'problem' in tables ? refuse('paytable-invalid', tables) : accept({ paytables: tables });
      },
    ),
    schedule: form(
      Object.fromEntries(
        Object.entries(drawHours).map(([name, hour]) => [name, { value: String(hour), field: wholeField(0, 23) }]),
      ),
      (typed) =>
        accept({ drawHours: Object.fromEntries(Object.keys(drawHours).map((name) => [name, typed[name] ?? 0])) }),
    ),
  };
}

/** The colour carries dark text, and is itself text on the dark bars, so it needs WCAG's 4.5 to 1 against them. */
function isLight(hex: string): boolean {
  const [red = 0, green = 0, blue = 0] = [...Buffer.from(hex.slice(1), 'hex')].map(
    (level) => ((level / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue >= 0.24;
}
