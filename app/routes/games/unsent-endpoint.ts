import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { treeOf } from '~/routes';
import { encodeGamePick } from '~/rules/games/picks';
import { MAX_STAKE_LENGTH } from '~/rules/slip/state';
import { MAX_PICKS } from '~/rules/tickets/kinds';
import { returnPath } from '~/visit/guards';
import { readForm } from '~/http/read-form';

/** Without scripts, Log in and Register send a game's form here, which adds what it holds to the address to return to. */
export async function action({ request, context: { visit } }: ActionFunctionArgs): Promise<Response> {
  const form = await readForm(request);
  const ownAddress = (path: unknown): URL =>
    new URL(returnPath(visit, path, typeof path === 'string' ? treeOf(path) : visit.tree), request.url);
  // The header's buttons come before any `then` of the form's own.
  const entry = ownAddress(form.get('then'));
  const game = ownAddress(entry.searchParams.get('next'));
  for (const [name, value] of Object.entries(choicesIn(form)))
    if (value) game.searchParams.set(name, value);
    else game.searchParams.delete(name);
  entry.searchParams.set('next', game.pathname + game.search);
  return redirect(returnPath(visit, entry.pathname + entry.search, treeOf(entry.pathname)));
}

/** By the names that the games' loaders read. They check the values. */
function choicesIn(form: FormData): Record<string, string | undefined> {
  const all = (name: string): string[] =>
    form
      .getAll(name)
      .slice(0, MAX_PICKS)
      .flatMap((value) => (typeof value === 'string' ? value.slice(0, MAX_STAKE_LENGTH) : []));
  const [play] = all('play');
  const [numbers, against] = [all('numbers').map(Number), all('against').map(Number)];
  const rounds = [...form.keys()].filter((name) => /^shares-\d{1,15}$/.test(name)).slice(0, MAX_PICKS);
  const bets = form.get('bets');
  return {
    ...Object.fromEntries(rounds.map((name) => [name, all(name)[0]])),
    // Roulette's `bets` already hold the last tap, which the address must not repeat.
    ...(typeof bets === 'string' && { bets, chip: all('chip')[0], add: undefined, edit: undefined }),
    stake: all('stake')[0],
    target: all('target')[0],
    team: all('team')[0],
    draw: all('drawId')[0],
    picks: all('picks').join(),
    chosen:
      play && numbers.length > 0
        ? encodeGamePick({ play, numbers, ...(against.length > 0 && { against }) })
        : undefined,
  };
}
