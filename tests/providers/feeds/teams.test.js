import { expect, test } from 'vitest';
import { isSameName, isSimilarName, sidesOf } from '~/providers/feeds/teams';

const teams = (title) => Object.fromEntries(title.split(' v ').map((name, place) => [['home', 'away'][place], name]));

test.each([
  ['Dundee v Dundee United', 'Dundee United v Dundee', isSimilarName, 'swapped'],
  ['Dundee v Dundee United', 'Dundee Utd v Dundee', isSimilarName, 'swapped'],
  ['Dundee v Dundee United', 'Dundee FC v Dundee Unit', isSimilarName, 'same'],
  ['Bristol City v Bristol Rovers', 'Bristol R v Bristol C', isSimilarName, 'swapped'],
  ['Dundee City v Dundee Celtic', 'Dundee C v Dundee', isSimilarName, 'either'],
  ['Liverpool FC v AFC Liverpool', 'AFC Liverpool v Liverpool FC', isSameName, 'swapped'],
  ['Liverpool FC v AFC Liverpool', 'Liverpool v Liverpool CF', isSameName, 'either'],
  ['Dundee v Hearts', 'Dundee United v Hearts', isSameName, null],
])('%s, named as %s', (ours, theirs, isOne, sides) => {
  expect(sidesOf(teams(ours), teams(theirs), isOne)).toBe(sides);
});
