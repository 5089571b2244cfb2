// Measures a trend of 8 pens: how smoothly it pans, and its memory as the feed goes on. See docs/performance.md.
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';

const [site, browser] = await Promise.all([serve(['bench', 'dist']), launchChrome()]);
const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
const devtools = await page.context().newCDPSession(page);
const call = (name, argument) =>
  page.evaluate(([method, given]) => window[method](given), [name, argument]);
await page.goto(`${site.url}trend.html`);
await call('start');

const table = {};
const memory = [];
for (const [total, more] of [
  ['100,000', 1e5],
  ['1,000,000', 9e5],
]) {
  await call('feed', more);
  const before = await page.screenshot();
  const frames = await call('pan', 5);
  if (before.equals(await page.screenshot())) throw new Error('The trend did not pan.');
  await page.getByRole('button', { name: 'Go live' }).click();
  // The memory of arrays is given back a collection late.
  for (let round = 0; round < 3; round++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  memory.push((usedSize + backingStorageSize) / 1e6);
  table[`${total} samples for each pen`] = {
    frames,
    'heap and arrays, MB': memory.at(-1).toFixed(1),
  };
}

await browser.close();
site.close();
console.log('8 pens. Frames are the median, 99th percentile and worst gap while panning, in ms:');
console.table(table);
if (memory[1] > memory[0] + 1) process.exitCode = 1;
