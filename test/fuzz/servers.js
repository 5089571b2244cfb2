import { gzipSync } from 'node:zlib';
import { WebSocketServer } from 'ws';
import { attachBroker } from '../../scripts/plant/broker.mjs';
import { serve, STRICT_POLICY } from '../../scripts/serve.mjs';
import { compressed } from './inputs/payloads.js';

const jsonOfSize = (size) => `{"topic":"a","payload":"${'1'.repeat(size - 26)}"}`;

/** GZIP members may follow each other, which makes a gigabyte quick to build. */
function inflatingTo(size) {
  const megabyte = gzipSync(Buffer.alloc(2 ** 20));
  return Buffer.from(
    compressed(Buffer.concat(Array(size / 2 ** 20).fill(megabyte)), (body) => body),
  );
}

/** The site with the fuzzed page, and servers that send a message of the size that they are asked for. */
export async function startServers() {
  const [mqtt, json, files] = [await serve([]), await serve([]), await serve([])];
  const broker = await attachBroker(mqtt.server, {
    authorizeSubscribe(client, subscription, allow) {
      allow(null, subscription);
      const [, size] = /large\D*(\d+)/.exec(subscription.topic) ?? [];
      if (!size || subscription.topic.endsWith('+')) return;
      const topic = subscription.topic.replace('+', 'NBIRTH');
      const payload = topic.includes('packed')
        ? inflatingTo(size)
        : Buffer.alloc(Number(size), '1');
      client.publish({ topic, payload, qos: 0 }, () => {});
    },
  });
  new WebSocketServer({ server: json.server }).on('connection', (socket, { url }) => {
    socket.on('error', () => {});
    socket.on('message', (message) =>
      socket.send(message.includes('"subscribe"') ? jsonOfSize(url.slice(1)) : '{"type":"pong"}'),
    );
  });
  files.server.removeAllListeners('request').on('request', ({ url }, response) => {
    const [, kind, size] = url.split('/');
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (kind === 'events') {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' });
      return response.write(`data: ${jsonOfSize(size)}\n\n`);
    }
    if (kind === 'file') response.setHeader('Content-Length', size);
    // As fast as it is read, so that a file can be of any size.
    let left = Number(size);
    const send = () => {
      const chunk = Buffer.alloc(Math.min(left, 2 ** 20), ' ');
      if ((left -= chunk.length)) response.write(chunk, (error) => error || setImmediate(send));
      else response.end(chunk);
    };
    send();
  });
  const urls = {
    mqtt: mqtt.url.replace('http', 'ws'),
    websocket: json.url.replace('http', 'ws'),
    files: files.url,
  };
  // Whatever address a fuzzer makes up, the page can reach only these.
  const policy = `${STRICT_POLICY}; connect-src 'self' ${Object.values(urls).join(' ')}`;
  // The helpers in test/browser import from dist/lib by its path in the project.
  const site = await serve(['test/fuzz/page', 'test/fuzz/inputs', 'test/browser', 'dist', '.'], {
    headers: { 'Content-Security-Policy': policy },
  });
  return {
    ...urls,
    site: site.url,
    async close() {
      await broker.close();
      for (const server of [site, mqtt, json, files]) server.close();
    },
  };
}
