import { alarms, defineSource, settled, tags } from './cgi.js';

const GROUPS = 100;
const EACH = 100;
const nextFrame = () => new Promise(requestAnimationFrame);
let link;

defineSource('bench', { connect: (given) => ((link = given), {}) });

/** 10,000 tags with two limits each, 40 gauges, a banner and a list. */
window.start = async (source, grouped) => {
  document.body.innerHTML = `<cgi-source ${source}><cgi-repeat count="${GROUPS}" from="0" as="g"><template>
      <cgi-tag-group name-prefix="g{g}/" ${grouped ? 'topic="g{g}"' : ''}><cgi-repeat count="${EACH}" from="0"><template>
        <cgi-tag name="t{item}" min="0" max="100" high-warning="80" high-alarm="90"></cgi-tag>
      </template></cgi-repeat></cgi-tag-group></template></cgi-repeat></cgi-source>
    <cgi-alarm-banner></cgi-alarm-banner><cgi-alarm-list></cgi-alarm-list>
    <cgi-repeat count="40"><template><cgi-gauge label="{item}" tag="g{item}/t0"></cgi-gauge></template></cgi-repeat>`;
  await settled();
  while (document.querySelector('cgi-source').status.state !== 'online') await nextFrame();
};

const names = Array.from(
  { length: GROUPS * EACH },
  (_, i) => `g${Math.floor(i / EACH)}/t${i % EACH}`,
);

/** Hands over one text message for each update, at a steady rate. */
window.feed = (rate) => {
  const started = performance.now();
  let sent = 0;
  setInterval(() => {
    const due = ((performance.now() - started) * rate) / 1000;
    for (; sent < due; sent++)
      link.receive(names[sent % names.length], (40 + 30 * Math.sin(sent / 7e4)).toFixed(2));
  }, 4);
};

window.spike = (name) => ['99', '1'].forEach((value) => link.receive(name, value));

window.stateOf = (id) => alarms.get(id).state;

/** Runs frames for a time. Gives the gaps between them, and the updates a second that the store took. */
window.watch = async (seconds, eachFrame = () => {}) => {
  const arrivals = () => names.reduce((sum, name) => sum + tags.arrivals(name), 0);
  const gaps = [];
  await nextFrame();
  const [before, started] = [arrivals(), performance.now()];
  for (let last = started; last - started < 1000 * seconds;) {
    await nextFrame();
    eachFrame(gaps.length);
    gaps.push(performance.now() - last);
    last += gaps.at(-1);
  }
  gaps.sort((a, b) => a - b);
  const rate = (1000 * (arrivals() - before)) / (performance.now() - started);
  return {
    rate,
    median: gaps[gaps.length >> 1],
    p99: gaps[Math.floor(gaps.length * 0.99)],
    worst: gaps.at(-1),
  };
};

/** Scrolls through 5,000 alarms, of which one changes in each frame. */
window.scrollAlarms = async (seconds) => {
  names.forEach((name, i) => link.receive(name, i < 5000 ? '85' : '1'));
  await settled();
  const grid = document.querySelector('cgi-alarm-list').shadowRoot.querySelector('[role=grid]');
  return window.watch(seconds, (frame) => {
    grid.scrollTop += 120;
    link.receive(names[frame % 5000], '1');
  });
};

window.scrollList = async (seconds) => {
  document.body.innerHTML =
    '<cgi-list style="height: 900px"><template><b>{index}</b> {item}</template></cgi-list>';
  document.body.firstChild.items = names;
  await settled();
  const box = document.body.firstChild.shadowRoot.querySelector('[role=listbox]');
  return window.watch(seconds, () => (box.scrollTop += 120));
};

/** Opens, sorts and filters a table. Then scrolls through it, while 200 of the tags change in each frame. */
window.useTable = async (markup, count, seconds) => {
  const rows = names.slice(0, count);
  for (const name of rows) {
    tags.declare(name, {
      min: 0,
      max: 100,
      unit: '%',
      highWarning: 110,
      staleAfter: Infinity,
    });
    tags.set(name, 100 * Math.random());
  }
  const timeOf = async (change) => {
    await settled();
    await nextFrame();
    const started = performance.now();
    change();
    await settled();
    return performance.now() - started;
  };
  let table;
  const open = await timeOf(() => {
    document.body.innerHTML = markup;
    table = document.body.firstChild;
    table.style.height = '900px';
    if (!table.tags) table.records = rows.map((name, id) => ({ id, name, value: Math.random() }));
  });
  const steps = {
    sort: () => (table.sort = 'value'),
    'first letter': () => (table.filter = 'g'),
    'next letter': () => (table.filter = 'g t'),
    '100 changes': () => rows.slice(0, 100).forEach((name) => tags.set(name, 100 * Math.random())),
  };
  const reset = () => timeOf(() => Object.assign(table, { sort: undefined, filter: '' }));
  const samples = {};
  for (let round = 0; round < 5; round++) {
    await reset();
    for (const [name, step] of Object.entries(steps))
      (samples[name] ??= []).push(await timeOf(step));
  }
  const times = { open };
  for (const [name, list] of Object.entries(samples)) times[name] = list.sort((a, b) => a - b)[2];
  const grid = table.shadowRoot.querySelector('[role=grid]');
  if (+grid.ariaRowCount !== count + 1) throw new Error(`The table has ${grid.ariaRowCount} rows.`);
  const scroll = () =>
    window.watch(seconds, (frame) => {
      grid.scrollTop = (120 * frame) % (grid.scrollHeight - grid.clientHeight);
      for (let i = 0; i < 200; i++) tags.set(rows[(200 * frame + i) % count], 100 * Math.random());
    });
  const sorted = await scroll();
  await reset();
  return { times, plain: await scroll(), sorted };
};
