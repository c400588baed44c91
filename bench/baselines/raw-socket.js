// Answers whatever arrives with one ready-made reply, to find the most that the load generator can ask for.
import { once } from 'node:events';
import { createServer } from 'node:net';

const [body] = await once(process, 'message');
const reply = Buffer.concat([Buffer.from(`HTTP/1.1 200 OK\r\nContent-Length: ${body.length}\r\n\r\n`), body]);
const server = createServer({ noDelay: true }, (socket) =>
  socket.on('data', () => socket.write(reply)).on('error', () => socket.destroy()),
).listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
