import { randomInt } from 'node:crypto';
import { seasonFile } from '../tests/support/client.js';
import { expect, MODES, test } from './support.js';

const DAY = 86_400_000;
const COUNTRIES = {
  // 1,000 at 2.00 × 1.45, the second leg being half won at 1.90.
  ng: { prefix: '0803 55', time: /1[56]:00/, potential: '₦3,800.00', paid: '₦2,900.00', left: '₦3,400.00' },
  // 930.23 of the stake rides, and a fifth of the gain is tax.
  ke: { prefix: '0712 5', time: /1[78]:00/, potential: 'Ksh 3,013.95', paid: 'Ksh 2,344.18', left: 'Ksh 2,844.18' },
};

for (const [mode, options] of MODES) {
  for (const [country, expected] of Object.entries(COUNTRIES)) {
    test.describe(`${country} ${mode}`, () => {
      test.use({ ...options, country });

      test('register, deposit, bet, get paid and withdraw', async ({ page, site, visitor }) => {
        const tag = String(randomInt(10_000, 99_999)).replace(/0$/, '1');
        const date = new Date(site.services.clock.now().getTime() + 2 * DAY).toISOString().slice(0, 10);
        const season = [
          { home: `Alder ${tag}`, away: 'Birch', date, score: [1, 0] },
          { home: `Cedar ${tag}`, away: 'Damson', date, score: [2, 1], line: -0.75 },
        ];
        await site.operator('/import', seasonFile(season));
        const [first, second] = [await site.find(`alder ${tag}`), await site.find(`cedar ${tag}`)];

        await test.step('see matches', async () => {
          await visitor.open('sports');
          await expect(page.getByRole('group', { name: `Alder ${tag} v Birch` })).toContainText(expected.time);
          await visitor.tap(first.pick('1x2', 'home'));
          await visitor.follow(`Cedar ${tag}`);
          await visitor.tap(second.pick('asian-handicap', 'home'));
        });

        await test.step('register, and come back to the match', async () => {
          await page.getByRole('banner').getByText('Register').click();
          await visitor.sees('Send me a code');
          await visitor.fill({ 'Mobile number': expected.prefix + tag, 'Date of birth': '2025-01-01' });
          await page.getByLabel('I accept the').check();
          await visitor.press('Send me a code');
          await visitor.sees('You must be 18 or older to register.');
          await visitor.fill({ 'Date of birth': '1995-01-31' });
          await visitor.press('Send me a code');

          await visitor.enterCode();
          await visitor.fill({ 'New password': 'secret12' });
          await visitor.press('Create account');
          await visitor.follow('Carry on');
          await expect(page).toHaveURL(new RegExp(`id=${second.id}`));
        });

        await test.step('deposit', async () => {
          await visitor.follow('Deposit');
          await visitor.fill({ Amount: '1,5' });
          await visitor.press('Continue to payment');
          await visitor.sees('A comma only separates thousands');
          await visitor.fill({ Amount: '2,000' });
          await visitor.press('Continue to payment');
          if (country === 'ke') await visitor.follow('Open the sandbox phone');
          await visitor.press('Pay now');
          await visitor.sees('Deposit received');
        });

        await test.step('bet', async () => {
          await visitor.open('sports');
          await visitor.openSlip();
          await visitor.stake('1000');
          await expect(visitor.slip).toContainText(expected.potential);
          await visitor.press('Place bet');
          await visitor.follow('View ticket');
          await visitor.sees('If it wins');
        });

        await test.step('get paid', async () => {
          await site.skip(4 * DAY);
          await site.operator('/import', seasonFile(season));
          await site.settled();
          if (!options.javaScriptEnabled) await visitor.follow('Refresh');
          await visitor.sees('Half won');
          await expect(page.locator('.totalled > :last-child')).toContainText(expected.paid);
          await visitor.open('statement');
          await expect(page.getByRole('row', { name: /Return on/ })).toContainText(expected.paid);
        });

        await test.step('pass the identity check and withdraw', async () => {
          await visitor.open('withdraw');
          await visitor.main.getByRole('link', { name: 'Verify identity' }).click();
          await visitor.fill({ 'First name': 'Test', 'Last name': 'Player' });
          if (country === 'ke') await visitor.fill({ 'National ID number': `123${tag}` });
          else {
            await visitor.fill({ 'Bank Verification Number (BVN)': `222222${tag}`, 'Account number': '1234567896' });
            await page.getByLabel('Bank', { exact: true }).selectOption('058');
          }
          await visitor.press('Verify identity');
          await visitor.main.getByRole('link', { name: 'Withdraw' }).click();
          await visitor.follow('Set payment password');
          await visitor.fill({ 'Login password': 'secret12', 'New payment password': 'payday12' });
          await visitor.press('Save payment password');
          await visitor.fill({ 'Amount to receive': '500' });
          await visitor.press('Continue');
          await visitor.fill({ 'Payment password': 'payday12' });
          await visitor.press('Withdraw now');
          await visitor.sees('Withdrawal paid');
          await expect(page.locator('.balance')).toContainText(expected.left);
        });

        await test.step('log out and in again', async () => {
          await visitor.open('account');
          await visitor.press('Log out');
          await visitor.sees('Exit succeeded');
          await visitor.open('statement');
          await visitor.fill({ 'Mobile number': expected.prefix + tag, Password: 'secret12' });
          await visitor.press('Log in');
          await expect(page).toHaveURL(visitor.path('statement'));
          await site.settled();
        });
      });
    });
  }
}
