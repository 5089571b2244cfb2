import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { attachBroker } from '../../scripts/plant/broker.mjs';

/** `npm run test:plant` uses the embedded broker, and with BROKER=mosquitto, that one. */
export const MOSQUITTO = process.env.BROKER === 'mosquitto';

/** On a guarded broker, these may log in. `viewer` may publish nothing, and nobody read `secret`. */
export const USERS = { device: 'pw-device', operator: 'pw-4f9a1c', viewer: 'pw-77b2e0' };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function embedded(port, { guarded, hooks }) {
  const server = createServer();
  const guards = {
    authenticate(client, username, password, done) {
      client.username = username;
      done(null, !!username && USERS[username] === `${password}`);
    },
    authorizeSubscribe: (_, request, done) =>
      done(null, request.topic === 'secret' ? null : request),
    authorizePublish: (client, _, done) =>
      done(client?.username === 'viewer' ? new Error('No') : null),
  };
  const broker = await attachBroker(server, guarded ? guards : hooks);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return async () => {
    await broker.close();
    await once(server.close(), 'close');
  };
}

/** Runs mosquitto in a folder that has `mosquitto.conf`. Gives a function that kills it. */
export async function runMosquitto(folder) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('mosquitto', ['-c', 'mosquitto.conf'], { cwd: folder, env });
  const closed = once(child, 'close');
  let log = '';
  const running = new Promise((resolve) =>
    child.stderr.on('data', (data) => / running/.test((log += data)) && resolve()),
  );
  await Promise.race([running, closed.then(() => Promise.reject(new Error(log)))]);
  return async () => {
    child.kill('SIGKILL');
    await closed;
  };
}

/** Only the dynamic security plugin refuses a subscription. An ACL file grants it, and sends nothing. */
function guard(folder) {
  const plugin = execFileSync('dpkg', ['-L', 'mosquitto'], { encoding: 'utf8' }).match(
    /.*dynamic_security\.so/,
  )[0];
  const clients = Object.entries(USERS).map(([username, password]) => {
    const file = join(folder, `${username}.json`);
    execFileSync('mosquitto_ctrl', ['dynsec', 'init', file, username, password]);
    const [client] = JSON.parse(readFileSync(file, 'utf8')).clients;
    return { ...client, roles: [{ rolename: username === 'viewer' ? 'viewer' : 'all' }] };
  });
  const secret = { acltype: 'subscribeLiteral', topic: 'secret', allow: false };
  const roles = [
    { rolename: 'all', acls: [secret] },
    { rolename: 'viewer', acls: [{ acltype: 'publishClientSend', topic: '#', allow: false }] },
  ];
  const defaultACLAccess = {
    publishClientSend: true,
    publishClientReceive: true,
    subscribe: true,
    unsubscribe: true,
  };
  writeFileSync(
    join(folder, 'security.json'),
    JSON.stringify({ clients, roles, defaultACLAccess }),
  );
  return `plugin ${plugin}\nplugin_opt_config_file security.json`;
}

async function mosquitto(port, { guarded, lines = [] }) {
  const folder = mkdtempSync(join(tmpdir(), 'cgi-mosquitto-'));
  const settings = [
    `user ${userInfo().username}`,
    guarded ? guard(folder) : 'allow_anonymous true',
    ...lines,
    // It won't start with WebSocket listeners alone.
    `listener ${await freePort()} 127.0.0.1`,
    `listener ${port} 127.0.0.1`,
    'protocol websockets',
    'socket_domain ipv4',
  ];
  writeFileSync(join(folder, 'mosquitto.conf'), `${settings.join('\n')}\n`);
  const kill = await runMosquitto(folder);
  return async () => {
    await kill();
    rmSync(folder, { recursive: true });
  };
}

/**
 * A real broker on loopback, which can be stopped and started again on the same port. `hooks` are for
 * the embedded one, and `lines` for the configuration of mosquitto.
 */
export async function createBroker(options = {}) {
  const port = await freePort();
  let stop;
  const broker = {
    port,
    async start() {
      stop = await (MOSQUITTO ? mosquitto : embedded)(port, options);
    },
    async stop() {
      await stop?.();
      stop = undefined;
    },
  };
  await broker.start();
  return broker;
}
