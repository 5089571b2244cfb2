// Measures a frame with 1,000 moving nodes against the same scene written in three. See docs/performance.md.
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { cpuClockOf } from './cpu-time.mjs';

const [ROUNDS, WARM_UP, FRAMES] = [5, 100, 100];
const NAMES = ['three', 'cgi-elements'];

const [site, browser] = await Promise.all([
  serve(['bench', 'dist', 'node_modules/three/build']),
  launchChrome(),
]);

async function sample(name) {
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  const devtools = await page.context().newCDPSession(page);
  const cpuTime = await cpuClockOf(browser);
  await devtools.send('Performance.enable');
  await page.goto(`${site.url}three.html`);
  await page.evaluate((contestant) => window.start(contestant), name);
  const readAfter = async (count) => {
    await page.waitForFunction((wanted) => window.frames3d >= wanted, count, {
      polling: 250,
      timeout: 120_000,
    });
    const frames = await page.evaluate(() => window.frames3d);
    const { metrics } = await devtools.send('Performance.getMetrics');
    const cpu = (await cpuTime()) / 1000;
    const metric = (wanted) => metrics.find((each) => each.name === wanted).value;
    return { frames, script: metric('ScriptDuration'), gap: metric('Timestamp'), cpu };
  };
  const before = await readAfter(WARM_UP);
  const after = await readAfter(before.frames + FRAMES);
  const [one, next] = [
    await page.screenshot(),
    await page.screenshot({ path: `bench/screenshots/3d-${name}.png` }),
  ];
  if (one.equals(next)) throw new Error(`${name} does not draw.`);
  await page.close();
  const perFrame = (key) => [
    key,
    (1000 * (after[key] - before[key])) / (after.frames - before.frames),
  ];
  return Object.fromEntries(['script', 'cpu', 'gap'].map(perFrame));
}

const samples = { three: [], 'cgi-elements': [] };
for (let round = 0; round < ROUNDS; round++)
  for (const name of NAMES) samples[name].push(await sample(name));
await browser.close();
site.close();

const median = (name, key) =>
  samples[name].map((each) => each[key]).sort((a, b) => a - b)[ROUNDS >> 1];
const row = (key) => ({
  ...Object.fromEntries(NAMES.map((name) => [name, median(name, key).toFixed(2)])),
  ratio: (median('cgi-elements', key) / median('three', key)).toFixed(2),
});
console.log('1,000 moving boxes, in ms for each frame:');
console.table({
  script: row('script'),
  'CPU of all processes': row('cpu'),
  'time between frames': row('gap'),
});
