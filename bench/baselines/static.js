// Bare Express, sending the given bytes for each path, and the build's own files.
import { once } from 'node:events';
import { join } from 'node:path';
import express from 'express';
import sirv from 'sirv';

const [{ pages, folder }] = await once(process, 'message');
const app = express();
for (const [path, body] of Object.entries(pages))
  app.get(path, (_request, response) =>
    response.set({ 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'br' }).end(body),
  );
const server = app
  .use(sirv(join(folder, 'build/client'), { brotli: true }))
  .listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
