import type { ProviderNews } from '~/providers/payments/provider';
import type { Refusal } from '~/rules/refusal';
import type { Services } from '../services';
import { applyEvidence } from './evidence';
import { takeBvnVerdict } from './identity';
import { receivePayBill, vetPayBill } from './paybill';

/** Acts on an authentic callback. Only a PayBill offer can be refused. */
export async function takeProviderNews(services: Services, news: ProviderNews): Promise<Refusal | null> {
  if (news.kind === 'paybill-offer') return vetPayBill(services, news.payment);
  if (news.kind === 'paybill') await receivePayBill(services, news.payment);
  if (news.kind === 'payment') await applyEvidence(services, news.evidence);
  if (news.kind === 'identity') await takeBvnVerdict(services, news.caseId, news.passed);
  return null;
}
