import { fileURLToPath } from 'node:url';
import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import remixConfig from './remix.config.js';

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [remix(remixConfig), !isSsrBuild && compression({ algorithms: ['gzip', 'brotliCompress'] })],
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  // A native module, which the development server's scan of the routes must not try to bundle.
  optimizeDeps: { exclude: ['@node-rs/argon2'] },
  build: { cssMinify: true },
}));
