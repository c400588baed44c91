import { RemixI18Next } from 'remix-i18next/server';
import type { Country } from '~/rules/countries';
import type { Language } from '~/rules/languages';
import { formatMoney, minor, withoutZeroCents } from '~/rules/money';
import type { Refusal } from '~/rules/refusal';
import { en } from './en';
import { sw } from './sw/index';

export type Texts = typeof en;
export type Namespace = keyof Texts;
/** One namespace's strings, translated, with their {{slots}} still to fill. */
export type Text<Name extends Namespace> = Record<keyof Texts[Name], string>;
type Values = Record<string, string | number | undefined>;

type StoredKey<Name extends Namespace> = keyof Texts[Name] & string;
/** A text that reads the same for any number. */
export type Key<Name extends Namespace> = Exclude<StoredKey<Name>, `${string}_${'one' | 'other'}`>;
/** A text that is stored as `KEY_one` and `KEY_other`, between which i18next chooses by `count`. */
export type PluralKey<Name extends Namespace> = WithoutOther<StoredKey<Name>>;
type WithoutOther<Stored> = Stored extends `${infer Base}_other` ? Base : never;

export interface Translator {
  language: Language;
  t: {
    <Name extends Namespace>(
      namespace: Name,
      key: Key<Name> | PluralKey<Name>,
      values: Values & { count: number },
    ): string;
    <Name extends Namespace>(namespace: Name, key: Key<Name>, values?: Values): string;
  };
  /** For a loader to send to its page, which keeps i18next out of the browser. */
  text: <Name extends Namespace>(namespace: Name) => Text<Name>;
  explain: (refusal: Refusal, country: Country) => string;
}

/** Staff pages are in English only, which stands in for whatever a language lacks. */
const resources = { en, sw };

export const DETECTION = { supportedLanguages: Object.keys(resources), fallbackLanguage: 'en' };

/**
 * i18next fills the first "{{slot}}" that it finds, even inside a value that it has just put in. So a value's braces
 * are swapped for this noncharacter until it has finished.
 */
const HIDDEN_BRACE = '\uFDD0';

const i18n = new RemixI18Next({
  detection: DETECTION,
  i18next: {
    resources,
    fallbackLng: 'en',
    keySeparator: false,
    nsSeparator: false,
    interpolation: {
      // Not for HTML: React escapes what it renders, and an SMS is plain text.
      escape: (value) => value.replaceAll('{', HIDDEN_BRACE),
      format: (value: unknown, format, _language, options) =>
        format === 'money'
          ? withoutZeroCents(formatMoney(minor(Number(value)), options?.country as Country))
          : String(value),
    },
  },
});

const translators = new Map<string, Promise<Translator>>();

/** remix-i18next builds an i18next instance for each call, so each language's is kept. */
export function translatorFor(language: Language = 'en'): Promise<Translator> {
  const translator = translators.get(language) ?? createTranslator(language);
  translators.set(language, translator);
  return translator;
}

async function createTranslator(language: Language): Promise<Translator> {
  const translate = await i18n.getFixedT(language, 'shell');
  const t = (ns: Namespace, key: string, values: Values = {}): string =>
    translate(key, {
      ns,
      // Under `replace`, no value can be taken for one of i18next's options.
      replace: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? ''])),
      count: values.count as number | undefined,
      nest: false,
    }).replaceAll(HIDDEN_BRACE, '{');
  const whole = Object.fromEntries(
    Object.entries(en).map(([ns, strings]) => [
      ns,
      Object.fromEntries(Object.keys(strings).map((key) => [key, translate(key, { ns, skipInterpolation: true })])),
    ]),
  ) as { [Name in Namespace]: Text<Name> };
  return {
    language,
    t,
    text: (namespace) => whole[namespace],
    explain: ({ code, params }, country) => t('refusals', code, { ...params, country }),
  };
}
