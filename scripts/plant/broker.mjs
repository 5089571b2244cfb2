import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';

/** Runs an MQTT broker on an HTTP server's WebSocket upgrades. `hooks` are those of aedes. */
export async function attachBroker(server, { verifyClient, ...hooks } = {}) {
  const broker = await Aedes.createBroker(hooks);
  const sockets = new WebSocketServer({ server, verifyClient });
  const pages = new WeakSet();
  sockets.on('connection', (socket, request) => {
    if (request.headers.origin) pages.add(socket);
    broker.handle(createWebSocketStream(socket), request);
  });
  return {
    /** Ends the connections of browsers, and leaves those of devices. */
    dropPages() {
      for (const socket of sockets.clients) if (pages.has(socket)) socket.terminate();
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      return new Promise((resolve) => broker.close(resolve));
    },
  };
}
