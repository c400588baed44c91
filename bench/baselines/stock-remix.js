// The same site, but with Remix's own handler over the whole route table.
import { once } from 'node:events';
import { readSettings } from '~/platform/settings';
import { builtPages } from '~/server/middleware/pages';
import { startSite } from '~/server/site';

const [settings] = await once(process, 'message');
const pages = builtPages();
const whole = await pages.build();
process.send(
  (
    await startSite(readSettings({ ...settings, PORT: '0', ROLE: 'web' }), {
      ...pages,
      pruned: async () => () => whole,
    })
  ).urls[0],
);
