import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A cable to a port on loopback. Pulled, it says nothing to either end, and like TCP it delivers all
 * that it was given once it is back, even if the sender has closed since.
 */
export async function createCable(port) {
  const sockets = new Set();
  let held;
  const carry = (deliver) => (held ? held.push(deliver) : deliver());
  const join = (from, to) => {
    sockets.add(from.setNoDelay());
    from.on('data', (data) => carry(() => to.write(data)));
    from.on('error', () => {});
    from.on('close', () => sockets.delete(from) && carry(() => to.end()));
  };
  /** Ends the connections that it carries, as a firewall may. */
  const drop = () => sockets.forEach((socket) => socket.destroy());
  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    join(near, far);
    join(far, near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: server.address().port,
    get pulled() {
      return !!held;
    },
    pull() {
      held ??= [];
    },
    plug() {
      const late = held ?? [];
      held = undefined;
      for (const deliver of late) deliver();
    },
    drop,
    close() {
      server.close();
      drop();
    },
  };
}
