import { decideAgent, joinAgent } from '~/domain/agents/programme';
import { DAY, member, stake } from '../tests/support/promotions.js';
import { expect, MODES, test } from './support.js';

for (const [mode, options] of MODES) {
  test.describe(mode, () => {
    test.use(options);
    test.skip(({ isMobile }) => !isMobile && !options.javaScriptEnabled, 'Both trees share these forms.');

    test('signing in gives a coupon that pays on the slip, and a task gives a draw', async ({
      page,
      site,
      visitor,
    }) => {
      const player = await visitor.become(await member(site));
      await visitor.open('home');
      await visitor.follow(/^View$/);
      await visitor.press('Sign in for today');
      await visitor.sees('Today’s coupon is yours');

      const match = await site.fixture();
      await visitor.open('match', { id: match.id });
      await visitor.tap(match.pick('1x2', 'home'));
      await visitor.openSlip();
      await page.getByText('Coupons: 0 fit this bet').click();
      await expect(page.getByRole('button', { name: /Stake ₦250/ })).toBeDisabled();
      await visitor.stake('250');
      if (!options.javaScriptEnabled) await page.getByText('Coupons: 1 fits this bet').click();
      await page.locator('.coupons button').click();
      await visitor.sees('Paid by coupon');
      await visitor.press('Place bet');
      await visitor.sees('View ticket');
      expect(await player.balance()).toBe('800.00');

      await visitor.open('christmas');
      await visitor.press('Draw a prize');
      await visitor.sees('You won: ₦');
      await visitor.sees('Normal draws: 0 to use');
    });

    test('a friend helps by link, and an agent transfers a first commission', async ({ page, site, visitor }) => {
      const [owner, friend] = [await visitor.become(await member(site)), await member(site)];
      await visitor.open('friendActivity');
      const link = await page.locator('.booked > a').textContent();
      await visitor.open('agent');
      await visitor.press('Apply');
      await visitor.sees('Your application is with our staff');
      await decideAgent(site.services, owner.id, 'approved', 'staff');
      await visitor.open('agent');
      await visitor.fill({ 'Payment password': owner.password });
      await visitor.press('Open my agent pages');
      await joinAgent(site.services, friend, await page.locator('.booked strong').textContent());

      await visitor.become(friend);
      await visitor.visit(link);
      await visitor.press('Help my friend');
      await visitor.sees('Thank you for helping');
      await friend.deposit('100');
      await stake(site, friend, '1000');
      await site.skip(7 * DAY);

      await visitor.become(owner);
      await visitor.open('friendActivity');
      await visitor.sees('1 of 10 friends count');
      await visitor.open('agent');
      await visitor.fill({ Amount: '260', 'Payment password': owner.password });
      await visitor.press('Transfer to my balance');
      await visitor.sees('The money is in your balance');
      expect(await owner.balance()).toBe('1260.00');
      await site.settled();
    });
  });
}
