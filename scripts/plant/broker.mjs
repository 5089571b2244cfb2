import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';

/** Runs an MQTT broker on an HTTP server's WebSocket upgrades. `hooks` are those of aedes. */
export async function attachBroker(server, { verifyClient, ...hooks } = {}) {
  const broker = await Aedes.createBroker(hooks);
  const sockets = new WebSocketServer({ server, verifyClient });
  sockets.on('connection', (socket, request) =>
    broker.handle(createWebSocketStream(socket), request),
  );
  return {
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
      return new Promise((resolve) => broker.close(resolve));
    },
  };
}
