import { createPublicKey } from 'node:crypto';
import { z } from 'zod';
import { list, optionalText, webAddress, wholeNumber } from '~/platform/settings/kinds';
import { groupConflict } from '~/platform/settings/providers';

const shortcode = z
  .string()
  .regex(/^\d{5,8}$/, 'must be 5 to 8 digits')
  .optional();

export const mpesaSettings = z.object({
  MPESA_BASE_URL: webAddress.default('https://sandbox.safaricom.co.ke'),
  MPESA_CONSUMER_KEY: optionalText,
  MPESA_CONSUMER_SECRET: optionalText,
  MPESA_SHORTCODE: shortcode,
  MPESA_PASSKEY: optionalText,
  MPESA_B2C_SHORTCODE: shortcode,
  MPESA_B2C_CONSUMER_KEY: optionalText,
  MPESA_B2C_CONSUMER_SECRET: optionalText,
  MPESA_INITIATOR_NAME: optionalText,
  MPESA_SECURITY_CREDENTIAL: optionalText,
  MPESA_INITIATOR_PASSWORD: optionalText,
  MPESA_CERTIFICATE: z.string().refine(isPublicKey, 'must be the text of a PEM certificate').optional(),
  MPESA_CALLBACK_ADDRESSES: list
    .pipe(z.array(z.string().ip('must be an IP address')).min(1, 'must list an address'))
    .optional(),
  MPESA_NOMINATED_NUMBER: z
    .string()
    .regex(/^(0|\+?254)[17]\d{8}$/, 'must be a mobile number such as 0712345678')
    .transform((number) => `254${number.slice(-9)}`)
    .optional(),
  MPESA_PULL_SECONDS: wholeNumber(1, 86_400).default(300),
});

export type MpesaSettings = z.output<typeof mpesaSettings>;

export function mpesaConflicts(settings: MpesaSettings, isLive: boolean): (string | false)[] {
  const { MPESA_BASE_URL, MPESA_CONSUMER_KEY, MPESA_SECURITY_CREDENTIAL, MPESA_INITIATOR_PASSWORD } = settings;
  const hasCredential = MPESA_CONSUMER_KEY && (MPESA_SECURITY_CREDENTIAL ?? MPESA_INITIATOR_PASSWORD);
  return [
    groupConflict(
      settings,
      ['MPESA_CONSUMER_KEY', 'MPESA_CONSUMER_SECRET', 'MPESA_SHORTCODE', 'MPESA_PASSKEY'],
      isLive,
    ),
    groupConflict(settings, ['MPESA_INITIATOR_NAME'], isLive),
    groupConflict(settings, ['MPESA_INITIATOR_PASSWORD', 'MPESA_CERTIFICATE']),
    groupConflict(settings, ['MPESA_B2C_CONSUMER_KEY', 'MPESA_B2C_CONSUMER_SECRET']),
    Boolean(settings.MPESA_INITIATOR_NAME && !hasCredential) &&
      'MPESA_INITIATOR_NAME needs MPESA_CONSUMER_KEY, and MPESA_SECURITY_CREDENTIAL or MPESA_INITIATOR_PASSWORD',
    !isLive && MPESA_BASE_URL.includes('//api.safaricom.') && 'A live MPESA_BASE_URL needs MODE=live',
    isLive &&
      MPESA_BASE_URL.includes('//sandbox.safaricom.') &&
      'MODE=live needs a live MPESA_BASE_URL, not a test one',
  ];
}

function isPublicKey(pem: string): boolean {
  try {
    return createPublicKey(pem).asymmetricKeyType === 'rsa';
  } catch {
    return false;
  }
}
