import type { Routine } from '~/platform/routines';
import type { Services } from '../services';
import { releaseVerifiedDeposits } from './awaiting-identity';
import { can } from './methods';
import { pullPayBill } from './pull';
import { reconcilePayments, reportStrandedPayments } from './reconcile';

/** Each method has its own, so that one that hangs holds up no other. */
export function paymentRoutines(services: Services): Routine[] {
  const methods = [...services.providers.methods.values()];
  return [
    ...methods.map(({ name }) => ({
      name: `reconcile-${name}`,
      everySeconds: 2,
      run: () => reconcilePayments(services, name),
    })),
    ...methods.filter(can('payBill')).map((method) => ({
      name: `pull-${method.name}`,
      everySeconds: method.payBill.pull.everySeconds,
      run: () => pullPayBill(services, method),
    })),
    { name: 'report-stranded-payments', everySeconds: 60, run: () => reportStrandedPayments(services) },
    { name: 'release-verified-deposits', everySeconds: 5, run: () => releaseVerifiedDeposits(services) },
  ];
}
