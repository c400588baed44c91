// Bare Socket.IO: any request is broadcast to every socket.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const [change] = await once(process, 'message');
const server = createServer((_request, response) => response.end(String(io.emit('match', change))));
const io = new Server(server);
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
