// Measures how long a screen of symbols and routed pipes takes to open, and to follow a moved symbol. See docs/performance.md.
import { launchChrome } from '../scripts/browser.mjs';
import { serve } from '../scripts/serve.mjs';
import { median } from './gauges/arena.mjs';

const ROUNDS = 5;
const MAX_OPENING_TIME = 300;
const MAX_GROWTH = 12;
/** Both screens have the same zoom, so the larger one needs a larger window. */
const PIXELS_PER_COLUMN = 64;
const SCREENS = [
  { count: 500, columns: 30 },
  { count: 5000, columns: 95 },
];

const [site, browser] = await Promise.all([serve(['bench', 'dist']), launchChrome()]);

/** Each sample is from a new page, whose code has not run before. */
async function measure({ count, columns }, withPipes) {
  const width = columns * PIXELS_PER_COLUMN;
  const page = await browser.newPage({ viewport: { width, height: Math.round(width * 0.5625) } });
  await page.goto(`${site.url}pipes.html`);
  const open = await page.evaluate((screen) => window.openScreen(screen), {
    count,
    columns,
    withPipes,
  });
  const middle = columns * Math.floor(count / columns / 2) + (columns >> 1);
  const move = withPipes && (await page.evaluate((index) => window.moveSymbol(index), middle));
  await page.close();
  return { open, move };
}

const samples = SCREENS.map(() => ({
  'open, ms': [],
  'open without pipes, ms': [],
  'move one symbol, ms': [],
}));
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, screen] of SCREENS.entries()) {
    const { open, move } = await measure(screen, true);
    samples[i]['open, ms'].push(open);
    samples[i]['move one symbol, ms'].push(move);
    samples[i]['open without pipes, ms'].push((await measure(screen, false)).open);
  }
}
await browser.close();
site.close();

const table = {};
for (const work of Object.keys(samples[0])) {
  const [few, many] = samples.map((each) => median(each[work]));
  const rounded = (number) => Number(number.toPrecision(3));
  table[work] = {
    '500 + 500': rounded(few),
    '5,000 + 5,000': rounded(many),
    times: rounded(many / few),
  };
}
console.log('Symbols and routed pipes:');
console.table(table);
const opening = table['open, ms'];
if (opening['500 + 500'] >= MAX_OPENING_TIME || opening.times > MAX_GROWTH) process.exitCode = 1;
