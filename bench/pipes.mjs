// Measures how long a screen of symbols and routed pipes takes to open, and to follow a moved symbol. See docs/performance.md.
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { median } from './gauges/arena.mjs';

const MAX_OPENING_TIME = 300;
const MAX_GROWTH = 12;
/** Both screens have the same zoom, so the larger one needs a larger window. */
const PIXELS_PER_COLUMN = 64;
const SCREENS = [
  { count: 500, columns: 30, rounds: 7 },
  { count: 5000, columns: 95, rounds: 3 },
];
/** The browser is still busy for a moment after it has made a page. */
const PAUSE = 400;
const layouts = process.argv.length > 2 ? process.argv.slice(2) : ['rows', 'tangle'];

const [site, browser] = await Promise.all([serve(['bench', 'dist']), launchChrome()]);

/** Each round has a new page, whose code has not run before. */
async function measure(screen) {
  const { count, columns } = screen;
  const width = columns * PIXELS_PER_COLUMN;
  const page = await browser.newPage({ viewport: { width, height: Math.round(width * 0.5625) } });
  await page.goto(`${site.url}pipes.html`);
  const open = async () => {
    await page.evaluate(() => document.body.replaceChildren());
    await page.waitForTimeout(PAUSE);
    return page.evaluate((each) => window.openScreen(each), screen);
  };
  const middle = columns * Math.floor(count / columns / 2) + (columns >> 1);
  const times = {
    'open in a new page, ms': await open(),
    'open again, ms': await open(),
    'move one symbol, ms': await page.evaluate((index) => window.moveSymbol(index), middle),
  };
  await page.close();
  return times;
}

const rounded = (number) => Number(number.toPrecision(3));

for (const layout of layouts) {
  const samples = SCREENS.map(() => []);
  for (let round = 0; round < SCREENS[0].rounds; round++) {
    for (const [i, screen] of SCREENS.entries())
      if (round < screen.rounds) samples[i].push(await measure({ ...screen, layout }));
  }
  const table = {};
  for (const work of Object.keys(samples[0][0])) {
    const [few, many] = samples.map((rounds) => median(rounds.map((times) => times[work])));
    table[work] = {
      '500 + 500': rounded(few),
      '5,000 + 5,000': rounded(many),
      times: rounded(many / few),
    };
  }
  console.log(`Symbols and routed pipes, in the layout "${layout}":`);
  console.table(table);
  const { '500 + 500': time, times } = table['open in a new page, ms'];
  const verdict = (isMet) => (isMet ? 'met' : 'missed');
  console.log(`Opens in under ${MAX_OPENING_TIME} ms: ${verdict(time < MAX_OPENING_TIME)}.`);
  console.log(`Grows at most ${MAX_GROWTH} times: ${verdict(times <= MAX_GROWTH)}.`);
}
await browser.close();
site.close();
