// Runs 200 of our gauges beside those of four other libraries. See docs/performance.md.
import { mkdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { median, openArena } from './gauges/arena.mjs';
import { ours } from './gauges/ours.js';
import { peers } from './gauges/peers.js';

const EASE = 200;
const { values: options, positionals } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, seconds: { type: 'string', default: '3' } },
  allowPositionals: true,
});
const names = positionals.length ? positionals : Object.keys({ ...peers, ...ours });
const duration = 1000 * Number(options.seconds);

/** Each is a fresh page, and what is measured on it. */
const HEATS = [
  { paint: 'first paint', works: { 'all change': ['play', 1], 'a tenth change': ['play', 10] } },
  { pixelRatio: 2, works: { 'pixel ratio 2': ['play', 1] } },
  { ease: EASE, works: { easing: ['playEased', EASE] } },
];

const arena = await openArena();
const samples = {};
const note = (name, work, sample) => ((samples[name] ??= {})[work] ??= []).push(sample);
mkdirSync('bench/screenshots', { recursive: true });

async function runHeat(name, { paint, pixelRatio, ease, works }) {
  const entry = await arena.enter(name, { pixelRatio });
  const paintTime = await entry.fill(ease);
  if (paint) note(name, paint, paintTime);
  for (const [work, [play, pace]] of Object.entries(works)) {
    const before = await entry.corners();
    await entry.call(play, duration, pace);
    note(name, work, await entry.cpuPerFrame(play, duration, pace));
    const after = await entry.corners();
    if (before.some((shot, i) => shot.equals(after[i]))) throw new Error(`${name} is not drawing.`);
  }
  if (paint) await entry.page.screenshot({ path: `bench/screenshots/${name}.png` });
  await entry.page.close();
}

for (let round = 0; round < Number(options.rounds); round++)
  for (const heat of HEATS) for (const name of names) await runHeat(name, heat);
await arena.close();

function cell(name, work) {
  const figure = median(samples[name][work]);
  const rivals = names.filter((other) => other in peers).map((peer) => median(samples[peer][work]));
  return (
    figure.toFixed(1) + (name in ours ? ` (${(Math.min(...rivals) / figure).toFixed(2)}x)` : '')
  );
}

const row = (name) =>
  Object.fromEntries(Object.keys(samples[name]).map((work) => [work, cell(name, work)]));
console.log(arena.machine);
console.log(
  'Milliseconds to first paint, then of CPU per frame, and how many times less than the fastest peer:',
);
console.table(Object.fromEntries(names.map((name) => [name, row(name)])));
