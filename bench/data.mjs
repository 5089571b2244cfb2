// Measures a page under a flood of values, and long lists. See docs/performance.md.
import { parseArgs } from 'node:util';
import mqtt from 'mqtt';
import { launchChrome } from '../scripts/browser.mjs';
import { attachBroker } from '../scripts/plant/broker.mjs';
import { serve } from '../scripts/serve.mjs';

const RATE = 50_000;
const { values: options } = parseArgs({ options: { seconds: { type: 'string', default: '30' } } });
const seconds = Number(options.seconds);

const site = await serve(['bench', 'dist']);
const broker = await attachBroker(site.server);
const browser = await launchChrome();
const table = {};

async function openPage(source, grouped) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const devtools = await page.context().newCDPSession(page);
  const call = (name, ...args) =>
    page.evaluate(([method, list]) => window[method](...list), [name, args]);
  await page.goto(`${site.url}data.html`);
  await call('start', source, grouped);
  const heap = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    return ((await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6).toFixed(1);
  };
  return { call, heap, close: () => page.close() };
}

const frames = ({ median, p99, worst }) =>
  [median, p99, worst].map((gap) => gap.toFixed(0)).join(' / ');

async function flood(name, page, spike) {
  await page.call('watch', 5);
  const before = await page.heap();
  const result = await page.call('watch', seconds);
  const heap = `${before} to ${await page.heap()}`;
  await spike();
  await page.call('watch', 1);
  const caught = (await page.call('stateOf', 'g70/t7:high-alarm')) === 'returned';
  table[name] = {
    'updates/s': Math.round(result.rate),
    frames: frames(result),
    'heap, MB': heap,
    'spike caught': caught,
  };
  if (!caught || result.rate < 0.98 * RATE) process.exitCode = 1;
  await page.close();
}

const direct = await openPage('type="bench"');
await direct.call('feed', RATE);
await flood('a message for each update', direct, () => direct.call('spike', 'g70/t7'));

const overMqtt = await openPage('type="mqtt" url="/mqtt"', true);
const device = await mqtt.connectAsync(site.url.replace('http', 'ws'));
const started = performance.now();
let sent = 0;
const timer = setInterval(() => {
  for (; sent < ((performance.now() - started) * RATE) / 1e5; sent++) {
    const value = Number((40 + 30 * Math.sin(sent / 700)).toFixed(2));
    const fields = Array.from({ length: 100 }, (_, i) => [`t${i}`, value]);
    device.publish(`g${sent % 100}`, JSON.stringify(Object.fromEntries(fields)));
  }
}, 4);
await flood('MQTT, 100 tags in a message', overMqtt, () =>
  [99, 1].forEach((t7) => device.publish('g70', JSON.stringify({ t7 }))),
);
clearInterval(timer);
await device.endAsync();

const listed = await openPage('type="bench"');
table['scrolling 5,000 alarms'] = { frames: frames(await listed.call('scrollAlarms', 5)) };
table['scrolling a list of 10,000'] = { frames: frames(await listed.call('scrollList', 5)) };

await browser.close();
await broker.close();
site.close();
console.log('10,000 tags. Frames are the median, 99th percentile and worst gap, in ms:');
console.table(table);
