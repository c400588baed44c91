import type { PaymentMethodKind } from './method';
import type { Bank } from './provider';

const BANKS: Bank[] = [
  { code: '03', name: 'Absa Bank Kenya' },
  { code: '19', name: 'Bank of Africa Kenya' },
  { code: '11', name: 'Co-operative Bank of Kenya' },
  { code: '63', name: 'Diamond Trust Bank' },
  { code: '43', name: 'Ecobank Kenya' },
  { code: '68', name: 'Equity Bank' },
  { code: '70', name: 'Family Bank' },
  { code: '57', name: 'I&M Bank' },
  { code: '01', name: 'KCB Bank' },
  { code: '12', name: 'National Bank of Kenya' },
  { code: '07', name: 'NCBA Bank' },
  { code: '10', name: 'Prime Bank' },
  { code: '66', name: 'Sidian Bank' },
  { code: '31', name: 'Stanbic Bank Kenya' },
  { code: '02', name: 'Standard Chartered Kenya' },
];

/** There is no name look-up: staff make these transfers by hand, and check the name then. */
export const kenyanBanks: PaymentMethodKind = {
  label: 'Bank transfer',
  countries: ['ke'],
  limits: { wholeUnitsOnly: false },
  open: () => ({ payouts: { to: 'bank', sender: 'staff' }, banks: { list: () => Promise.resolve(BANKS) } }),
};
