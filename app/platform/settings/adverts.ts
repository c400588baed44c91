import { z } from 'zod';
import { optionalText, webAddress } from './kinds';

export const advertSettings = z.object({
  META_BASE_URL: webAddress.default('https://graph.facebook.com/v24.0'),
  META_PIXEL_ID: optionalText,
  META_ACCESS_TOKEN: optionalText,
  TIKTOK_BASE_URL: webAddress.default('https://business-api.tiktok.com'),
  TIKTOK_PIXEL_ID: optionalText,
  TIKTOK_ACCESS_TOKEN: optionalText,
  GOOGLE_ADS_BASE_URL: webAddress.default('https://datamanager.googleapis.com'),
  GOOGLE_ADS_TOKEN_URL: webAddress.default('https://oauth2.googleapis.com/token'),
  GOOGLE_ADS_ACCOUNT_ID: optionalText,
  GOOGLE_ADS_CLIENT_ID: optionalText,
  GOOGLE_ADS_CLIENT_SECRET: optionalText,
  GOOGLE_ADS_REFRESH_TOKEN: optionalText,
  GOOGLE_ADS_REGISTRATION_ACTION: optionalText,
  GOOGLE_ADS_DEPOSIT_ACTION: optionalText,
  OPERA_BASE_URL: webAddress.default('https://cb.adx.opera.com'),
  OPERA_PARTNER: optionalText,
  OPERA_CVID: optionalText,
  AD_EVENT_NAMES: z
    .string()
    .regex(/^((meta|tiktok|opera)\.(registration|deposit)=\w+(,|$))*$/, 'must be like tiktok.deposit=CompletePayment')
    .transform((text): Partial<Record<string, string>> =>
      Object.fromEntries(new URLSearchParams(text.replaceAll(',', '&'))),
    )
    .default(''),
});

type AdvertSettings = z.output<typeof advertSettings>;

/** A platform's settings are set whole or not at all. */
export function advertConflicts(settings: AdvertSettings): (string | false)[] {
  return ['META', 'TIKTOK', 'GOOGLE_ADS', 'OPERA'].map((platform) => {
    const names = (Object.keys(advertSettings.shape) as (keyof AdvertSettings)[]).filter(
      (name) => name.startsWith(platform) && !name.endsWith('_URL'),
    );
    const [given, missing] = [names.find((name) => settings[name]), names.filter((name) => !settings[name])];
    return given !== undefined && missing.length > 0 && `${given} needs ${missing.join(', ')}`;
  });
}
