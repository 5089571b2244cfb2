import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import mqtt from 'mqtt';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { eventually } from './eventually.js';
import { launchFirefox } from './firefox.js';
import { launchWebKit } from './webkit.js';

/** The dashboards as they are, but for the onlooker's script. */
const watched = mkdtempSync(join(tmpdir(), 'cgi-elements-'));
copyFileSync('test/smoke/onlooker.js', join(watched, 'onlooker.js'));
for (const name of ['index.html', 'cluster.html', 'robot.html', 'dairy.html']) {
  const page = readFileSync(join('demo', name), 'utf8');
  writeFileSync(
    join(watched, name),
    page.replace('<script', '<script src="onlooker.js"></script>$&'),
  );
}
after(() => rmSync(watched, { recursive: true }));

for (const [engine, launch] of Object.entries({ WebKit: launchWebKit, Firefox: launchFirefox })) {
  describe(`in ${engine}`, { timeout: 600_000 }, () => {
    let browser, demo, listener, commands;

    before(async () => (browser = await launch({ width: 1440, height: 1000 })));
    after(() => browser?.close());

    beforeEach(async () => {
      demo = await startDemo(0, { folders: [watched, 'demo', 'dist'] });
      commands = [];
      listener = await mqtt.connectAsync(demo.brokerUrl);
      listener.on('message', (topic, text) => commands.push(`${topic} ${JSON.parse(text).value}`));
      await listener.subscribeAsync('+/+/set/+');
    });

    afterEach(async () => {
      await browser.visit('about:blank');
      await listener.endAsync(true);
      await demo.close();
    });

    const ask = (...question) =>
      browser.evaluate((what, ...details) => window.onlooker[what](...details), ...question);

    const expectReading = (name, pattern) =>
      eventually(async () => expect(await ask('reading', name), name).to.match(pattern));

    async function expectLive(name, pattern) {
      const seen = new Set();
      await eventually(async () => {
        const text = await ask('reading', name);
        if (pattern.test(text)) seen.add(text);
        expect(seen.size, `readings of ${name}, lately "${text}"`).to.be.above(2);
      });
    }

    /** With SCREENSHOTS set to a folder, it leaves the picture there. */
    const expectDrawn = (name, canvases) =>
      eventually(async () => {
        const picture = await browser.screenshot();
        const folder = process.env.SCREENSHOTS;
        if (folder) writeFileSync(join(folder, `${name}-${engine}.png`), picture, 'base64');
        const colours = await ask('coloursOfCanvases', picture);
        expect(colours).to.have.length.of.at.least(canvases);
        expect(Math.min(...colours), `colours of each canvas: ${colours}`).to.be.above(2);
      });

    /** Clicks once, when the target has come to rest. */
    async function click(selector, name) {
      let place;
      await eventually(async () => {
        const earlier = place;
        place = await ask('middleOf', selector, name);
        expect(place, name).to.be.an('array').and.deep.equal(earlier);
      });
      await browser.click(...place);
    }

    it('the pump station shows its plant, and starts a pump from its faceplate', async () => {
      await browser.visit(demo.url);
      await expectLive('Inflow', /^[\d.]+ m³\/h$/);
      await expectReading('Pump 2', /^Stopped$/);
      await expectDrawn('pump-station', 12);
      await click('button, [role=button]', 'Pump 2');
      await click('[role=radio]', 'Run');
      await expectReading('Pump 2', /^Running$/);
      await expectDrawn('pump-faceplate', 14);
      expect(commands).to.deep.equal(['station/p2/set/mode 1']);
      expect(await ask('errors')).to.deep.equal([]);
    });

    it('the vehicle cluster shows its simulator, and changes its units', async () => {
      await browser.visit(`${demo.url}cluster.html`);
      await expectLive('Speed', /^\d+ km\/h/);
      await expectDrawn('cluster', 1);
      await click('[role=radio]', 'Imperial');
      await expectLive('Speed', /^\d+ mph/);
      expect(await ask('commands')).to.deep.equal(['units Imperial confirmed']);
      expect(await ask('errors')).to.deep.equal([]);
    });

    it('the robot cell shows its arm in 3D, and changes its mode', async () => {
      await browser.visit(`${demo.url}robot.html`);
      await expectLive('Joint 2', /^-?[\d.]+°$/);
      await expectDrawn('robot-cell', 9);
      await click('[role=radio]', 'Manual');
      await eventually(async () =>
        expect(await ask('commands')).to.deep.equal(['cell/mode Manual confirmed']),
      );
      expect(commands).to.deep.equal(['cell/arm/set/mode 0']);
      expect(await ask('errors')).to.deep.equal([]);
    });

    it('the dairy shows its pasteurizer, and stops a pump from its faceplate', async () => {
      await browser.visit(`${demo.url}dairy.html#/milk`);
      await expectLive('FIC-103', /^[\d.]+ m³\/h/);
      await expectDrawn('dairy', 1);
      await click('button, [role=button]', 'P-109');
      await click('button', 'Stop');
      await expectReading('P-109', /^Stopped/);
      expect(commands).to.deep.equal(['dairy/p109/set/command false']);
      expect(await ask('errors')).to.deep.equal([]);
    });
  });
}
