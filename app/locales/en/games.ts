import type { Game } from '~/rules/games/catalogue';

export const gameNames: Record<Game, string> = {
  '5-90': '5/90',
  'quick-3': 'Quick 3',
  'lucky-winner': 'Lucky Winner',
  roulette: 'European Roulette',
  shooter: 'Best Shooter',
  penalty: 'World Cup Penalty',
  virtual: 'Virtual Football',
  simulated: 'Simulated Betting',
};

export const gameRules: Record<Game, string> = {
  '5-90':
    'Five balls are drawn from 90. Each line wins if all of its numbers come out. Perm, Banker and Against are many Direct lines on one ticket, and pay as those do. Direct 3, 4 and 5 return very little of what is staked.',
  'quick-3':
    'Three dice are rolled every five minutes. A triple counts by its sum, and is not a pair. The {{boost}} boost is added to the wins that show it below.',
  'lucky-winner':
    'Each share has a number. When the last share is sold, one number is drawn and wins the prize. If the round expires first, every share is refunded.',
  roulette:
    'Choose a chip, and tap a number, an outside box, or a dot on the line between numbers. The wheel has 37 pockets. The zero wins only for bets that cover it.',
  shooter: 'Choose a target and shoot. The harder the target, the more it pays. The result is chance, not skill.',
  penalty:
    'Take up to five penalties. The keeper picks left, centre or right at random, and a save loses the stake. Collect after any goal. Your team does not change the chances, and an unfinished round waits for you.',
  virtual:
    'A round is played every three minutes in each league, by a model of chance. Its prices are that model’s own, with a margin of {{margin}}, so a single returns at most {{most}} on average. The table does not change the chances.',
  simulated:
    'Your football picks are played at once by a model of chance, and the real matches play no part. The prices are that model’s own, with a margin of {{margin}} on each pick, so a single that cannot be void returns at most {{most}} on average. There is no Multiple Bet Reward.',
};

export const gameGuide = {
  title: 'How it works',
  limits:
    'A ticket is from {{min, money}} to {{max, money}}, and cannot win more than {{cap, money}}. Returns are before any tax.',
  play: 'Play',
  pays: 'Pays',
  returns: 'Return to player',
  commitment: 'The secret seed’s SHA-256:',
  history: 'My history',
  fairness: 'Check fairness',
};

export const lobby = {
  casino: 'Casino',
  lottery: 'Lottery',
  virtual: 'Virtual',
  fair: 'Every result comes from a seed that is fixed before you play.',
  check: 'See how to check one',
};

export const verdicts = {
  repeated: 'This round had already been played. It was not played or charged again.',
  won: 'You won {{paid, money}}',
  returned: '{{paid, money}} back, of {{staked, money}} staked',
  lost: 'No win this time',
};

export const gameTickets = {
  all: 'All',
  game: 'Game',
  stake: 'Stake',
  paid: 'Paid',
  result: 'Result',
  none: 'No tickets yet',
  noneHint: 'The games that you play appear here.',
  lines_one: '{{stake, money}}',
  lines_other: '{{count}} lines at {{stake, money}}',
  winningLines: '{{won}} won',
  shares_one: 'Number {{first}}',
  shares_other: 'Numbers {{first}} to {{last}}',
  kick: '{{team}}, kick {{kick}}',
  aimed: 'You went {{aim}}, the keeper {{dive}}',
  boost: 'Boost',
  upTo: 'Can win up to',
  check: 'Check result',
  again: 'Play again',
};

const TARGET_NAMES = {
  'top-left': 'Top left',
  'top-centre': 'Under the bar',
  'top-right': 'Top right',
  'low-left': 'Low left',
  'low-centre': 'Down the middle',
  'low-right': 'Low right',
};

export const playNames: Record<string, string> = {
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].flatMap(
      (size) =>
        [
          [`direct-${size}`, `Direct ${size}`],
          [`perm-${size}`, `Perm ${size}`],
        ] as const,
    ),
  ),
  banker: 'Banker',
  against: 'Against',
};

/** A pick in words. */
export const plays: Record<string, string> = {
  ...Object.fromEntries(Object.entries(playNames).map(([play, name]) => [play, `${name}: {{numbers}}`])),
  against: '{{numbers}} against {{against}}',
  small: 'Small',
  big: 'Big',
  odd: 'Odd',
  even: 'Even',
  sum: 'Sum {{numbers}}',
  pair: 'Pair of {{numbers}}s',
  triple: 'Triple {{numbers}}',
  'any-triple': 'Any triple',
  run: 'Any run',
  different: 'Dice {{numbers}}',
  straight: 'Number {{numbers}}',
  split: 'Split {{numbers}}',
  street: 'Street {{numbers}}',
  corner: 'Corner {{numbers}}',
  'six-line': 'Six line {{numbers}}',
  column: 'Column {{numbers}}',
  dozen: 'Dozen {{numbers}}',
  low: '1 to 18',
  high: '19 to 36',
  red: 'Red',
  black: 'Black',
  ...TARGET_NAMES,
};

export const playHints: Record<string, string> = {
  'direct-1': 'Pick 1 number. It wins if it is the first ball.',
  direct: 'Pick {{size}} numbers. All must be drawn.',
  perm: 'Pick {{least}} to {{most}} numbers. Every {{size}} of them are a line.',
  banker: 'Pick 1 number. It is paired with the other 89, and wins 4 lines if drawn.',
  against: 'Pick top and bottom numbers, none in both. Every top and bottom pair is a line.',
};

export const playGroups: Record<string, string> = {
  evens: 'Small is 3 to 10, and big 11 to 18',
  sum: 'Sum of the dice',
  pair: 'A pair of',
  triple: 'A triple of',
  any: 'Any',
  different: 'Three different dice',
};

export const paytableRows: Record<string, string> = {
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].flatMap(
      (n) =>
        [
          [`5-90/direct-${n}`, `Direct ${n}`],
          [`penalty/goal-${n}`, `Collect after goal ${n}`],
        ] as const,
    ),
  ),
  ...Object.fromEntries(
    [3, 4, 5, 6, 7, 8, 9, 10].map((total) => [`quick-3/sum-${total}`, `Sum ${total} or ${21 - total}`]),
  ),
  ...Object.fromEntries(Object.entries(TARGET_NAMES).map(([target, name]) => [`shooter/${target}`, name])),
  'quick-3/evens': 'Big, small, odd, even',
  'quick-3/pair': 'Named pair',
  'quick-3/triple': 'Named triple',
  'quick-3/any-triple': 'Any triple',
  'quick-3/run': 'Any run',
  'quick-3/different': 'Three different',
  'roulette/straight': 'One number',
  'roulette/split': 'Split',
  'roulette/street': 'Street or trio',
  'roulette/corner': 'Corner or first four',
  'roulette/six-line': 'Six line',
  'roulette/column': 'Column',
  'roulette/dozen': 'Dozen',
  'roulette/evens': 'Colour, odd, even, half',
};

export const drawNames: Record<string, string> = {
  morning: 'Morning',
  midday: 'Midday',
  afternoon: 'Afternoon',
  evening: 'Evening',
  night: 'Night',
  'quick-3': '{{time}}',
  virtual: '{{league}}, round {{round}}',
  bronze: 'Bronze round {{number}}',
  silver: 'Silver round {{number}}',
  gold: 'Gold round {{number}}',
};

export const lotto = {
  movedOn: 'Sales closed for the draw that you chose. This slip is now for {{draw}}.',
  play: 'Play {{game}}',
  plays: 'Plays',
  draw: 'Draw',
  closesIn: '{{draw}} draw in',
  lastResult: '{{draw}} result',
  results: 'Results',
  result: 'Result',
  noResults: 'No results yet',
  trend: 'Sum',
  big: 'Big',
  small: 'Small',
  odd: 'Odd',
  even: 'Even',
  hot: 'Hot',
  cold: 'Cold',
  trendNote_one: 'Over the last draw. Past draws do not change the chances of the next.',
  trendNote_other: 'Over the last {{count}} draws. Past draws do not change the chances of the next.',
  official: 'This draw takes the numbers of an official draw, which two of our staff enter.',
  quickPick: 'Quick pick',
  yourNumbers: 'Your numbers',
  numbers: 'Top numbers',
  against: 'Bottom numbers',
  stakePerLine: 'Stake per line',
  stakeEach: 'Stake on each',
  cost: 'Lines: {{lines}}. Cost: {{cost}}.',
  pickFirst: 'Make your picks to see the cost.',
  add: 'Add to slip',
  slip: 'Lottery slip',
  empty: 'Your slip is empty',
  emptyHint: 'Make your picks, and add them here.',
  remove: 'Remove',
  buy: 'Buy ticket',
  logInToBuy: 'Log in to buy',
  bought: 'Ticket bought',
  viewTicket: 'View ticket',
};

export const raffle = {
  terms: '{{price, money}} a share, with 1 chance in {{shares}}. Return to player: {{returns}}.',
  left_one: '1 of {{shares}} shares left',
  left_other: '{{count}} of {{shares}} shares left',
  expires: 'Refunded if not sold out in',
  shares: 'Shares',
  buy: 'Buy shares',
  bought: 'Yours: {{shares}}.',
  mine: 'My numbers: {{mine}}',
  commitment: 'This round’s commitment',
  past: 'Past rounds',
  none: 'No round has sold out yet',
};

export const roulette = {
  placeChips: 'Place your chips on the table, then spin.',
  recent: 'Your recent numbers',
  chip: 'Chip',
  undo: 'Undo',
  clear: 'Clear',
  rebet: 'Rebet',
  spin: 'Spin {{stake}}',
  column: '2 to 1',
  low: '1–18',
  high: '19–36',
  even: 'Even',
  odd: 'Odd',
  red: 'Red',
  black: 'Black',
};

export const shooter = {
  choose: 'Tap a target in the goal',
  stake: 'Stake',
  shoot: 'Shoot',
  goal: 'Goal!',
  saved: 'Saved',
};

export const penalty = {
  team: 'Team',
  stake: 'Stake',
  start: 'Start the shoot-out',
  turn: '{{team}}, kick {{kick}} of {{kicks}}: tap where to shoot',
  shoot: 'Shoot {{aim}}',
  left: 'left',
  centre: 'centre',
  right: 'right',
  collect: 'Collect {{worth}}',
  goal: 'Goal!',
  saved: 'Saved',
};

export const playback = { skip: 'Skip to the result' };

export const virtual = {
  kickedOff: 'The round that you were picking from has kicked off. Please pick again from this one.',
  leagues: 'Leagues',
  rounds: 'Rounds',
  round: 'Round {{round}}',
  kickOff: 'Kick-off in',
  more: 'More markets',
  stake: 'Stake',
  multiple: 'Place as one bet',
  singles: 'Place as singles',
  multipleWins: 'One bet of {{stake}} can win',
  singleWins: 'Singles of {{stake}} in all can win',
  eachWins: 'Singles of {{stake}} in all can each pay',
  placed: 'Bet placed. The round plays here at kick-off.',
  table: 'League table',
  points: 'Points',
  played: 'Played',
  difference: 'Goal diff.',
};

export const simulate = {
  leftOut: 'Left out: {{match}} cannot be simulated',
  single: 'Stake on each single',
  multiple: 'Stake on the multiple',
  system: 'Stake on each line',
  update: 'Update',
  play: 'Play now',
  again: 'Play again',
  empty: 'Nothing to simulate',
  emptyHint: 'Add football matches that have not started to your betslip.',
  find: 'Find matches',
};

export const simulationGuide = {
  pickTitle: '1. Pick as usual',
  pick: 'Add football matches that have not started to your betslip, as singles, a multiple or a system.',
  switchTitle: '2. Switch to Simulate',
  switch:
    'The switch is at the top of the betslip. Your picks get new prices, and the stake is from your balance, as in a real bet.',
  watchTitle: '3. Watch, or skip',
  watch: 'The matches play out in about half a minute. Any win is in your balance at once.',
  start: 'Open my slip in Simulate',
};

export const fairness = {
  checkTitle: 'Check a result',
  ticket: 'My ticket number',
  draw: 'Or a draw number',
  check: 'Check',
  game: 'Game',
  result: 'Result',
  commitment: 'Commitment',
  seed: 'Secret seed',
  playerSeed: 'Your seed',
  publicSeed: 'Public seed',
  counter: 'Counter',
  rates: 'Scoring rates',
  rounds: 'Rounds played',
  next: 'Commitment to the next secret seed',
  holds: 'The seed matches its commitment, and gives this result.',
  fails: 'The seed does not give this result. Please contact us.',
  unknown: 'There is no such draw, or no such ticket of yours.',
  notDrawn: 'The secret seed is revealed once the draw has been made.',
  notRevealed: 'This seed is still in use. Start a new one to reveal it.',
  cancelled: 'This draw was not made, and its tickets were refunded.',
  official:
    'This draw takes official numbers, which two of our staff enter. Compare them with that draw’s own results.',
  howTitle: 'How results are made',
  how: 'Before you play, we publish the SHA-256 of a secret seed. Each result comes from that seed, your own seed and a counter. Once the secret seed is revealed, you can work out every result yourself, and see that we could not have changed one.',
  method:
    'To draw a number below n, take the HMAC-SHA256 of “yourSeed:counter:step”, keyed with the secret seed as text, where step counts up from 0. Read its first four bytes as a big-endian number. If that is at least 2³² − (2³² mod n), take the next step. Otherwise the answer is that number mod n.',
  shared:
    'A shared draw uses a public seed in place of yours: a hash of the tickets sold, and fresh randomness taken after sales close. That proves less than your own rounds do, because we supply that randomness.',
  seedsTitle: 'Your seeds',
  newSeed: 'Your new seed',
  newSeedHint: 'Any letters and numbers of your own choosing, up to 64.',
  rotate: 'Reveal and start a new seed',
  rotated: 'The old seed is revealed, and your new one is in use.',
  revealed: 'A revealed seed',
  logInHint: 'Log in to choose your own seed.',
  logIn: 'Log in',
};
