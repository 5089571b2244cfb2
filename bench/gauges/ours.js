export const COUNT = 200;
export const SIZE = 96;
export const COLUMNS = 20;

const indices = [...Array(COUNT).keys()];
const place = (i) => `x="${(i % COLUMNS) * SIZE}" y="${Math.floor(i / COLUMNS) * SIZE}"`;
const scene = (content) =>
  `<cgi-scene width="${COLUMNS * SIZE}" height="${(COUNT / COLUMNS) * SIZE}">${content}</cgi-scene>`;

const gauge = (i, attributes) =>
  `<cgi-gauge ${attributes} label="Pump ${i}" tag="p${i}" min="0" max="100" unit="bar"
    high-warning="75" high-alarm="90" stale-after="60s" ease="0"></cgi-gauge>`;

const dial = (i) => `<cgi-node ${place(i)}><cgi-node x="48" y="48">
  <cgi-arc radius="45" start-angle="67.5" end-angle="108" stroke="var(--cgi-warning)" stroke-width="3"></cgi-arc>
  <cgi-arc radius="45" start-angle="108" end-angle="135" stroke="var(--cgi-alarm)" stroke-width="3"></cgi-arc>
  <cgi-scale radius="43" step="10" minor="5" tick-length="4" font-size="7" stroke-width="1"></cgi-scale>
  <cgi-path d="M-2 0 0-38 2 0Z">
    <cgi-behavior type="value" tag="p${i}" stale-after="60s">
      <cgi-behavior type="map" from="0 100" to="-135 135">
        <cgi-behavior type="set" property="rotation"></cgi-behavior>
      </cgi-behavior>
    </cgi-behavior>
  </cgi-path>
  <cgi-text y="42" font-size="12" text-anchor="middle">
    <cgi-behavior type="value" tag="p${i}" stale-after="60s">
      <cgi-behavior type="format"><cgi-behavior type="set" property="text"></cgi-behavior></cgi-behavior>
    </cgi-behavior>
  </cgi-text>
</cgi-node></cgi-node>`;

const ours = (markup) => async () => {
  const { tags, settled } = await import('./cgi.js');
  const names = indices.map((i) => `p${i}`);
  for (const name of names) tags.set(name, 50);
  document.body.innerHTML = markup;
  await settled();
  return (i, value) => tags.set(names[i], value);
};

async function canvasGauges() {
  const script = Object.assign(document.createElement('script'), { src: 'gauge.min.js' });
  await new Promise((resolve) => (document.head.appendChild(script).onload = resolve));
  const gauges = indices.map((i) =>
    new window.RadialGauge({
      renderTo: document.body.appendChild(document.createElement('canvas')),
      width: SIZE,
      height: SIZE,
      title: `Pump ${i}`,
      units: 'bar',
      value: 50,
      valueDec: 1,
      valueInt: 1,
      majorTicks: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
      minorTicks: 5,
      highlights: [
        { from: 75, to: 90, color: 'orange' },
        { from: 90, to: 100, color: 'red' },
      ],
      // Its fastest form: no easing, shadows or borders.
      animation: false,
      borders: false,
      borderShadowWidth: 0,
      needleShadow: false,
      valueTextShadow: false,
      valueBoxStroke: 0,
    }).draw(),
  );
  return (i, value) => (gauges[i].value = value);
}

/** Each fills the page, and gives the function that sets one gauge. */
export const contestants = {
  'canvas-gauges': canvasGauges,
  'gauges in a scene': ours(
    scene(indices.map((i) => gauge(i, `${place(i)} width="${SIZE}" height="${SIZE}"`)).join('')),
  ),
  'gauges in a CSS grid': ours(indices.map((i) => gauge(i, '')).join('')),
  'hand-made dials in a scene': ours(scene(indices.map(dial).join(''))),
};
