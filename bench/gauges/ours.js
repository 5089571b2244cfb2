import { extentOf, placeOf, SIZE } from './layout.js';

const place = (i, count) => `x="${placeOf(i, count).x}" y="${placeOf(i, count).y}"`;

const inScene = (content, count) =>
  `<cgi-scene width="${extentOf(count).width}" height="${extentOf(count).height}">${content}</cgi-scene>`;

const gauge = (i, ease, attributes = '', { source = `tag="p${i}"`, max = 100 } = {}) =>
  `<cgi-gauge ${attributes} label="Pump ${i}" ${source} min="0" max="${max}" unit="bar"
    high-warning="75" high-alarm="90" stale-after="60s" ease="${ease}"></cgi-gauge>`;

const placedGauge = (i, ease, count, options) =>
  gauge(i, ease, `${place(i, count)} width="${SIZE}" height="${SIZE}"`, options);

const eased = (ease, steps) =>
  ease ? `<cgi-behavior type="interpolate" duration="${ease}">${steps}</cgi-behavior>` : steps;

const dial = (i, ease, count) => `<cgi-node ${place(i, count)}><cgi-node x="48" y="48">
  <cgi-arc radius="45" start-angle="67.5" end-angle="108" stroke="var(--cgi-warning)" stroke-width="3"></cgi-arc>
  <cgi-arc radius="45" start-angle="108" end-angle="135" stroke="var(--cgi-alarm)" stroke-width="3"></cgi-arc>
  <cgi-scale radius="43" step="10" minor="5" tick-length="4" font-size="7" stroke-width="1"></cgi-scale>
  <cgi-text y="15" font-size="8" text-anchor="middle">Pump ${i}</cgi-text>
  <cgi-path d="M-2 0 0-38 2 0Z">
    <cgi-behavior type="value" tag="p${i}" stale-after="60s">
      <cgi-behavior type="map" from="0 100" to="-135 135">
        ${eased(ease, '<cgi-behavior type="set" property="rotation"></cgi-behavior>')}
      </cgi-behavior>
    </cgi-behavior>
  </cgi-path>
  <cgi-text y="42" font-size="11" text-anchor="middle">
    <cgi-behavior type="value" tag="p${i}" stale-after="60s">
      <cgi-behavior type="format" unit="bar"><cgi-behavior type="set" property="text"></cgi-behavior></cgi-behavior>
    </cgi-behavior>
  </cgi-text>
</cgi-node></cgi-node>`;

const drawnBy =
  (one, wrap = (content) => content) =>
  async () => {
    const { tags, settled } = await import('./cgi.js');
    return async (count, ease) => {
      const names = Array.from({ length: count }, (_, i) => `p${i}`);
      for (const name of names) tags.set(name, 50);
      document.body.innerHTML = wrap(names.map((_, i) => one(i, ease, count)).join(''), count);
      await settled();
      return (i, value) => tags.set(names[i], value);
    };
  };

async function setByProperty() {
  const { settled } = await import('./cgi.js');
  return async (count, ease) => {
    const one = (_, i) => placedGauge(i, ease, count, { source: 'value="50"' });
    document.body.innerHTML = inScene(Array.from({ length: count }, one).join(''), count);
    await settled();
    const gauges = [...document.querySelectorAll('cgi-gauge')];
    return (i, value) => (gauges[i].value = value);
  };
}

export const ours = {
  scene: drawnBy(placedGauge, inScene),
  'scene, by el.value': setByProperty,
  // No two have the same range, so they share no picture.
  'scene, all unequal': drawnBy(
    (i, ease, count) => placedGauge(i, ease, count, { max: 100 - i / 100 }),
    inScene,
  ),
  grid: drawnBy((i, ease) => gauge(i, ease)),
  'cgi-grid': drawnBy(
    (i, ease) => gauge(i, ease),
    (content) => `<cgi-grid>${content}</cgi-grid>`,
  ),
  'hand-made': drawnBy(dial, inScene),
};
