import type { Settings } from '~/platform/settings/index';
import type { Contact } from '~/rules/contact';
import type { Country } from '~/rules/countries';
import { present } from '~/lib/lists';
import { createMailMessenger, createSmsMessenger, type Messenger } from './messengers';
import type { ProviderDependencies } from './dependencies';
import { kenyanBanks } from './payments/kenyan-banks';
import { createDaraja, type Daraja } from './payments/mpesa/client';
import { createMpesaDeposits, type MpesaDeposits } from './payments/mpesa/deposits';
import { createMpesaPayouts, securityCredentialOf } from './payments/mpesa/payouts';
import { mpesaWebhooks, SAFARICOM_ADDRESSES } from './payments/mpesa/webhooks';
import { createPaystackBanks, createPaystackBvn } from './payments/paystack/banks';
import { createPaystack } from './payments/paystack/client';
import { createPaystackDeposits, createPaystackPayouts } from './payments/paystack/payments';
import { paystackWebhook } from './payments/paystack/webhook';
import type { BankDirectory, BvnChecker, DepositProvider, PayoutProvider, Webhook } from './payments/provider';
import { standInKey } from './sandbox/books';
import { STAND_IN_SHORTCODE } from './sandbox/daraja';
import { startStandIns, type StandIns } from './sandbox/server';

export interface Providers {
  deposits: { ng: DepositProvider; ke: MpesaDeposits };
  payouts: Record<Country, PayoutProvider>;
  banks: Record<Country, BankDirectory>;
  bvn: BvnChecker;
  messengers: Record<Contact['channel'], Messenger>;
  webhooks: Webhook[];
  /** The sandbox never shows a number that real money could be sent to. */
  payBillNumber: string;
  /** Whether the sandbox's own pages play the part of each country's deposit provider. */
  depositsStoodIn: Record<Country, boolean>;
}

/** The real adapters always. Each speaks to the service that the settings name, or else to the sandbox's stand-in. */
export async function openProviders(
  settings: Settings,
  needs: ProviderDependencies,
): Promise<{ providers: Providers; close: () => Promise<void> }> {
  const isLive = settings.MODE === 'live';
  const standIns = isLive ? null : await startStandIns(needs);
  const standIn = (): StandIns => present(standIns, 'a setting for every provider in live mode');

  const paystackKey = settings.PAYSTACK_SECRET_KEY ?? standInKey(needs.secrets);
  const paystack = createPaystack(
    settings.PAYSTACK_SECRET_KEY ? settings.PAYSTACK_BASE_URL : standIn().url,
    paystackKey,
  );
  const mpesa = mpesaFor(settings, needs, standIn);
  const { SMS_BASE_URL: baseUrl, SMS_USERNAME: username, SMS_API_KEY: apiKey, SMS_SENDER_ID: senderId } = settings;

  const providers: Providers = {
    deposits: { ng: createPaystackDeposits(paystack, needs.log), ke: mpesa.deposits },
    payouts: { ng: createPaystackPayouts(paystack), ke: mpesa.payouts },
    banks: { ng: createPaystackBanks(paystack, !settings.PAYSTACK_SECRET_KEY), ke: kenyanBanks },
    bvn: createPaystackBvn(paystack),
    messengers: {
      sms: createSmsMessenger(
        username && apiKey
          ? { baseUrl, username, apiKey, senderId }
          : { baseUrl: standIn().url, username: 'sandbox', apiKey: standInKey(needs.secrets) },
        needs.log,
      ),
      email: createMailMessenger(
        { url: settings.SMTP_URL ?? standIn().smtpUrl, from: settings.MAIL_FROM ?? 'sandbox@example.com', isLive },
        needs.log,
      ),
    },
    webhooks: [
      paystackWebhook(paystackKey),
      ...mpesaWebhooks(needs, {
        shortcode: settings.MPESA_SHORTCODE ?? STAND_IN_SHORTCODE,
        senders: settings.MPESA_CALLBACK_ADDRESSES ?? (isLive ? SAFARICOM_ADDRESSES : null),
      }),
    ],
    payBillNumber: standIns ? STAND_IN_SHORTCODE : (settings.MPESA_SHORTCODE ?? ''),
    depositsStoodIn: { ng: !settings.PAYSTACK_SECRET_KEY, ke: !settings.MPESA_CONSUMER_KEY },
  };
  return { providers, close: async () => standIns?.close() };
}

function mpesaFor(
  settings: Settings,
  needs: ProviderDependencies,
  standIn: () => StandIns,
): { deposits: MpesaDeposits; payouts: PayoutProvider } {
  const {
    MPESA_BASE_URL: baseUrl,
    MPESA_CONSUMER_KEY: consumerKey,
    MPESA_CONSUMER_SECRET: consumerSecret = '',
  } = settings;
  const { MPESA_SHORTCODE: shortcode = '', MPESA_PASSKEY: passkey = '', MPESA_INITIATOR_NAME: name } = settings;
  const { MPESA_INITIATOR_PASSWORD: password = '', MPESA_CERTIFICATE: certificate = '' } = settings;

  const real = consumerKey && createDaraja({ baseUrl, consumerKey, consumerSecret }, needs);
  const key = standInKey(needs.secrets);
  const played = (): Daraja => createDaraja({ baseUrl: standIn().url, consumerKey: key, consumerSecret: key }, needs);
  const payoutApp = settings.MPESA_B2C_CONSUMER_KEY
    ? createDaraja(
        {
          baseUrl,
          consumerKey: settings.MPESA_B2C_CONSUMER_KEY,
          consumerSecret: settings.MPESA_B2C_CONSUMER_SECRET ?? '',
        },
        needs,
      )
    : real;

  return {
    deposits: real
      ? createMpesaDeposits(real, { shortcode, passkey }, needs)
      : createMpesaDeposits(played(), { shortcode: STAND_IN_SHORTCODE, passkey: key }, needs),
    payouts:
      payoutApp && name
        ? createMpesaPayouts(
            payoutApp,
            {
              name,
              shortcode: settings.MPESA_B2C_SHORTCODE ?? shortcode,
              securityCredential: settings.MPESA_SECURITY_CREDENTIAL ?? securityCredentialOf(password, certificate),
            },
            needs,
          )
        : createMpesaPayouts(
            played(),
            { name: 'sandbox', shortcode: STAND_IN_SHORTCODE, securityCredential: key },
            needs,
          ),
  };
}
