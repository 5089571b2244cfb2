// Makes the pictures of the README and the manual, from the built library.
// `npm run screenshot -- gauge cluster` makes only the named ones.
import { readFileSync } from 'node:fs';
import { launchChrome } from './browser.mjs';
import { examplesIn } from './doc-examples.mjs';
import { startDemo } from './plant/demo-server.mjs';
import { serve } from './serve.mjs';
import { photographSheet, SHEETS } from './symbol-sheet.mjs';

/**
 * The picture at the top of each page, made from the manual's own examples.
 * - `examples`: each is a page, for its first example, or `page#Heading`. By default, the page itself.
 * - `seconds`: how far the clock is stepped first.
 * - `style`: CSS that arranges the examples.
 * - `act`: what an operator does just before the picture is taken.
 */
const PAGES = {
  instruments: {
    examples: ['instruments', 'instruments#Tanks', 'instruments#Compasses'],
    style:
      'main { max-width: 700px; justify-content: center } cgi-card > * { vertical-align: middle }',
  },
  gauge: { examples: ['gauge', 'gauge#Further pointers'] },
  symbols: { examples: ['symbols#Process symbols', 'symbols#Marks', 'symbols#Lamps'] },
  charts: {
    examples: [
      'charts#Totals by hour, shift or day',
      'charts#Pareto charts',
      'charts#Curves and an operating point',
      'charts#Donuts',
      'charts#Timelines',
    ],
    seconds: 1500,
    style: `main { max-width: 900px } cgi-chart { width: 430px; height: 250px }
      #downtime { display: none } [type=timeline] { width: 884px; height: 150px }`,
  },
  pipes: { examples: ['pipes', 'pipes#Ducts, wires and signal lines'] },
  trends: { seconds: 127, style: 'cgi-trend { width: 760px }' },
  controls: {
    // The page's first example needs a broker, so the slider comes from the simulator's.
    examples: [
      'tags#The simulator',
      'controls#Switches and selects',
      'controls#Numbers and text',
      'controls#Disabled and locked',
    ],
    style: `main { max-width: 780px; align-items: start }
      cgi-gauge { display: none } cgi-operator { display: contents }`,
    act: (page) => page.getByRole('slider').click({ position: { x: 180, y: 20 } }),
  },
  faceplates: {
    examples: ['faceplates', 'faceplates#A PID loop'],
    style: `main { align-items: start; gap: 40px } cgi-motor-faceplate, cgi-pid-faceplate { width: 360px }
      cgi-operator { display: contents }`,
  },
  keyboard: {
    examples: ['touch#Panels with no keyboard'],
    style: 'main { width: 760px; height: 380px; align-items: start }',
    act: (page) => page.getByRole('textbox', { name: 'Charge' }).click(),
  },
  recipes: {
    style: 'cgi-recipe { width: 900px }',
    async act(page) {
      const file = 'name,value\nTemperature,65.5\nRest,45\nStirrer,Fast\nSparge,On';
      await page.locator('cgi-recipe').evaluate((recipe, text) => recipe.load(text), file);
      await page.getByRole('button', { name: 'Review' }).click({ force: true });
    },
  },
  alarms: {
    style: 'cgi-alarm-banner, cgi-alarm-list { width: 820px } cgi-alarm-list { height: 330px }',
  },
  tables: {
    examples: ['tables', 'tables#Key figures', 'tables#Step sequences', 'tables#Alarm counts'],
    style: `main { background: #e7eaee } cgi-table, cgi-steps { width: 820px } cgi-table { height: 400px }
      nav { order: -1; width: 100% } nav button { padding: 8px 12px; font: inherit }`,
  },
  languages: {
    examples: ['languages#Six languages side by side'],
    style: 'main { max-width: 900px } cgi-card { width: 280px }',
  },
  svg: {},
  video: { act: (page) => page.waitForSelector('cgi-video:state(playing)', { state: 'attached' }) },
  scenes: {},
  '3d': { examples: ['3d', '3d#Lights'], seconds: 17, style: 'cgi-scene { width: 360px }' },
  models: {},
  particles: {},
  'writing-an-instrument': {
    examples: ['writing-an-instrument', 'writing-an-instrument#A layout of your own'],
  },
  'writing-a-symbol': { style: 'my-blower { width: 150px }' },
  'writing-a-control': {},
  panels: {},
};

/** The README's pictures: the dashboards as `npm start` serves them, in real time. */
const DASHBOARDS = {
  async cluster(page, url, path) {
    await page.goto(`${url}cluster.html`);
    await page.getByRole('radio', { name: 'Left' }).click();
    await page.waitForTimeout(3000);
    await page.locator('.cluster').screenshot({ path });
  },

  async dairy(page, url, path) {
    await page.setViewportSize({ width: 1024, height: 600 });
    await page.goto(`${url}dairy.html`);
    await page.getByRole('navigation').getByRole('button', { name: 'Pasteurizer' }).click();
    await page.waitForTimeout(3000);
    await page.screenshot({ path });
  },

  async 'robot-cell'(page, url, path) {
    await page.goto(`${url}robot.html`);
    await page.waitForTimeout(2000);
    await page.getByRole('radio', { name: 'Manual' }).click();
    await page.getByRole('switch').click();
    await page.getByRole('button', { name: 'Joint 2' }).click({ force: true });
    await page.waitForTimeout(4000);
    await page.screenshot({ path, clip: { x: 0, y: 0, width: 1440, height: 796 } });
  },

  async 'pump-station'(page, url, path) {
    await page.goto(url);
    // The trend needs a minute to fill.
    await page.waitForTimeout(62_000);
    await page.screenshot({ path });
  },
};

const EMPTY_PAGE = `<!doctype html><html lang="en-GB"><meta charset="utf-8">
<script type="importmap">{ "imports": { "cgi-elements": "/cgi.js" } }</script>
<style>
  main { display: inline-flex; flex-wrap: wrap; align-items: center; gap: 16px 24px; max-width: 820px; padding: 16px; font-family: system-ui }
</style>
<main></main>`;

function findExample(reference) {
  const [page, heading] = reference.split('#');
  const examples = examplesIn(readFileSync(`docs/${page}.md`, 'utf8'));
  const example = examples.find((each) => !heading || each.heading === `## ${heading}`);
  if (!example) throw new Error(`The manual has no example at ${reference}.`);
  return example;
}

/** Steps the library's clock until all that the page needs is fetched and drawn. */
async function settle(page, seconds = 0) {
  await page.evaluate(async (milliseconds) => {
    const { settled } = await import('cgi-elements');
    window.clock.advance(milliseconds);
    const frames = setInterval(() => window.clock.advance(17), 100);
    await settled();
    clearInterval(frames);
  }, seconds * 1000);
}

async function photographExamples(browser, name, path) {
  const { examples = [name], seconds = 1, style = '', act } = PAGES[name];
  const code = examples.map(findExample);
  const site = await serve(['dist', 'demo', 'stories/files']);
  const page = await browser.newPage({ locale: 'en-GB', timezoneId: 'UTC' });
  await page.clock.setFixedTime('2025-06-02T10:00:00Z');
  await page.route(site.url, (route) =>
    route.fulfill({ contentType: 'text/html', body: EMPTY_PAGE }),
  );
  await page.goto(site.url);
  await page.addStyleTag({ content: `${code.map(({ css }) => css).join('')} ${style}` });

  await page.evaluate(async (code) => {
    const { ManualClock, setClock } = await import('cgi-elements');
    window.clock = new ManualClock();
    setClock(window.clock);
    window.mistakes = [];
    addEventListener('cgi-error', ({ detail }) => window.mistakes.push(detail.message));
    document.querySelector('main').innerHTML = code.map(({ html }) => html).join('');

    // An example may await `settled()`, which needs frames.
    const frames = setInterval(() => window.clock.advance(17), 100);
    for (const { js } of code)
      await import(URL.createObjectURL(new Blob([js], { type: 'text/javascript' })));
    clearInterval(frames);
  }, code);

  await page.waitForLoadState('networkidle');
  await settle(page);
  await settle(page, seconds);
  await act?.(page);
  await settle(page);

  const mistakes = await page.evaluate(() => window.mistakes);
  if (mistakes.length) throw new Error(`${name}: ${mistakes.join('\n')}`);
  await page.locator('main').screenshot({ path });
  await page.close();
  site.close();
}

async function photographDashboard(browser, name, path) {
  const demo = await startDemo();
  const page = await browser.newPage({ viewport: { width: 1440, height: 880 }, locale: 'en-GB' });
  await DASHBOARDS[name](page, demo.url, path);
  await page.close();
  await demo.close();
}

const known = [...Object.keys(PAGES), ...Object.keys(DASHBOARDS), ...Object.keys(SHEETS)];
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no picture "${unknown}". Choose from: ${known.join(', ')}.`);

// Subpixel text has coloured fringes, which look wrong on other screens and make the files larger.
const browser = await launchChrome(['--disable-lcd-text']);
for (const name of names) {
  const isDashboard = name in DASHBOARDS;
  const path = isDashboard ? `docs/${name}.png` : `docs/pictures/${name}.png`;
  if (name in SHEETS) await photographSheet(browser, name, path);
  else await (isDashboard ? photographDashboard : photographExamples)(browser, name, path);
  console.log(path);
}
await browser.close();
