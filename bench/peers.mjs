// Measures CPU time per frame, summed over all browser processes. See docs/performance.md.
import { mkdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { COLUMNS, contestants, COUNT, SIZE } from './contestants.js';

const PEER = 'canvas-gauges';
const WORKLOADS = { 'all change': 1, 'a tenth change': 10 };
const { values: options } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, seconds: { type: 'string', default: '3' } },
});

const server = await serve(['bench', 'dist', 'node_modules/canvas-gauges']);
const browser = await launchChrome();
const devtools = await browser.newBrowserCDPSession();
mkdirSync('bench/screenshots', { recursive: true });

async function cpuMilliseconds() {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Screenshots of the first and the last gauge. */
async function corners(page) {
  const last = { x: (COLUMNS - 1) * SIZE, y: (COUNT / COLUMNS - 1) * SIZE };
  const shoot = (at) => page.screenshot({ clip: { ...at, width: SIZE, height: SIZE } });
  return [await shoot({ x: 0, y: 0 }), await shoot(last)];
}

async function measure(name, every) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const play = (milliseconds) =>
    page.evaluate((args) => window.play(...args), [milliseconds, every]);
  await page.goto(server.url);
  await page.evaluate((contestant) => window.start(contestant), name);
  const before = await corners(page);
  await play(3000);
  const started = await cpuMilliseconds();
  const frames = await play(1000 * Number(options.seconds));
  const spent = (await cpuMilliseconds()) - started;
  const after = await corners(page);
  if (before.some((shot, i) => shot.equals(after[i]))) throw new Error(`${name} is not drawing.`);
  await page.screenshot({ path: `bench/screenshots/${name}.png` });
  await page.close();
  return spent / frames;
}

const samples = {};
for (let round = 0; round < Number(options.rounds); round++) {
  for (const [workload, every] of Object.entries(WORKLOADS)) {
    for (const name of Object.keys(contestants)) {
      ((samples[name] ??= {})[workload] ??= []).push(await measure(name, every));
    }
  }
}
console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`);
await browser.close();
server.close();

const median = (name, workload) => {
  const sorted = samples[name][workload].toSorted((a, b) => a - b);
  return sorted[sorted.length >> 1];
};
const table = {};
for (const name of Object.keys(contestants)) {
  for (const workload of Object.keys(WORKLOADS)) {
    const ratio = median(PEER, workload) / median(name, workload);
    (table[name] ??= {})[workload] =
      `${median(name, workload).toFixed(1)} ms (${ratio.toFixed(2)}x)`;
    if (name !== PEER && WORKLOADS[workload] === 1 && ratio <= 1) process.exitCode = 1;
  }
}
console.log(`CPU per frame for ${COUNT} gauges, and how many times less than ${PEER}:`);
console.table(table);
if (process.exitCode) console.error(`With all changing, not all of ours cost less than ${PEER}.`);
