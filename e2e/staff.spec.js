import { seasonFile } from '../tests/support/client.js';
import { expect, test } from './support.js';

test('staff upload a season file, and enter a result that never came', async ({ page, site, visitor }) => {
  await page.goto('/admin');
  await visitor.fill({ Username: 'staff', Password: site.demoLogins.staff.password });
  await visitor.press('Log in');
  const upload = async (text) => {
    await page
      .getByLabel('Fixtures or results file')
      .setInputFiles({ name: 'E0.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await visitor.press('Import file');
  };

  await upload('Div,Date,HomeTeam\nE0,20/08/2030,Alder');
  await visitor.sees('missing a column: AwayTeam');
  const date = new Date(site.services.clock.now().getTime() + 86_400_000).toISOString().slice(0, 10);
  await upload(
    seasonFile([
      { home: 'Uploaded', away: 'Birch', date },
      { home: 'Bad', away: 'Row', date: 'soon' },
    ]),
  );
  await visitor.sees('Line 3: “soon” is not a date.');

  const [player, match] = [await site.player(), await site.find('uploaded')];
  await player.ticket([match.pick('1x2', 'home')], '100');
  await site.skip(3 * 86_400_000);
  await visitor.follow('Results needed');
  const form = page.getByRole('region', { name: 'Uploaded v Birch' });
  while (!(await form.count())) await visitor.follow('Next');
  await form.getByLabel('Score', { exact: true }).fill('2-1');
  await form.getByRole('button').click();
  await expect.poll(player.balance).toBe('1100.00');
});
