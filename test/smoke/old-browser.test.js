import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from 'chai';
import mqtt from 'mqtt';
import { rollup } from 'rollup';
import { plugins } from '../../rollup.config.mjs';
import { launchChrome } from '../../scripts/browser.mjs';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { eventually } from './eventually.js';
import { launchQt } from './qt.js';

const SIZE = { width: 1440, height: 2100 };
const WORDS = 'Browser too old';
const WIDGETS = '[label]:not(cgi-card):not([label="Gauge in a scene"])';
const INSTRUMENTS = `cgi-gauge, cgi-compass, cgi-tank, cgi-bar, cgi-readout, cgi-sparkline, cgi-lamp,
  cgi-pump, cgi-valve, cgi-motor, cgi-fan, cgi-compressor, cgi-agitator, cgi-damper, cgi-vessel,
  cgi-heat-exchanger, cgi-heater, cgi-cooler, cgi-filter, cgi-separator, cgi-conveyor, cgi-flow-meter,
  cgi-bubble, cgi-breaker, cgi-disconnector, cgi-transformer, cgi-generator, cgi-battery,
  cgi-busbar, cgi-pipe, cgi-wire, cgi-video, cgi-scene`;
const NOT_WIDGETS =
  /^cgi-(source|tag|tags|grid|tag-group|alarm|operator|block|component|property|location|words|labels|translate|keyboard|card|view)$/;

/** Physics has no elements, and the others have no code or no DOM. */
const ENTRIES = readdirSync('src/entries')
  .map((file) => file.replace('.ts', ''))
  .filter((name) => !['physics', 'three', 'core'].includes(name));

const built = mkdtempSync(join(tmpdir(), 'cgi-elements-'));
let demo, device, commands;

/** Bundles the entries as a user would, but for the code that is fetched on first use. */
async function bundleEntries() {
  const bundle = await rollup({
    input: Object.fromEntries(ENTRIES.map((name) => [name, `dist/lib/entries/${name}.js`])),
    plugins: [{ name: 'eager-only', resolveDynamicImport: () => false }, ...plugins],
  });
  await bundle.write({ dir: join(built, 'entries'), format: 'es' });
}

/** An empty page, and the dashboards as they are but for the observer's script. */
function writePages() {
  const observer = '<script src="observer.js"></script>';
  writeFileSync(join(built, 'empty.html'), `<!doctype html>${observer}<body></body>`);
  for (const name of ['index.html', 'cluster.html', 'robot.html'])
    writeFileSync(
      join(built, name),
      readFileSync(join('demo', name), 'utf8').replace('<script', `${observer}$&`),
    );
}

before(async () => {
  await bundleEntries();
  writePages();
  demo = await startDemo(0, { folders: [built, 'test/smoke/old-browser', 'demo', 'dist'] });
  device = await mqtt.connectAsync(demo.brokerUrl);
  device.on('message', (topic) => commands.push(topic));
  await device.subscribeAsync('set/+');
  await device.publishAsync('alarms', '1', { qos: 1, retain: true });
});

after(async () => {
  await device.endAsync(true);
  await demo.close();
  rmSync(built, { recursive: true });
});

/** What a test does with a page, given a function that speaks the DevTools protocol to it. */
function drive(send) {
  async function evaluate(task, ...args) {
    const { result, exceptionDetails } = await send('Runtime.evaluate', {
      expression: `(${task})(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }
  const ask = (...question) =>
    evaluate((what, ...details) => window.observer[what](...details), ...question);
  let visits = 0;
  return {
    send,
    evaluate,
    ask,
    async visit(page) {
      const url = `${demo.url}${page}?${++visits}`;
      await send('Page.navigate', { url });
      await eventually(async () =>
        expect(await evaluate(() => document.readyState + location.href)).to.equal(
          `complete${url}`,
        ),
      );
    },
    /** Clicks near the right end, which is where an alarm banner has its button. */
    async click(selector) {
      const [{ box }] = await ask('look', selector);
      const place = {
        x: box.right - 40,
        y: box.top + Math.min(22, box.height / 2),
        button: 'left',
        clickCount: 1,
      };
      for (const type of ['mousePressed', 'mouseReleased'])
        await send('Input.dispatchMouseEvent', { type, ...place });
    },
    /** With SCREENSHOTS set to a folder, it leaves the picture there. */
    async screenshot(name) {
      const { data } = await send('Page.captureScreenshot');
      const folder = process.env.SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name}.png`), data, 'base64');
      return data;
    },
  };
}

/** Uses a control, two actions, an alarm and a script. Gives the outcome of the script's command. */
async function commandByEveryRoute(page) {
  commands = [];
  for (const target of ['cgi-button', 'cgi-scene', 'button', 'cgi-alarm-banner'])
    await page.click(target);
  return page.evaluate(async () => (await import('/cgi.js')).tags.write('script', 1));
}

const textsOf = ({ texts }) => texts.map(({ text }) => text);

const sizesOf = (widgets) =>
  Object.fromEntries(
    widgets
      .filter(({ name }) => !/Tiny|in a scene|^cgi-/.test(name))
      .map(({ name, box }) => [name, [box.width, box.height].map(Math.round)]),
  );

/** The words are whole, inside the widget's box, large enough, and stand out on the screen. */
async function expectLegible(page, widgets, picture, { dark } = {}) {
  const notices = widgets.map(({ name, box, texts }) => {
    const words = texts.find(({ text }) => text === WORDS);
    expect(words, `the words in ${name}`).to.exist;
    expect(words.fontSize, name).to.be.at.least(11);
    for (const side of ['left', 'right'])
      expect(words.box[side], name).to.be.within(box.left, box.right);
    for (const side of ['top', 'bottom'])
      expect(words.box[side], name).to.be.within(box.top, box.bottom);
    return words.box;
  });
  const screenshot = await page.screenshot(picture);
  for (const [i, [low, high]] of (await page.ask('luminances', screenshot, notices)).entries())
    expect((high + 0.05) / (low + 0.05), `contrast in ${widgets[i].name}`).to.be.above(4.5);
  if (dark === undefined) return;
  const { x, y } = widgets[0].box;
  const corner = { x: x + 8, y: y + 8, width: 4, height: 4 };
  const [[background]] = await page.ask('luminances', screenshot, [corner]);
  expect(background < 0.1, 'the background is dark').to.equal(dark);
}

/** The sizes of the instruments where they work. */
let usualSizes;

describe('in Chromium, which is new enough', { timeout: 120_000 }, () => {
  let browser, page;

  before(async () => {
    browser = await launchChrome();
    const tab = await browser.newPage({ viewport: SIZE });
    const session = await tab.context().newCDPSession(tab);
    page = drive((method, params) => session.send(method, params));
    await page.visit('widgets.html');
    await page.evaluate(async () => (await import('/cgi.js')).settled());
    usualSizes = sizesOf(await page.ask('look', INSTRUMENTS));
  });
  after(() => browser?.close());

  it('no widget says that the browser is too old', async () => {
    const [body] = await page.ask('look', 'body');
    expect(textsOf(body)).to.include('Switch').and.not.include(WORDS);
  });

  it('each route sends its command', async () => {
    await page.visit('commands.html');
    await eventually(async () => {
      const [body] = await page.ask('look', 'body');
      expect(textsOf(body)).to.include.members(['Acknowledge', 'Start']);
    });
    // A banner takes no touch on an alarm that has only just come.
    await pause(1000);
    expect(await commandByEveryRoute(page)).to.include({ status: 'sent' });
    await eventually(() =>
      expect(commands).to.have.members(
        ['control', 'scene', 'html', 'alarm', 'script'].map((route) => `set/${route}`),
      ),
    );
  });
});

for (const [version, binding] of [
  ['6.4', 'PyQt6'],
  ['5.15', 'PyQt5'],
]) {
  describe(`in Qt WebEngine ${version}`, { timeout: 120_000 }, () => {
    let qt, page;

    before(async () => {
      qt = await launchQt(binding, SIZE);
      page = drive(qt.send);
    });
    after(() => qt?.close());
    afterEach(async () => expect(await page.ask('errors')).to.deep.equal([]));

    for (const theme of ['light', 'dark']) {
      it(`every widget says legibly that the browser is too old, on a ${theme} page`, async () => {
        await page.visit('widgets.html');
        await page.evaluate((name) => (document.documentElement.className = `cgi-${name}`), theme);
        const widgets = await page.ask('look', WIDGETS);
        await expectLegible(page, widgets, `widgets-${theme}-qt${version}`, {
          // Qt 5.15 has no dark system colours, so there the box is light on any page.
          dark: theme === 'dark' && version !== '5.15',
        });
      });
    }

    it('shows no value and no closed view, and tells a screen reader the same', async () => {
      await page.visit('widgets.html');
      const widgets = await page.ask('look', WIDGETS);
      const [body] = await page.ask('look', 'body');
      const labels = textsOf(body).filter((text) => text !== WORDS);
      expect(['Card', ...widgets.map(({ name }) => name)]).to.include.members(labels);
      expect(labels).to.include.members(['Gauge', 'Button', 'Card']);
      const { nodes } = await page.send('Accessibility.getFullAXTree');
      const spoken = nodes
        .filter(({ ignored, role }) => !ignored && /^(static)?text$/i.test(role.value))
        .map(({ name }) => name.value);
      expect(spoken).to.have.members(textsOf(body));
      expect(spoken.filter((text) => text === WORDS)).to.have.length(widgets.length);
    });

    it('an instrument keeps the box that it has where it works', async () => {
      await page.visit('widgets.html');
      expect(sizesOf(await page.ask('look', INSTRUMENTS))).to.deep.equal(usualSizes);
    });

    it('no route sends a command', async () => {
      await page.visit('commands.html');
      const refusal = { status: 'refused', reason: 'The browser is too old.' };
      expect(await commandByEveryRoute(page)).to.deep.equal(refusal);
      const script = await page.evaluate(async () => {
        const { tags, settled } = await import('/cgi.js');
        let sent = false;
        tags.declare('own', { remote: true, send: () => (sent = true) });
        const outcome = await tags.write('own', 1);
        await settled();
        return { outcome, sent, quality: tags.get('trip').quality };
      });
      expect(script).to.deep.equal({ outcome: refusal, sent: false, quality: 'no-data' });
      // Time for a command to arrive, and then one of our own, which shows that the device listens.
      await pause(1000);
      await device.publishAsync('set/end', '');
      await eventually(() => expect(commands).to.include('set/end'));
      expect(commands).to.deep.equal(['set/end']);
      const senders = await page.ask('look', 'cgi-button, cgi-scene, button, cgi-alarm-banner');
      await expectLegible(page, senders, `commands-qt${version}`);
    });

    it('tells the author once, with the versions of the README', async () => {
      await page.visit('widgets.html');
      const table = readFileSync('README.md', 'utf8');
      const oldest = ['Chromium', 'Firefox', 'Safari'].map(
        (name) => `${name} ${table.match(new RegExp(`^\\| ${name}.*?\\| ([\\d.]+)`, 'm'))[1]}`,
      );
      await eventually(async () => expect(await page.ask('reports')).not.to.be.empty);
      const reports = await page.ask('reports');
      expect(reports.map(({ code }) => code)).to.deep.equal(['old-browser']);
      expect(reports[0].message).to.include(oldest.join(', '));
    });

    it('follows a script that translates the words, adds a widget and names it', async () => {
      await page.visit('widgets.html');
      await page.evaluate(async (words) => {
        document.documentElement.lang = 'de';
        (await import('/cgi.js')).defineWords('de', { [words]: 'Browser zu alt' });
        const added = document.body.appendChild(document.createElement('cgi-tank'));
        added.setAttribute('label', 'Becken');
      }, WORDS);
      expect((await page.ask('look', 'cgi-tank')).map(textsOf)).to.deep.equal([
        ['Tank', 'Browser zu alt'],
        ['Becken', 'Browser zu alt'],
      ]);
    });

    it('each entry loads alone, and each of its widgets says so', async () => {
      for (const entry of ENTRIES) {
        await page.visit('empty.html');
        const source = readFileSync(`src/entries/${entry}.ts`, 'utf8');
        const names = [...source.matchAll(/^define\('(.*?)'/gm)].map(([, name]) => name);
        await page.evaluate(
          async (file, wanted) => {
            await import(`/entries/${file}.js`);
            document.body.append(...wanted.map((name) => document.createElement(name)));
          },
          entry,
          names,
        );
        const saying = (await page.ask('look', 'body > *')).filter((element) =>
          textsOf(element).includes(WORDS),
        );
        expect(
          saying.map(({ name }) => name),
          entry,
        ).to.deep.equal(names.filter((name) => !NOT_WIDGETS.test(name)));
        expect(await page.ask('errors'), entry).to.deep.equal([]);
      }
    });

    for (const name of ['index', 'cluster', 'robot']) {
      it(`the scene of the dashboard ${name}.html says so`, async () => {
        await page.visit(`${name}.html`);
        const [scene] = await page.ask('look', 'cgi-scene');
        await expectLegible(page, [scene], `${name}-qt${version}`);
      });
    }
  });
}
