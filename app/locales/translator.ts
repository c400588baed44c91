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

export interface Translator {
  language: Language;
  t: <Name extends Namespace>(namespace: Name, key: keyof Texts[Name] & string, values?: Values) => string;
  /** For a loader to send to its page, which keeps i18next out of the browser. */
  text: <Name extends Namespace>(namespace: Name) => Text<Name>;
  explain: (refusal: Refusal, country: Country) => string;
}

/** Staff pages are in English only, which stands in for whatever a language lacks. */
const resources = { en, sw };

const i18n = new RemixI18Next({
  detection: { supportedLanguages: Object.keys(resources), fallbackLanguage: 'en' },
  i18next: {
    resources,
    fallbackLng: 'en',
    keySeparator: false,
    nsSeparator: false,
    interpolation: {
      // React escapes what it renders, and an SMS is not HTML.
      escapeValue: false,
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
  const t: Translator['t'] = (ns, key, values) => translate(key, { ...values, ns });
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
