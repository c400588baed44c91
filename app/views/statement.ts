import type { StatementLine } from '~/domain/wallet/statement';
import type { Visit } from '~/visit/visit';

/** The ledger has one kind for a reward's moves either way, which a player would read very differently. */
export function lineTitle({ t }: Pick<Visit, 't'>, { kind, reference, bonus }: StatementLine): string {
  if (kind === 'gift') return t('transfers', bonus > 0 ? 'bonus-given' : 'bonus-ended');
  if (kind === 'gift-reversed' && bonus > 0) return t('transfers', 'bonus-reopened');
  return t('transfers', kind, { ticket: reference });
}
