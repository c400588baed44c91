import { eq } from 'drizzle-orm';
import { refusableTransaction } from '~/platform/database/queries';
import type { Db, Tx } from '~/platform/database/types';
import { Exact } from '~/rules/exact';
import { priceBets, quoteBets, quoteGame, type FixedOddsName } from '~/rules/games/fixed-odds';
import { paytableOf } from '~/rules/games/paytable';
import type { GameBet } from '~/rules/games/picks';
import { KICKS, type Aim } from '~/rules/games/shooting';
import { present } from '~/lib/lists';
import type { Minor } from '~/rules/money';
import { accept, refuse, type Result } from '~/rules/refusal';
import type { Player } from '../players/accounts';
import { standingOf } from '../protection/standing';
import type { Services } from '../services';
import { lockWallets } from '../wallet/ledger';
import { beginRound, playRound } from './seeds';
import { gameTickets, type GameTicket } from './tables';
import {
  settleGameTickets,
  findGameTickets,
  goalsScored,
  listGameTickets,
  sellTickets,
  type TicketDraft,
} from './tickets';

/** A spin or a shot: staked, played and paid in one transaction. */
export function playAtOnce(
  services: Services,
  player: Player,
  { game, requestId, bets }: { game: 'roulette' | 'shooter'; requestId: string; bets: GameBet[] },
): ReturnType<typeof sellTickets> {
  const draft = async (tx: Tx): Promise<Result<TicketDraft[]>> => {
    const drafted = draftBets(services, player, game, bets);
    return drafted.ok ? accept([{ ...drafted.value, ...(await beginRound(services, tx, player.id)) }]) : drafted;
  };
  return sellTickets(services, player, { game, requestId, input: bets }, draft, (tx, tickets) =>
    playAndPay(services, tx, tickets),
  );
}

export function draftBets(
  { house }: Services,
  { country }: Pick<Player, 'country'>,
  game: FixedOddsName,
  bets: readonly GameBet[],
): Result<TicketDraft> {
  const priced = priceBets(game, bets, house[country].paytables);
  if (!priced.ok) return priced;
  const quote = quoteBets(game, priced.value, house[country]);
  return quote.ok ? accept({ ...quote.value, details: { kind: 'bets', bets: priced.value } }) : quote;
}

/** Tickets that were bought together share one round. */
export async function playAndPay(services: Services, tx: Tx, tickets: readonly GameTicket[]): Promise<void> {
  const outcome = await playRound(services, tx, present(tickets[0], 'a ticket'));
  await settleGameTickets(
    services,
    tx,
    tickets.map((ticket) => ({ ticket, outcome })),
  );
}

/** A player has one shoot-out at a time, and it waits for them however long they are away. */
export async function openShootOut(db: Db, playerId: number): Promise<GameTicket | undefined> {
  return (await listGameTickets(db, playerId, { games: ['penalty'], status: 'open' }, { page: 1, size: 1 })).items[0];
}

export function startShootOut(
  services: Services,
  player: Player,
  { requestId, team, stake }: { requestId: string; team: string; stake: Minor },
): ReturnType<typeof sellTickets> {
  return sellTickets(services, player, { game: 'penalty', requestId, input: [team, stake] }, async (tx) => {
    if (await openShootOut(tx, player.id)) return refuse('round-open');
    const ladder = paytableOf(services.house[player.country].paytables, 'penalty').map(({ pays }) => pays);
    const quote = quoteGame(
      'penalty',
      stake,
      { gross: Exact.max(...ladder).times(stake) },
      services.house[player.country],
    );
    if (!quote.ok) return quote;
    return accept([
      {
        ...quote.value,
        ...(await beginRound(services, tx, player.id)),
        details: { kind: 'penalty', team, ladder, aims: [] },
      },
    ]);
  });
}

/** `taken` is how many kicks the player has seen, which keeps a repeated request from taking another. */
export function moveInShootOut(
  services: Services,
  player: Player,
  { id, taken, move }: { id: number; taken: number; move: Aim | 'collect' },
): Promise<Result<GameTicket>> {
  return refusableTransaction(services.db, async (tx) => {
    await lockWallets(tx, [player.id]);
    const read = async (): Promise<GameTicket | undefined> => (await findGameTickets(tx, player.id, [id]))[0];
    const ticket = await read();
    if (ticket?.details.kind !== 'penalty') return refuse('not-found');
    const { details } = ticket;
    if (ticket.status !== 'open' || details.aims.length !== taken) return accept(ticket);
    if (move === 'collect' && taken === 0) return refuse('nothing-to-collect');
    const { onBreak } = await standingOf(tx, player.id, services.clock.now());
    if (onBreak && move !== 'collect') return refuse(onBreak.kind);

    const aims = move === 'collect' ? details.aims : [...details.aims, move];
    const moved = { ...ticket, details: { ...details, aims } };
    const outcome = await playRound(services, tx, moved);
    await tx.update(gameTickets).set({ details: moved.details, outcome }).where(eq(gameTickets.id, id));
    const isOver = move === 'collect' || aims.length === KICKS || goalsScored(aims, outcome.numbers) < aims.length;
    if (isOver) await settleGameTickets(services, tx, [{ ticket: moved, outcome }]);
    return accept(present(await read(), 'the ticket'));
  });
}
