import { setFlagsFromString } from 'node:v8';
import type { Settings } from '~/platform/settings';
import { COUNTRIES, COUNTRY_CODES } from '~/rules/countries';
import { SECOND } from '~/rules/time';
import { builtPages, developmentPages } from './middleware/pages';
import { startSite, type Site } from './site';

/** Supervisors commonly kill a process 30 seconds after asking it to stop. */
const STOP_MS = 25 * SECOND;

export async function serveCommand(settings: Settings, isDevelopment: boolean): Promise<void> {
  // On a machine with memory to spare, V8 lets the heap grow fourfold between collections.
  setFlagsFromString('--heap-growing-percent=60');
  const pages = isDevelopment ? await developmentPages() : builtPages();
  // Loaded now, so that a broken build stops the start and the first visitor does not wait.
  if (settings.ROLE !== 'worker') await pages.build();
  const site = await startSite(settings, pages);
  console.log(greeting(site));

  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= stopAndExit(site));
  process.on('SIGINT', stop).on('SIGTERM', stop);
}

/** What is cut short is rolled back, or repeated by another process, as after a crash. */
async function stopAndExit({ stop, services: { log } }: Site): Promise<void> {
  setTimeout(() => {
    log.error({}, 'The server did not stop in time, and left work unfinished');
    process.exit(1);
  }, STOP_MS);
  await stop();
  process.exit(0);
}

function greeting({ urls, demoLogins, services }: Site): string {
  const [first = ''] = urls;
  if (services.settings.ROLE === 'worker') return `A worker is ready at ${first}`;
  if (!demoLogins) return `${services.settings.BRAND} is live at ${first}`;
  const { players, staff } = demoLogins;
  const rows = [
    ...COUNTRY_CODES.map((country, place) => [
      COUNTRIES[country].region,
      urls[place] ?? first.replace(/\/\/.*:/, `//${country}.localhost:`),
      players[country].number,
      players[country].password,
    ]),
    ['Staff', `${first}/admin`, staff.username, staff.password],
  ];
  const lines = rows.map(
    ([who = '', url = '', login, password]) =>
      `  ${who.padEnd(9)}${url.padEnd(30)}login ${login}, password ${password}`,
  );
  return [
    `${services.settings.BRAND} is ready. This is the sandbox: all money is play money.`,
    '',
    ...lines,
    '',
    'A demo player’s payment password is their password.',
    '',
  ].join('\n');
}
