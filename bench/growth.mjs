// Measures how costs grow with the size of a page, and that one at rest has none. See docs/performance.md.
import { median, openArena } from './gauges/arena.mjs';

const ROUNDS = 3;
const LAYOUTS = ['scene', 'cgi-grid', 'grid'];
const arena = await openArena();
const samples = {};

function note(work, count, sample) {
  ((samples[work] ??= {})[count] ??= []).push(sample);
}

async function onPage(name, count, measure) {
  const entry = await arena.enter(name, { count });
  const result = await measure(entry);
  await entry.page.close();
  return result;
}

async function scriptForOne({ fill, call, scriptTime }) {
  await fill();
  await call('playOne', 120);
  const before = await scriptTime();
  await call('playOne', 120);
  return ((await scriptTime()) - before) / 120;
}

async function allOfThem({ fill, call, profile, heap }) {
  const empty = await heap();
  const paint = await fill();
  const memory = ((await heap()) - empty) / 1e6;
  await call('play', 3000, 1);
  return {
    'first paint, ms': paint,
    'memory, MB': memory,
    'frame, ms of CPU': (await profile('play', 3000, 1)).total,
  };
}

async function framesAtRest({ fill, call }) {
  await fill(200);
  await call('rest', 500);
  const idle = await call('framesAskedFor', 'rest', 2000);
  const moving = await call('framesAskedFor', 'play', 2000, 1);
  await call('scrollAway');
  return {
    idle,
    'scrolled out of view': await call('framesAskedFor', 'play', 2000, 1),
    'in view': moving,
  };
}

for (let round = 0; round < ROUNDS; round++) {
  for (const name of LAYOUTS) {
    for (const count of [20, 2000])
      note(
        `${name}: one gauge changing, ms of script`,
        count,
        await onPage(name, count, scriptForOne),
      );
    for (const count of [200, 2000])
      for (const [work, sample] of Object.entries(await onPage(name, count, allOfThem)))
        note(`${name}: ${work}`, count, sample);
  }
  for (const count of [1000, 10_000])
    for (const times of await onPage('scene', 200, ({ call }) => call('timeNodes', count)))
      for (const [work, sample] of Object.entries(times)) note(`nodes: ${work}, ms`, count, sample);
}
const frames = {};
for (const name of LAYOUTS) frames[name] = await onPage(name, 200, framesAtRest);
await arena.close();

function row(byCount) {
  const [few, many] = Object.values(byCount).map(median);
  const rounded = (number) => Number(number.toPrecision(3));
  return {
    counts: Object.keys(byCount).join(', '),
    few: rounded(few),
    many: rounded(many),
    times: rounded(many / few),
  };
}

console.table(
  Object.fromEntries(Object.entries(samples).map(([work, byCount]) => [work, row(byCount)])),
);
console.log('Frames asked for in 2 s by 200 gauges, with new values arriving unless idle:');
console.table(frames);
