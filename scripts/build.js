// Builds the pages with Remix, then the `uwanja` command that serves them.
import { execSync } from 'node:child_process';
import { build } from 'esbuild';

execSync('remix vite:build --logLevel warn', { stdio: 'inherit', env: { ...process.env, NODE_ENV: 'production' } });

await build({
  entryPoints: { uwanja: 'server.ts' },
  outdir: 'build',
  bundle: true,
  // Split, so that server.ts can set NODE_ENV before React and Express are loaded.
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: true,
});

await build({
  entryPoints: { sw: 'app/service-worker.ts' },
  outdir: 'build/client',
  bundle: true,
  minify: true,
  target: 'es2020',
});
