// Measures tags that pick their items from a gateway's lists. See docs/performance.md.
import { setTimeout as pause } from 'node:timers/promises';
import mqtt from 'mqtt';
import { launchChrome } from '../scripts/browser.mjs';
import { attachBroker } from '../scripts/plant/broker.mjs';
import { serve } from '../scripts/serve.mjs';
import { cpuClockOf } from './cpu-time.mjs';

const ITEMS_PER_SECOND = 50_000;
const SECONDS = 4;
const ROUNDS = 5;
/** Items in a list, and tags that read them. The second is what the others are compared with. */
const SIZES = [
  [100, 100],
  [1000, 1000],
  [10_000, 1000],
  [10_000, 10_000],
];

const site = await serve(['bench', 'dist']);
const broker = await attachBroker(site.server);
const device = await mqtt.connectAsync(site.url.replace('http', 'ws'));
const browser = await launchChrome();
const cpuTime = await cpuClockOf(browser);

/** A value for each item. Their order differs from one message to the next. */
function listOf(count, serial) {
  const t = Date.now();
  const values = Array.from({ length: count }, (_, position) => {
    const index = (position * 7919 + serial * 31) % count;
    const v = Number((40 + 30 * Math.sin(index + serial / 9)).toFixed(2));
    return { id: `Line.PLC.Tag${index}`, v, q: true, t };
  });
  return JSON.stringify({ timestamp: t, values });
}

async function openPage(form, [items, tags]) {
  const page = await browser.newPage();
  const topic = `gateway/${items}/${tags}`;
  await page.goto(`${site.url}gateway.html`);
  await page.evaluate((setUp) => window.start(setUp), { form, topic, count: tags });
  return { page, topic, items, tags, runs: [] };
}

/** Sends lists at a steady rate, and waits until the page has taken every value. */
async function run({ page, topic, items, tags }) {
  const arrivals = () => page.evaluate(() => window.arrivals());
  const messages = (SECONDS * ITEMS_PER_SECOND) / items;
  const expected = (await arrivals()) + messages * tags;
  const [cpu, started] = [await cpuTime(), performance.now()];
  for (let serial = 0; serial < messages; serial++) {
    device.publish(topic, listOf(items, serial));
    const wait = started + (1000 * SECONDS * (serial + 1)) / messages - performance.now();
    if (wait > 0) await pause(wait);
  }
  while ((await arrivals()) < expected) await pause(10);
  const rate = (1000 * messages * tags) / (performance.now() - started);
  return { rate, cpu: ((await cpuTime()) - cpu) / messages };
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const table = {};

for (const form of ['list-path', 'filters']) {
  const pages = [];
  for (const size of SIZES) pages.push(await openPage(form, size));
  for (const each of pages) await run(each);
  for (let round = 0; round < ROUNDS; round++)
    for (const each of pages) each.runs.push(await run(each));
  const cpuOf = ({ runs }) => median(runs.map(({ cpu }) => cpu));
  for (const each of pages) {
    table[`${form}, ${each.items} items to ${each.tags} tags`] = {
      'updates/s': Math.round(median(each.runs.map(({ rate }) => rate))),
      'CPU ms for a message': Number(cpuOf(each).toPrecision(3)),
      'against 1,000': Number((cpuOf(each) / cpuOf(pages[1])).toPrecision(3)),
    };
    await each.page.close();
  }
}

await device.endAsync();
await browser.close();
await broker.close();
site.close();
console.table(table);
