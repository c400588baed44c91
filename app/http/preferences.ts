import type { Request } from 'express';
import { translatorFor, type Translator } from '~/locales/translator';
import type { Settings } from '~/platform/settings/index';
import { LANGUAGES, readLanguage, type Language } from '~/rules/languages';
import { DAY } from '~/rules/time';
import { THEMES, type Theme } from '~/ui/styles/palette';
import { readCookies, type CookieJar } from './cookies';
import { countryOf } from './country';

export interface Preferences {
  language: Language;
  theme: Theme;
  lite: boolean;
}

/** Any address takes `lang`, `theme` and `lite`, and the choice is remembered. Without one, the browser's hints decide. */
export function preferencesOf(request: Request, cookies: CookieJar): Preferences {
  function chosen<Value extends string>(name: string, values: readonly Value[]): Value | undefined {
    const asked = values.find((value) => value === request.query[name]);
    if (asked) cookies.set(name, asked, { lifetimeMs: 365 * DAY });
    return values.find((value) => value === cookies.get(name));
  }
  const { language, wantsLess } = browserHints(request);
  return {
    language: chosen('lang', LANGUAGES) ?? language,
    theme: chosen('theme', THEMES) ?? 'system',
    lite: (chosen('lite', ['0', '1']) ?? (wantsLess ? '1' : '0')) === '1',
  };
}

export function browserHints(request: Request): { language: Language; wantsLess: boolean } {
  return {
    language: readLanguage(request.acceptsLanguages(...LANGUAGES)) ?? 'en',
    wantsLess: request.get('save-data')?.toLowerCase() === 'on' || /Opera Mini/i.test(request.get('user-agent') ?? ''),
  };
}

/** For a reply that is made before, or without, a visit. */
export function translatorOf(request: Request, settings: Settings): Promise<Translator> {
  const chosen = readCookies(request.headers.cookie, countryOf(request, settings).country)('lang');
  return translatorFor(readLanguage(chosen) ?? browserHints(request).language);
}
