import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll } from 'vitest';

/** An HTTP server on loopback. `answer` takes `{method, url, headers, body}` and gives `{status, headers, body}`. */
export async function standIn(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const seen = {
      method: request.method,
      url: new URL(request.url, 'http://stand-in'),
      headers: request.headers,
      body,
    };
    requests.push(seen);
    const reply = await answer(seen);
    response.writeHead(reply.status ?? 200, reply.headers);
    response.end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterAll(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}
