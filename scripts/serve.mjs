import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The strictest policy under which the library promises to work. */
export const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";

/** Serves folders on loopback, as if they were one. The first that has a file wins. */
export async function serve(folders, { port = 0, headers = {} } = {}) {
  const handlers = folders.map((folder) => sirv(folder, { dev: true }));
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const tryFrom = (index) => {
      if (index < handlers.length) handlers[index](request, response, () => tryFrom(index + 1));
      else response.writeHead(request.url === '/favicon.ico' ? 204 : 404).end();
    };
    tryFrom(0);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    server,
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
