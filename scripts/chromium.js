import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

export function findChromium() {
  const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].map((name) =>
    which.sync(name, { nothrow: true }),
  );
  return [process.env.CHROMIUM_PATH, ...onPath, chromium.executablePath()].find((path) => path && existsSync(path));
}
