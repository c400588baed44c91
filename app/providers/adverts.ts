import { z } from 'zod';
import type { Settings } from '~/platform/settings';
import type { AdPlatform, Click } from '~/rules/adverts';
import type { Currency } from '~/rules/countries';
import { toDecimalString, type Minor } from '~/rules/money';
import { callProvider, type ProviderReply } from './http';

export interface Conversion {
  /** The same at each try, so that the platform counts it once. */
  id: string;
  at: Date;
  click: Click;
  userAgent: string;
  siteUrl: string;
  /** Absent for a registration. */
  deposit?: { amount: Minor; currency: Currency };
}

/** Throws unless the platform has taken it. */
type Sender = (conversion: Conversion) => Promise<void>;

/** Null for a platform that is not configured. */
export function advertSender(settings: Settings, platform: AdPlatform): Sender | null {
  return { meta, tiktok, google, opera }[platform](settings);
}

function meta({ META_BASE_URL, META_PIXEL_ID, META_ACCESS_TOKEN, AD_EVENT_NAMES: names }: Settings): Sender | null {
  if (!META_PIXEL_ID) return null;
  return async ({ id, at, click, userAgent, siteUrl, deposit }) => {
    const event = {
      event_name: deposit
        ? (names['meta.deposit'] ?? 'Purchase')
        : (names['meta.registration'] ?? 'CompleteRegistration'),
      event_time: seconds(at),
      event_id: id,
      action_source: 'website',
      event_source_url: siteUrl,
      user_data: { client_user_agent: userAgent, fbc: `fb.1.${click.at}.${click.id}` },
      custom_data: worth(deposit),
    };
    const reply = await callProvider(
      `${META_BASE_URL}/${META_PIXEL_ID}/events`,
      {},
      { access_token: META_ACCESS_TOKEN, data: [event] },
    );
    taken('Meta', reply, { events_received: z.literal(1) });
  };
}

function tiktok({
  TIKTOK_BASE_URL,
  TIKTOK_PIXEL_ID,
  TIKTOK_ACCESS_TOKEN = '',
  AD_EVENT_NAMES: names,
}: Settings): Sender | null {
  if (!TIKTOK_PIXEL_ID) return null;
  return async ({ id, at, click, siteUrl, deposit }) => {
    const event = {
      event: deposit
        ? (names['tiktok.deposit'] ?? 'Purchase')
        : (names['tiktok.registration'] ?? 'CompleteRegistration'),
      event_time: seconds(at),
      event_id: id,
      user: { ttclid: click.id },
      page: { url: siteUrl },
      properties: worth(deposit),
    };
    const body = { event_source: 'web', event_source_id: TIKTOK_PIXEL_ID, data: [event] };
    taken(
      'TikTok',
      await callProvider(
        `${TIKTOK_BASE_URL}/open_api/v1.3/event/track/`,
        { 'Access-Token': TIKTOK_ACCESS_TOKEN },
        body,
      ),
      { code: z.literal(0) },
    );
  };
}

function google(settings: Settings): Sender | null {
  if (!settings.GOOGLE_ADS_ACCOUNT_ID) return null;
  return async ({ id, at, click, deposit }) => {
    const grant = new URLSearchParams({
      grant_type: 'refresh_token',
      client_id: settings.GOOGLE_ADS_CLIENT_ID ?? '',
      client_secret: settings.GOOGLE_ADS_CLIENT_SECRET ?? '',
      refresh_token: settings.GOOGLE_ADS_REFRESH_TOKEN ?? '',
    });
    const login = taken('Google’s login', await callProvider(settings.GOOGLE_ADS_TOKEN_URL, {}, grant), {
      access_token: z.string(),
    });
    const { currency, value } = worth(deposit) ?? {};
    const body = {
      destinations: [
        {
          operatingAccount: { accountType: 'GOOGLE_ADS', accountId: settings.GOOGLE_ADS_ACCOUNT_ID },
          productDestinationId: deposit ? settings.GOOGLE_ADS_DEPOSIT_ACTION : settings.GOOGLE_ADS_REGISTRATION_ACTION,
        },
      ],
      events: [
        {
          transactionId: id,
          eventTimestamp: at.toISOString(),
          eventSource: 'WEB',
          adIdentifiers: { [click.parameter]: click.id },
          currency,
          conversionValue: value,
        },
      ],
    };
    taken(
      'Google',
      await callProvider(
        `${settings.GOOGLE_ADS_BASE_URL}/v1/events:ingest`,
        { authorization: `Bearer ${login.access_token}` },
        body,
      ),
      { requestId: z.string() },
    );
  };
}

function opera({
  OPERA_BASE_URL,
  OPERA_PARTNER: partner,
  OPERA_CVID: cvid = '',
  AD_EVENT_NAMES: names,
}: Settings): Sender | null {
  if (!partner) return null;
  return async ({ click, deposit }) => {
    const query = new URLSearchParams({
      partner,
      cvid,
      click_id: click.id,
      event_name: deposit ? (names['opera.deposit'] ?? 'purchase') : (names['opera.registration'] ?? 'register'),
      ...(deposit && { event_value: toDecimalString(deposit.amount) }),
    });
    taken('Opera', await callProvider(`${OPERA_BASE_URL}/marketing/pb?${query.toString()}`, {}), {
      status: z.literal(0),
    });
  };
}

/** Some platforms send their errors with HTTP 200. */
function taken<Shape extends z.ZodRawShape>(
  name: string,
  { status, body }: ProviderReply,
  success: Shape,
): z.output<z.ZodObject<Shape>> {
  const parsed = z.object(success).safeParse(body);
  if (status !== 200 || !parsed.success)
    throw new Error(`${name} answered ${status}: ${JSON.stringify(body).slice(0, 200)}`);
  return parsed.data;
}

function worth(deposit: Conversion['deposit']): { currency: Currency; value: number } | undefined {
  return deposit && { currency: deposit.currency, value: Number(toDecimalString(deposit.amount)) };
}

function seconds(time: Date): number {
  return Math.floor(time.getTime() / 1000);
}
