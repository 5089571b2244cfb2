// Runs 200 of our gauges beside those of four other libraries. See docs/performance.md.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median, openArena } from './gauges/arena.mjs';
import { bounds } from './gauges/bounds.js';
import { ours } from './gauges/ours.js';
import { peers } from './gauges/peers.js';

const EASE = 200;
const { values: options, positionals } = parseArgs({
  options: {
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '3' },
    // The dist folder of another build, whose scene and grid then run too.
    baseline: { type: 'string' },
    heats: { type: 'string', default: 'plain,dense,eased' },
  },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys({ ...peers, ...ours, ...bounds });
const BASELINE = 'baseline ';
if (options.baseline) names.push(`${BASELINE}scene`, `${BASELINE}grid`);
const duration = 1000 * Number(options.seconds);

/** Each is a fresh page, and what is measured on it. */
const HEATS = {
  plain: { paint: true, works: { 'all change': ['play', 1], 'a tenth change': ['play', 10] } },
  dense: { pixelRatio: 2, works: { 'pixel ratio 2': ['play', 1] } },
  eased: { ease: EASE, works: { easing: ['playEased', EASE] } },
};

const [totals, profiles] = [{}, {}];
const note = (table, row, column, sample) => ((table[row] ??= {})[column] ??= []).push(sample);
mkdirSync('bench/screenshots', { recursive: true });

async function runHeat(arena, name, { paint, ease, works }) {
  const onBaseline = name.startsWith(BASELINE);
  const entry = await arena.enter(name.replace(BASELINE, ''), { onBaseline });
  const emptyHeap = await entry.heap();
  const paintTime = await entry.fill(ease);
  if (paint) note(totals, name, 'first paint', paintTime);
  if (paint) note(totals, name, 'heap', ((await entry.heap()) - emptyHeap) / 200 / 1000);
  for (const [work, [play, pace]] of Object.entries(works)) {
    const before = await entry.corners();
    await entry.call(play, duration, pace);
    const { total, ...parts } = await entry.profile(play, duration, pace);
    note(totals, name, work, total);
    if (paint) for (const part in parts) note(profiles, `${work}: ${name}`, part, parts[part]);
    const after = await entry.corners();
    if (before.some((shot, i) => shot.equals(after[i]))) throw new Error(`${name} is not drawing.`);
  }
  if (paint) await entry.page.screenshot({ path: `bench/screenshots/${name}.png` });
  await entry.page.close();
}

let machine;
for (const heat of options.heats.split(',').map((name) => HEATS[name])) {
  const arena = await openArena({ pixelRatio: heat.pixelRatio, baseline: options.baseline });
  for (let round = 0; round < Number(options.rounds); round++)
    for (const name of names) if (!heat.ease || !(name in bounds)) await runHeat(arena, name, heat);
  machine = arena.machine;
  await arena.close();
}

function withRatio(name, work) {
  const figure = median(totals[name][work]);
  const rivals = names.filter((peer) => peer in peers);
  if (name in peers || !rivals.length || /paint|heap/.test(work)) return figure.toFixed(1);
  const best = Math.min(...rivals.map((peer) => median(totals[peer][work])));
  return `${figure.toFixed(1)} (${(best / figure).toFixed(2)}x)`;
}

function print(table, cell) {
  const cellsOf = (row) => Object.keys(table[row]).map((column) => [column, cell(row, column)]);
  const rows = Object.keys(table).map((row) => [row, Object.fromEntries(cellsOf(row))]);
  console.table(Object.fromEntries(rows));
}

console.log(machine);
console.log('Milliseconds to first paint, and kB of heap for each gauge.');
console.log('Then milliseconds of CPU per frame, and how many times less than the fastest peer:');
print(totals, withRatio);
console.log('Where those go:');
print(profiles, (row, part) => median(profiles[row][part]).toFixed(1));
