import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { OPEN_ALL_LOGINS, reportsShown, statementsShown } from '../../support/shown';
import { openStoredSite } from '../../support/stored';

// What 0.1.0 itself showed of each backup, read from its running server by the same two functions.
const SHOWN = JSON.parse(readFileSync('tests/stored/0.1.0-shown.json', 'utf8'));
const [FROM, TO] = ['2030-07-01', '2030-08-19'];

// The one transfer that an upgrade adds: cash that 0.1.0 took from a player for an empty bonus is given back.
const { statements: debtors, reports: repaid } = SHOWN['0.1.0-bonuses.txt'];
debtors['+2349098209541'].file.unshift('2030-08-15 07:00:02,Bonus turned to cash,R3,NGN,2000.00,0.00,0.00,0.00,0.00');
debtors['+2349098209541'].json.unshift(expect.stringMatching(/"bonus-converted".*"amount":"2000.00","balance":"0.00"/));
repaid['ng ledger'] = repaid['ng ledger'].map((row) =>
  row.replace('15,cash,NGN,11000', '15,cash,NGN,13000').replace('15,promotions,NGN,-2000', '15,promotions,NGN,-4000'),
);

/** Statements have since gained a last column for the bonus balance, and lines for moves of that balance alone. */
function withoutBonusBalance({ links, file, json }) {
  const isShown = (_, place) => JSON.parse(json[place]).kind !== 'gift';
  return {
    links,
    file: file.filter(isShown).map((line) => line.slice(0, line.lastIndexOf(','))),
    json: json.filter(isShown).map((line) => JSON.stringify({ ...JSON.parse(line), bonus: undefined })),
  };
}

describe.each(Object.keys(SHOWN))('%s, migrated', async (name) => {
  const { site } = await openStoredSite(name, '2030-08-21T00:00:00Z');
  for (const statement of OPEN_ALL_LOGINS) await site.query(statement);

  test('gives each player the statement that they had', async () => {
    const players = await site.query('select mobile, country from players');
    const shown = Object.entries(await statementsShown(site, players, TO));
    expect(Object.fromEntries(shown.map(([mobile, own]) => [mobile, withoutBonusBalance(own)]))).toEqual(
      SHOWN[name].statements,
    );
  });

  test('gives the same reports, and again when the daily sums are made afresh', async () => {
    expect(await reportsShown(site, FROM, TO)).toEqual(SHOWN[name].reports);
    await site.query(`do $$ begin
      perform pg_advisory_xact_lock(hashtext('roll-up'));
      truncate ledger_days, active_days, last_played;
      delete from installation where name = 'rolled-up'; end $$`);
    expect(await reportsShown(site, FROM, TO)).toEqual(SHOWN[name].reports);
  });

  test('has a ledger that is still append-only', async () => {
    await expect(site.query('update transfers set game = null')).rejects.toMatchObject({
      cause: { message: expect.stringContaining('append-only') },
    });
  });
});
