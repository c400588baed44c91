import anyAscii from 'any-ascii';
import { distance } from 'fastest-levenshtein';
import { searchable } from '~/lib/text';

export interface Teams {
  home: string;
  away: string;
}

const FILLERS = new Set(['fc', 'afc', 'cf', 'and']);

/** How another listing orders a match's teams. With `either`, the names do not tell. */
export type Sides = 'same' | 'swapped' | 'either';

/** The order in which a feed names a match's teams, or null if it names other teams. */
export function sidesOf(ours: Teams, theirs: Teams, isOne = isSameName): Sides | null {
  const fits = (home: string, away: string): boolean => isOne(ours.home, home) && isOne(ours.away, away);
  return fits(theirs.home, theirs.away) || fits(theirs.away, theirs.home) ? closestOrder(ours, theirs) : null;
}

/** One name that is the same outranks any resemblance: Dundee United v Dundee is Dundee v Dundee United, swapped. */
export function closestOrder(ours: Teams, theirs: Teams): Sides {
  if (ours.home === theirs.home && ours.away === theirs.away) return 'same';
  for (const isOne of [isSameName, isSameSpelling, isSimilarName]) {
    const fitting = (home: string, away: string): number =>
      Number(isOne(ours.home, home)) + Number(isOne(ours.away, away));
    const lead = fitting(theirs.home, theirs.away) - fitting(theirs.away, theirs.home);
    if (lead !== 0) return lead > 0 ? 'same' : 'swapped';
  }
  return 'either';
}

/** Liverpool FC and AFC Liverpool differ only in what `foldedName` drops. */
function isSameSpelling(one: string, other: string): boolean {
  return searchable(one) === searchable(other);
}

export function isSameName(one: string, other: string): boolean {
  return one === other || foldedName(one) === foldedName(other);
}

/** Shortened or misspelt. Enough to ask a trader, and never enough to pay on: Dundee is not Dundee United. */
export function isSimilarName(one: string, other: string): boolean {
  const [short = '', long = ''] = [foldedName(one), foldedName(other)].sort((a, b) => a.length - b.length);
  if (short.replace(/\D/g, '') !== long.replace(/\D/g, '')) return false;
  const isShortened = short.split(' ').every((word) => long.split(' ').some((whole) => whole.startsWith(word)));
  return isShortened || distance(short, long) <= short.length / 6;
}

/** Without case, accents, punctuation or an "FC". */
export function foldedName(name: string): string {
  const words = searchable(anyAscii(name)).split(' ');
  return words.filter((word) => !FILLERS.has(word)).join(' ') || words.join(' ');
}
