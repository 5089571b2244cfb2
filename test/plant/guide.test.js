import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { freePort, MOSQUITTO, runMosquitto } from './brokers.js';
import { afterTest, eventually, openStation, startDevice } from './support.js';

const [CONF, ACL] = [
  ...readFileSync('docs/live-data.md', 'utf8').matchAll(/```text\n(.*?)```/gs),
].map(([, text]) => text);

/** The guide's own files, on loopback, with a certificate and users made for the test. */
async function startSecureBroker() {
  const folder = mkdtempSync(join(tmpdir(), 'cgi-guide-'));
  afterTest(() => rmSync(folder, { recursive: true }));
  const run = (command) =>
    execFileSync(command.split(' ')[0], command.split(' ').slice(1), {
      cwd: folder,
      stdio: 'pipe',
    });
  const port = await freePort();
  const conf = CONF.replace('8883', `${await freePort()} 127.0.0.1`).replace(
    '9001',
    `${port} 127.0.0.1\nsocket_domain ipv4`,
  );
  const files = {
    'mosquitto.conf': `user ${userInfo().username}\n${conf}`,
    acl: ACL,
    passwords: '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  run(
    'openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt',
  );
  for (const user of ['viewer', 'operator', 'pump1'])
    run(`mosquitto_passwd -b passwords ${user} pw-${user}`);
  afterTest(await runMosquitto(folder));
  return { port, ca: readFileSync(join(folder, 'server.crt')) };
}

describe(
  "the guide's mosquitto set-up",
  { skip: !MOSQUITTO && 'needs BROKER=mosquitto', timeout: 60_000 },
  () => {
    it('lets an operator command over TLS, and a viewer only watch', async () => {
      const broker = await startSecureBroker();
      const pump = await startDevice(broker, {
        protocol: 'wss',
        ca: broker.ca,
        username: 'pump1',
        password: 'pw-pump1',
        listen: 'plant/p1/+/set',
      });
      await pump.say('plant/p1/state', '40', true);
      await pump.say('plant/p1/status', 'online', true);
      const markup = `<cgi-source type="mqtt" url="URL" version="5" qos="1" status-topic="plant/p1/status">
      <cgi-tag name="speed" topic="plant/p1/state" write-topic="plant/p1/speed/set" no-feedback></cgi-tag></cgi-source>`;
      const open = (username) =>
        openStation(broker, markup, {
          scheme: 'wss',
          credentials: [{ username, password: `pw-${username}` }],
          context: { ignoreHTTPSErrors: true },
        });
      const [viewer, operator] = [await open('viewer'), await open('operator')];
      await viewer.shows('speed', '40 good');
      await operator.shows('speed', '40 good');
      expect((await viewer.write('speed', 1)).reason).to.include('Not authorized');
      expect(await viewer.takeErrors()).to.have.length(1);
      expect(await operator.write('speed', 2)).to.deep.equal({ status: 'sent' });
      await eventually(() => expect(pump.commands).to.deep.equal(['plant/p1/speed/set 2']));
    });
  },
);
