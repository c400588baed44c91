import type { PaymentMethod } from '~/providers/payments/method';
import type { ProviderEvent } from '~/providers/payments/provider';
import type { Refusal } from '~/rules/refusal';
import { takeBvnVerdict } from '../identity/checks';
import type { Services } from '../services';
import { keepDoubtedReport } from './doubted-reports';
import { applyEvidence } from './evidence';
import { can } from './methods';
import { receivePayBill, vetPayBill } from './paybill';

/** Acts on a callback to one of a method's webhooks. Only a PayBill offer can be refused. */
export async function handleProviderEvent(
  services: Services,
  method: PaymentMethod,
  news: ProviderEvent,
): Promise<Refusal | null> {
  if (news.kind === 'payment') await applyEvidence(services, method.name, news.evidence);
  if (news.kind === 'identity' && method.bvn) await takeBvnVerdict(services, news.caseId, news.passed);
  if (!can('payBill')(method)) return null;
  if (news.kind === 'paybill-offer') return vetPayBill(services, method, news.report);
  if (news.kind === 'paybill')
    await (news.report.doubts.length > 0 ? keepDoubtedReport : receivePayBill)(services, method, news.report);
  return null;
}
