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

/** Scrolls through a table of 10,000 rows, while 200 of the tags change in each frame. */
window.scrollTable = async (markup, seconds) => {
  document.body.replaceChildren();
  for (const name of names) {
    tags.declare(`${name}v`, {
      min: 0,
      max: 100,
      unit: '%',
      highWarning: 110,
      staleAfter: Infinity,
    });
    tags.set(`${name}v`, 100 * Math.random());
  }
  await settled();
  const started = performance.now();
  document.body.innerHTML = markup;
  const table = document.body.firstChild;
  table.style.height = '900px';
  if (!table.tags) table.records = names.map((name, id) => ({ id, name, volume: id / 8 }));
  await settled();
  await nextFrame();
  const opening = performance.now() - started;
  const grid = table.shadowRoot.querySelector('[role=grid]');
  if (grid.ariaRowCount !== '10001') throw new Error(`The table has ${grid.ariaRowCount} rows.`);
  const result = await window.watch(seconds, (frame) => {
    grid.scrollTop += 120;
    for (let i = 0; i < 200; i++)
      tags.set(`${names[(200 * frame + i) % names.length]}v`, 100 * Math.random());
  });
  return { ...result, opening };
};
