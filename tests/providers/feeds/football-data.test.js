import { describe, expect, test } from 'vitest';
import { readFootballData } from '~/providers/feeds/football-data/read';

const HEADER =
  'Div,Date,Time,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,B365H,B365D,B365A,B365>2.5,B365<2.5,AHh,B365AHH,B365AHA';
const SUMMER = 'SP1,17/08/2030,20:00,Almería,Getafe,2,1,H,1,0,1.91,3.5,4.2,2.1,1.73,-0.75,2.05,1.85';
const WINTER = 'SP1,03/01/2031,15:00,Getafe,Alavés,,,,,,2.4,3,3.25,2.5,1.53,0,1.7,2.2';
const FILE = [HEADER, SUMMER, WINTER].join('\r\n');

const read = (text, order, now = '2030-08-01') => readFootballData(Buffer.from(text), new Date(now), order);
const withoutLines = ({ matches, ...rest }) => ({ ...rest, matches: matches.map((match) => ({ ...match, line: 0 })) });
const withDates = (first, second) => FILE.replace('17/08/2030', first).replace('03/01/2031', second);

test('reads teams, UK kick-offs, prices and results', () => {
  const [summer, winter] = read(FILE).matches;
  expect(summer).toMatchObject({
    fixture: {
      league: { name: 'La Liga' },
      home: 'Almería',
      away: 'Getafe',
      startsAt: new Date('2030-08-17T19:00:00Z'),
    },
    result: { score: { home: 2, away: 1, periods: [[1, 0]] } },
  });
  expect(summer.markets.map(({ type, line, outcomes }) => [type, line, ...outcomes.map(({ odds }) => odds)])).toEqual([
    ['1x2', null, '1.91', '3.50', '4.20'],
    ['total', 2.5, '2.10', '1.73'],
    ['asian-handicap', -0.75, '2.05', '1.85'],
  ]);
  expect(winter.fixture.startsAt).toEqual(new Date('2031-01-03T15:00:00Z'));
  expect(winter.result).toBeUndefined();
});

test.each(
  Object.entries({
    'a byte-order mark': `\ufeff${FILE}`,
    'Windows-1252': Buffer.from(FILE, 'latin1'),
    'UTF-16 with tabs': Buffer.from(`\ufeff${FILE.replaceAll(',', '\t')}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${FILE}`, 'utf16le').swap16(),
    'a stray zero byte': FILE.replace('Getafe', 'Getafe\0'),
    'old Mac line ends': FILE.replaceAll('\r\n', '\r'),
    'semicolons and decimal commas': `sep=;\n${FILE.replaceAll(',', ';').replaceAll('.', ',')}`,
    'every cell quoted': FILE.replace(/[^,\r\n]+/g, '"$&"'),
    'an upper-case, padded header': FILE.replace(HEADER, HEADER.toUpperCase().replaceAll(',', ' , ')),
    'a title and empty rows': `Spain, 2030/31\r\n\r\n${FILE.replace(WINTER, `,,,,\r\n\r\n${WINTER}`)}\r\n,,,`,
    'two-digit years': withDates('17/08/30', '03/01/31'),
    'ISO dates': withDates('2030-08-17', '2031-01-03 00:00:00'),
    'dotted dates': withDates('17.08.2030', '3.1.2031'),
    'named months': withDates('17-Aug-30', '"January 3, 2031"'),
    'American dates': withDates('8/17/2030', '1/3/2031'),
    'date serials': withDates('47712', '47851'),
    'twelve-hour times': FILE.replace('20:00', '8:00:00 PM').replace('15:00', '3:00 pm'),
    'prices in scientific notation': FILE.replace('1.91', '1.91E+00').replace('-0.75', '-7.50E-01'),
    'full-width digits': FILE.replace('1.91', '１．９１'),
    'goals in other notations': FILE.replace(',2,1,H,1,0', ',2E+00,１,H,1.0,0E+00'),
    'binary noise in prices': FILE.replace('1.91', '1.9099999999999999'),
  }),
)('reads the same file with %s', (_, variant) => {
  expect(withoutLines(read(variant))).toEqual(withoutLines(read(FILE)));
});

describe('a problem with the whole file', () => {
  test.each([
    ['ambiguousDate', withDates('8/11/2030', '1/3/2031')],
    ['ambiguousDate', withDates('17/08/2030', '08/24/2030')],
    ['ambiguousDate', withDates('08/10/2030', '08/11/2030')],
    ['missingColumn', FILE.replace('AwayTeam', 'Visitors')],
    ['missingColumn', FILE.replace('FTAG', 'Goals')],
    ['noHeader', 'Dear all,\nthe results are attached.'],
    ['workbook', 'PK\x03\x04'],
    ['empty', ''],
  ])('is named as %s', (code, text) => expect(read(text).problem.code).toBe(code));

  test('the publisher’s own dates are day first, and a stated order settles any others', () => {
    expect(read(withDates('10/08/2030', '11/08/2030')).matches[1].key).toMatch(/2030-08-11$/);
    expect(read(withDates('8/11/2030', '1/3/2031'), 'month-first').matches[0].key).toMatch(/2030-08-11$/);
  });
});

test.each([
  ['badDate', SUMMER.replace('17/08', '31/02')],
  ['badTime', SUMMER.replace('20:00', '25:00')],
  ['badScore', SUMMER.replace(',2,1,H', ',2,x,H')],
  ['wrongResult', SUMMER.replace(',H,', ',A,')],
  ['badHalfTime', SUMMER.replace('H,1,0', 'H,3,0')],
  ['emptyCell', SUMMER.replace('Getafe', '')],
  ['sameTeam', SUMMER.replace('Almería', 'GETAFE')],
  ['tooManyCells', SUMMER.replace('Almería', 'Almería, UD')],
  ['tooManyCells', SUMMER.replace(',2,1,H', ',2,2,1,H')],
  ['missingCell', SUMMER.replace(',2,1,H', ',1,H')],
  ['garbled', SUMMER.replace('Almería', 'AtlÃ©tico')],
  ['garbled', SUMMER.replace('Almería', '\x1b[32mAlmería\x1b[0m')],
  ['notCsv', SUMMER.replace('Almería', '"Almería')],
  ['repeated', WINTER],
])('a row is skipped as %s, by line, and the others are kept', (code, row) => {
  const { matches, skipped } = read(['Title', HEADER, WINTER, '', row, SUMMER.replace('Almería', 'Girona')].join('\n'));
  expect(skipped).toMatchObject([{ line: 5, problem: { code } }]);
  expect(matches).toHaveLength(2);
});

test.each([
  ['half a half-time score', SUMMER.replace('H,1,0', 'H,1,'), ['halfTimeLeftOut'], { periods: [], markets: 3 }],
  ['a note past the header', `${SUMMER},,checked`, ['strayCells'], { periods: [[1, 0]], markets: 3 }],
  [
    'a price split by a comma',
    SUMMER.replace('1.91', '1,91'),
    ['strayCells', 'halfTimeLeftOut', 'pricesLeftOut'],
    { periods: [], markets: 0 },
  ],
  ['a word for a price', SUMMER.replace('1.91', 'about 2'), ['pricesUnusable'], { periods: [[1, 0]], markets: 2 }],
  ['a price missing', SUMMER.replace('1.91,', ''), ['halfTimeLeftOut', 'pricesLeftOut'], { periods: [], markets: 0 }],
  [
    'a handicap of the wrong sign',
    SUMMER.replace('-0.75', '0.75'),
    ['handicapWithheld'],
    { periods: [[1, 0]], markets: 2 },
  ],
])('a row with %s keeps what is sound, and names the rest', (_, row, codes, { periods, markets }) => {
  const { matches, skipped, leftOut } = read([HEADER, WINTER, row].join('\n'));
  expect(skipped).toEqual([]);
  expect(leftOut).toMatchObject(codes.map((code) => ({ line: 3, problem: { code } })));
  expect(matches[1].result.score).toEqual({ home: 2, away: 1, periods });
  expect(matches[1].markets).toHaveLength(markets);
});

test.each([
  ['2030-03-01', ['03/08/2030'], 'asked'],
  ['2030-03-10', ['03/08/2030'], 'asked'],
  ['2030-07-29', ['03/08/2030'], '2030-08-03'],
  ['2030-03-01', ['08/03/2030'], '2030-03-08'],
  ['2030-08-01', ['07/09/2030'], '2030-09-07'],
  ['2030-11-01', ['10/08/2030', '11/08/2030', '12/08/2030'], '2030-08-10'],
])('on %s, fixtures dated %s are %s', (now, dates, expected) => {
  const { problem, matches } = read(
    [HEADER, ...dates.map((date) => WINTER.replace('03/01/2031', date))].join('\n'),
    undefined,
    now,
  );
  expect(problem?.code === 'ambiguousDate' ? 'asked' : matches[0].date).toBe(expected);
});

test('each market takes the first book that is complete and has a margin, and never Max', () => {
  const columns =
    'Country,League,Date,Home,Away,MaxH,MaxD,MaxA,B365H,B365D,B365A,AvgH,AvgD,AvgA,PSCH,PSCD,PSCA,AHh,AHCh,AvgCAHH,AvgCAHA';
  const [{ markets, fixture }] = read(
    `${columns}\nDenmark,Superliga ,20/07/2030,Aarhus,Viborg,2,3,4,2,x,4,3,4,4,2.2,3.3,3.3,-1,-0.5,2.15,1.7`,
  ).matches;
  expect(markets).toMatchObject([
    { type: '1x2', outcomes: [{ odds: '2.20' }, { odds: '3.30' }, { odds: '3.30' }] },
    { type: 'asian-handicap', line: -0.5 },
  ]);
  expect(fixture).toMatchObject({
    league: { region: 'Denmark', name: 'Superliga' },
    startsAt: new Date('2030-07-20T11:00:00Z'),
  });
});
