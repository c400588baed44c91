import { compressedBody } from './paint.js';
import { inTurns, rateOf, report } from './support.js';

export default async function pages(bench) {
  const site = await bench.site({ FEED: 'demo' });
  const home = (url, headers) => () => rateOf({ url: `${url}/home`, headers: { 'accept-encoding': 'br', ...headers } });
  const bare = await bench.baseline('static', { '/home': await compressedBody(`${site.url}/home`) });
  report('A visitor’s /home, a second', ...(await inTurns(home(site.url), home(bare))), { least: 0.5 });

  // The demo player, who unlike a test player is shown offers.
  const { token } = (await site.call('POST /user/un/login', { playerAccount: '08030000001', password: 'demo1234' }))
    .data;
  const login = { cookie: `session_ng=${token}` };
  const stock = await bench.baseline('stock-remix', { ...site.settings, FEED: 'none' });
  report('A logged-in /home, a second', ...(await inTurns(home(site.url, login), home(stock, login))), { least: 2 });
}
