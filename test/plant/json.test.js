import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { WebSocketServer } from 'ws';
import { afterTest, eventually, openStation } from './support.js';

const TAGS = `<cgi-tag name="speed" topic="speed" write-topic="speed" min="0" max="100"></cgi-tag>
  <cgi-tag name="temp" topic="state" path="motor.temp" write-topic="set" write-template='{"temp": $value}' no-feedback></cgi-tag>`;
const source = (type, attributes = '') =>
  `<cgi-source type="${type}" url="URL" ${attributes}>${TAGS}</cgi-source>`;
const codes = async (station) => (await station.takeErrors()).map(({ code }) => code);

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Answers pings, and hands all else on to everybody, as simple servers do. */
async function startSocketServer(onMessage = () => {}) {
  const server = createServer();
  const { clients } = new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'ping') return socket.deaf || socket.send('{"type":"pong"}');
      heard.push(message);
      onMessage(message, socket);
      say(message);
    }),
  );
  const heard = [];
  const say = (message) =>
    clients.forEach((socket) =>
      socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    );
  afterTest(() => clients.forEach((socket) => socket.terminate()));
  return { port: await listen(server), heard, say, clients };
}

async function startStreamServer(admit = () => 200, allowedHeaders = 'authorization') {
  const streams = new Set();
  const server = createServer((request, response) => {
    const cors = {
      'Access-Control-Allow-Origin': '*',
      'Access-Control-Allow-Headers': allowedHeaders,
    };
    const status = request.method === 'OPTIONS' ? 204 : admit(request);
    response.writeHead(status, { ...cors, 'Content-Type': 'text/event-stream' });
    if (status !== 200) return response.end();
    response.flushHeaders();
    streams.add(response);
  });
  const write = (text) => streams.forEach((stream) => stream.write(text));
  const say = (message) =>
    write(`data: ${typeof message === 'string' ? message : JSON.stringify(message)}\n\n`);
  return { port: await listen(server), say, write, streams };
}

for (const [type, start, scheme] of [
  ['websocket', startSocketServer, 'ws'],
  ['sse', startStreamServer, 'http'],
]) {
  describe(`JSON messages over ${type}`, { timeout: 120_000 }, () => {
    async function plant() {
      const server = await start();
      const station = await openStation(server, source(type), { scheme });
      server.say({ topic: 'speed', payload: 40 });
      await station.shows('speed', '40 good');
      return { server, station };
    }

    it('carry values, lists, paths, quality and the retained flag', async () => {
      const { server, station } = await plant();
      server.say([
        { topic: 'speed', payload: ' 12,5' },
        { topic: 'state', payload: { motor: { temp: 70 } } },
        { topic: 'other', payload: 1 },
      ]);
      await station.shows('temp', '70 good');
      server.say({ topic: 'state', payload: '{"motor":{"temp":71}}', quality: 'Uncertain' });
      await station.shows('temp', '71 uncertain');
      expect(await station.reading('speed')).to.equal('12.5 good');
      server.say({ topic: 'speed', value: 3, quality: 'bad' });
      await station.shows('speed', 'null bad');
    });

    for (const [what, message, code] of [
      ['broken', '{"topic":"speed","pay', 'bad-value'],
      ['without a topic', '{"speed":41}', 'bad-value'],
      ['oversized', { topic: 'speed', payload: '1'.padEnd(2 ** 20) }, 'limit'],
    ]) {
      it(`leave no value good after one that is ${what}`, async () => {
        const { server, station } = await plant();
        server.say(message);
        await station.shows('speed', '40 stale');
        expect(await codes(station)).to.deep.equal([code]);
        server.say({ topic: 'speed', payload: 42 });
        await station.shows('speed', '42 good');
      });
    }

    it('are stale within 10 s of a silent cable pull, and come back', async () => {
      const { server, station } = await plant();
      station.cable.pull();
      await station.advance(8000);
      expect(await station.reading('speed')).to.equal('40 stale');
      station.cable.plug();
      await station.reconnects();
      server.say({ topic: 'speed', payload: 1, retained: true });
      await station.shows('speed', '1 uncertain');
    });
  });
}

describe('a WebSocket source', { timeout: 120_000 }, () => {
  it('sends a command in a text template as a JSON string', async () => {
    const server = await startSocketServer();
    const station = await openStation(
      server,
      '<cgi-source type="websocket" url="URL"><cgi-tag name="a" write-topic="set" write-format="text" write-template="pos,$value" no-feedback></cgi-tag></cgi-source>',
    );
    await station.write('a', 30);
    expect(server.heard.at(-1)).to.deep.equal({ type: 'write', topic: 'set', payload: 'pos,30' });
  });

  it('logs in, subscribes and writes, and takes no echo for feedback', async () => {
    const server = await startSocketServer();
    const station = await openStation(server, source('websocket'), {
      credentials: [{ token: 't0p' }],
    });
    await station.begin('speed', 30);
    expect(await station.write('temp', 5)).to.deep.equal({ status: 'sent' });
    await station.sync();
    expect(server.heard).to.deep.equal([
      { type: 'login', token: 't0p' },
      { type: 'subscribe', topics: ['speed', 'state'] },
      { type: 'write', topic: 'speed', payload: 30 },
      { type: 'write', topic: 'set', payload: { temp: 5 } },
    ]);
    expect([await station.reading('speed'), (await station.audit()).length]).to.deep.equal([
      'null no-data',
      1,
    ]);
    server.say({ topic: 'speed', payload: 30 });
    await eventually(async () =>
      expect((await station.audit())[1]).to.include({ status: 'confirmed' }),
    );
  });

  it('sends nothing that was commanded while the cable was out', async () => {
    const server = await startSocketServer();
    const station = await openStation(server, source('websocket'));
    station.cable.pull();
    await station.begin('speed', 30);
    await station.advance(2000);
    station.cable.plug();
    await station.sync();
    expect(server.heard.map(({ type }) => type)).to.deep.equal(['subscribe']);
    expect((await station.audit())[0]).to.include({ status: 'refused' });
  });

  it('commands no server that streams values but has stopped listening', async () => {
    const server = await startSocketServer();
    const station = await openStation(server, source('websocket'));
    for (const socket of server.clients) socket.deaf = true;
    await station.begin('speed', 30);
    server.say({ topic: 'speed', payload: 1 });
    await station.shows('speed', '1 good');
    await station.page.evaluate(() => window.station.clock.advance(8000));
    expect([(await station.audit())[0].status, await station.reading('speed')]).to.deep.equal([
      'refused',
      '1 stale',
    ]);
  });

  it("shows the server's reason for a refusal, without the secret in it", async () => {
    const server = await startSocketServer(({ token }, socket) =>
      socket.close(1008, `${token} has expired`),
    );
    const station = await openStation(server, source('websocket'), {
      credentials: [{ token: 't0p' }],
      wait: false,
    });
    await station.is('offline');
    expect((await station.status()).reason).to.equal(
      'The server closed the connection: … has expired.',
    );
    expect(await codes(station)).to.deep.equal(['refused']);
    expect(station.logs.join()).not.to.include('t0p');
  });
});

describe('an event stream', { timeout: 120_000 }, () => {
  it("takes an event's name as its topic, and ignores one that no tag reads", async () => {
    const server = await startStreamServer();
    const station = await openStation(server, source('sse'), { scheme: 'http' });
    server.write('event: speed\ndata: 12\n\nevent: ping\ndata: still here\n\n');
    server.write('event: state\ndata: {"motor":\ndata: {"temp":3}}\n\n');
    server.write('event: update\ndata: {"topic":"speed","payload":13}\n\n');
    await station.shows('speed', '13 good');
    expect(await station.history('speed')).to.deep.equal(['12 good', '13 good']);
    expect([await station.reading('temp'), (await station.status()).state]).to.deep.equal([
      '3 good',
      'online',
    ]);
  });

  for (const [allowed, resumedAt] of [
    ['last-event-id', 'é-7'],
    ['', undefined],
  ]) {
    it(`waits as retry says, and resumes at ${resumedAt} if CORS allows "${allowed}"`, async () => {
      const ids = [];
      const admit = ({ headers }) => {
        const id = headers['last-event-id'];
        ids.push(id && Buffer.from(id, 'latin1').toString());
        return 200;
      };
      const server = await startStreamServer(admit, allowed);
      const station = await openStation(server, source('sse'), { scheme: 'http' });
      server.write('retry: 30000\nid: é-7\nevent: speed\ndata: 1\n\nevent: speed\ndata: 2\n\n');
      await station.shows('speed', '2 good');
      for (const stream of server.streams) stream.end();
      await station.is('offline');
      await station.advance(29_000);
      expect(ids).to.have.length(1);
      await station.advance(1000);
      await station.is('online');
      expect(ids).to.deep.equal([undefined, resumedAt]);
    });
  }

  it('does not connect again after status 204, and says so', async () => {
    let requests = 0;
    const server = await startStreamServer(() => (requests++, 204));
    const station = await openStation(server, source('sse'), { scheme: 'http', wait: false });
    await station.is('offline');
    await station.advance(60_000);
    expect((await station.status()).reason).to.include('not to connect again');
    expect(requests).to.equal(1);
  });

  it('is kept alive by comments, and takes no command', async () => {
    const server = await startStreamServer();
    const station = await openStation(server, source('sse'), { scheme: 'http' });
    for (let beat = 0; beat < 4; beat++) {
      server.write(`:\n\ndata: {"topic":"speed","payload":${beat}}\n\n`);
      await station.shows('speed', `${beat} good`);
      await station.advance(5000);
    }
    expect(server.streams.size).to.equal(1);
    expect(await station.write('speed', 1)).to.deep.equal({
      status: 'refused',
      reason: 'The source is read-only.',
    });
  });

  it('shows a refused login, and tries the next token', async () => {
    const server = await startStreamServer(({ headers }) =>
      headers.authorization === 'Bearer new' ? 200 : 401,
    );
    const credentials = [{ token: 'old' }, { token: 'new' }];
    const station = await openStation(server, source('sse'), {
      scheme: 'http',
      credentials,
      wait: false,
    });
    await station.is('offline');
    expect((await station.status()).reason).to.equal('The server answers with status 401.');
    await station.reconnects();
    expect(await codes(station)).to.deep.equal(['refused']);
  });
});
