import { listCampaigns } from '~/domain/promotions/campaigns';
import { ALL_CAMPAIGN_KINDS, type CampaignKind } from '~/rules/campaigns';
import { COUNTRIES, COUNTRY_CODES, type Country } from '~/rules/countries';
import type { AnyPage } from './page';
import { campaignName } from './pages/campaigns.forms';

/** What an entry says was done, such as `adjustments/pass`, in words. */
export function actionTitle({ args }: AnyPage, what: string): string {
  return args.context.visit.text('staffActions')[what] ?? what;
}

/** Words for each action, and for each subject whose name the database does not hold. */
export async function logTitles(page: AnyPage): Promise<Record<string, string>> {
  const campaign = (kind: CampaignKind, country: Country): string =>
    `${campaignName(page, kind)}, ${COUNTRIES[country].region}`;
  const subjects = [
    ...COUNTRY_CODES.flatMap((country): [string, string][] => [
      [`settings ${country}`, COUNTRIES[country].region],
      ...ALL_CAMPAIGN_KINDS.map((kind): [string, string] => [`campaign ${kind} ${country}`, campaign(kind, country)]),
    ]),
    ...(await listCampaigns(page.services.db)).map(({ id, kind, country }): [string, string] => [
      `campaign ${id}`,
      `${campaign(kind, country)} (campaign ${id})`,
    ]),
  ];
  return { ...page.args.context.visit.text('staffActions'), ...Object.fromEntries(subjects) };
}
