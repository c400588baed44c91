import { subscriber } from '../subscribers';
import { reactToFacts } from './reactions';

export const PROMOTIONS_SUBSCRIBER = subscriber(
  'apply-promotions',
  { registered: true, 'deposit-paid': true, 'identity-passed': true, settled: true },
  reactToFacts,
);
