// Runs 200 of our gauges beside those of four other libraries. See docs/performance.md.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median, openArena } from './gauges/arena.mjs';
import { bounds } from './gauges/bounds.js';
import { ours } from './gauges/ours.js';
import { peers } from './gauges/peers.js';

const EASE = 200;
const { values: options, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, seconds: { type: 'string', default: '3' } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys({ ...peers, ...ours, ...bounds });
const duration = 1000 * Number(options.seconds);

/** Each is a fresh page, and what is measured on it. */
const HEATS = [
  { paint: 'first paint', works: { 'all change': ['play', 1], 'a tenth change': ['play', 10] } },
  { pixelRatio: 2, works: { 'pixel ratio 2': ['play', 1] } },
  { ease: EASE, works: { easing: ['playEased', EASE] } },
];

const arena = await openArena();
const [totals, profiles] = [{}, {}];
const note = (table, row, column, sample) => ((table[row] ??= {})[column] ??= []).push(sample);
mkdirSync('bench/screenshots', { recursive: true });

async function runHeat(name, { paint, pixelRatio, ease, works }) {
  const entry = await arena.enter(name, { pixelRatio });
  const paintTime = await entry.fill(ease);
  if (paint) note(totals, name, paint, paintTime);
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

for (let round = 0; round < Number(options.rounds); round++)
  for (const heat of HEATS)
    for (const name of names) if (!heat.ease || !(name in bounds)) await runHeat(name, heat);
await arena.close();

function withRatio(name, work) {
  const figure = median(totals[name][work]);
  const rivals = names.filter((peer) =>
    work === 'first paint' ? peer === 'canvas-gauges' : peer in peers,
  );
  const best = Math.min(...rivals.map((peer) => median(totals[peer][work])));
  return figure.toFixed(1) + (name in peers ? '' : ` (${(best / figure).toFixed(2)}x)`);
}

function print(table, cell) {
  const cellsOf = (row) => Object.keys(table[row]).map((column) => [column, cell(row, column)]);
  const rows = Object.keys(table).map((row) => [row, Object.fromEntries(cellsOf(row))]);
  console.table(Object.fromEntries(rows));
}

console.log(arena.machine);
console.log('Milliseconds to first paint, and how many times less than canvas-gauges.');
console.log('Then of CPU per frame, and how many times less than the fastest peer:');
print(totals, withRatio);
console.log('Where those go:');
print(profiles, (row, part) => median(profiles[row][part]).toFixed(1));
