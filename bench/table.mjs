// Measures <cgi-table> with few rows and with many. See docs/performance.md.
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';

const SECONDS = 2;
const TABLES = {
  tags: '<cgi-table tags="g"></cgi-table>',
  'tags with controls': `<cgi-table tags="g"><cgi-column field="name"></cgi-column>
    <cgi-column field="value" control="number"></cgi-column></cgi-table>`,
  records: '<cgi-table></cgi-table>',
};

const site = await serve(['bench', 'dist']);
const browser = await launchChrome();
const frames = ({ median, worst }) => `${median.toFixed(0)} / ${worst.toFixed(0)}`;
const results = {};

for (const [name, markup] of Object.entries(TABLES)) {
  for (const count of [100, 10_000]) {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.goto(`${site.url}data.html`);
    const { times, plain, sorted } = await page.evaluate(
      (args) => window.useTable(...args),
      [markup, count, SECONDS],
    );
    results[`${count} ${name}`] = {
      ...Object.fromEntries(Object.entries(times).map(([step, time]) => [step, Math.round(time)])),
      frames: frames(plain),
      'sorted and filtered': frames(sorted),
    };
    await page.close();
  }
}

await browser.close();
site.close();
console.log('Times in ms. Frames are the median and the worst gap:');
console.table(results);
