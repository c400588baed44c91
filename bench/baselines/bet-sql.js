// The rows of a bet, in one transaction with one plain statement for each table. Nothing is read, checked or limited.
import { randomUUID } from 'node:crypto';

export function bareBetLike(model) {
  const debit = `update wallets set cash = cash - ${model.stake} where player_id = $1 returning cash`;
  const ticket = `${model.copy('tickets', { player_id: '$1' })} returning id`;
  const legs = model.copy('legs', { ticket_id: '$1' });
  const transfer = `${model.copy('transfers', { player_id: '$1', key: '$2', reference: '$3', cash_after: '$4' })} returning id`;
  const entries = model.copy('entries', { transfer_id: '$1' });
  const request = model.copy('requests', { player_id: '$1', key: '$2' });

  return async (client, playerId) => {
    const first = async (text, ...values) => (await client.query(text, values)).rows[0];
    await client.query('begin');
    const { cash } = await first(debit, playerId);
    const { id } = await first(ticket, playerId);
    await first(legs, id);
    await first(entries, (await first(transfer, playerId, `ticket:${id}:stake`, id, cash)).id);
    await first(request, playerId, randomUUID());
    await client.query('commit');
  };
}
