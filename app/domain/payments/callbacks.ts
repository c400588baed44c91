import type { ProviderEvent } from '~/providers/payments/provider';
import type { Refusal } from '~/rules/refusal';
import type { Services } from '../services';
import { keepDoubtedReport } from './doubted-reports';
import { applyEvidence } from './evidence';
import { takeBvnVerdict } from './identity';
import { receivePayBill, vetPayBill } from './paybill';

/** Acts on a provider's callback. Only a PayBill offer can be refused. */
export async function handleProviderEvent(services: Services, news: ProviderEvent): Promise<Refusal | null> {
  if (news.kind === 'paybill-offer') return vetPayBill(services, news.report);
  if (news.kind === 'paybill')
    await (news.report.doubts.length > 0 ? keepDoubtedReport : receivePayBill)(services, news.report);
  if (news.kind === 'payment') await applyEvidence(services, news.evidence);
  if (news.kind === 'identity') await takeBvnVerdict(services, news.caseId, news.passed);
  return null;
}
