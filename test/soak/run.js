// Runs the dashboards for a simulated month each. See docs/performance.md.
import { parseArgs } from 'node:util';
import { expect } from 'chai';
import { launchChrome } from '../../scripts/browser.mjs';
import { dashboards } from './dashboards.js';
import { DAYS, runMonth, START } from './month.js';
import { Rig } from './rig.js';

const { values, positionals } = parseArgs({
  options: { short: { type: 'boolean' } },
  allowPositionals: true,
});
/** In the short form, caches that have a bound are still filling, and so get some slack. */
const form = values.short
  ? {
      share: 0.04,
      daysApart: 5,
      warmUp: 10,
      slack: {
        'DOM nodes': 32,
        listeners: 32,
        canvases: 32,
        'map and set entries': 64,
        'GPU objects': 2,
      },
    }
  : { share: 1, daysApart: 1, warmUp: 5, slack: {} };
const FULL_LOAD = { updates: 10e6, 'screen changes': 10_000, faults: 500 };
const MOST_HEAP_GROWTH_KB = 1000;
/** A checkpoint that takes this long is waiting for something that will never come. */
const PATIENCE = 300_000;

/** Counts rise and fall with the state of the plant. One has grown if its late lows are above its early highs. */
function leaksIn(censuses) {
  const warm = censuses.filter(({ day }) => day >= form.warmUp);
  const early = warm.filter(({ day }) => day <= DAYS / 2);
  const late = warm.filter(({ day }) => day > (2 * DAYS) / 3);
  const { day, 'heap, kB': heap, ...counts } = warm[0];
  const grown = Object.keys(counts).filter(
    (name) =>
      Math.min(...late.map((each) => each[name])) >
      Math.max(...early.map((each) => each[name])) + (form.slack[name] ?? 0),
  );
  const growth = warm.at(-1)['heap, kB'] - heap;
  console.log(`From day ${day}, the heap grew by ${growth} kB.`);
  return growth < MOST_HEAP_GROWTH_KB ? grown : ['the heap', ...grown];
}

const browser = await launchChrome();
const table = {};
try {
  for (const key of positionals.length ? positionals : Object.keys(dashboards)) {
    const dashboard = dashboards[key];
    const rig = new Rig();
    const watchdog = setTimeout(() => rig.page.close({ reason: 'It hangs.' }), PATIENCE);
    const onCheckpoint = (counts) => {
      watchdog.refresh();
      console.log(
        `${dashboard.name}: ${Object.entries(counts)
          .map((pair) => pair.join(' '))
          .join(', ')}`,
      );
    };
    try {
      await rig.open(browser, dashboard, START);
      const { totals, censuses } = await runMonth(rig, dashboard, { ...form, onCheckpoint });
      table[dashboard.name] = totals;
      for (const name of leaksIn(censuses)) {
        console.error(`In the ${dashboard.name}, there is a leak in: ${name}.`);
        process.exitCode = 1;
      }
    } finally {
      clearTimeout(watchdog);
      await rig.close();
    }
  }
} finally {
  await browser.close();
}
console.table(table);

if (!positionals.length)
  for (const [name, full] of Object.entries(FULL_LOAD)) {
    const sum = Object.values(table).reduce((all, totals) => all + totals[name], 0);
    expect(sum, name).to.be.at.least(form.share * full);
  }
