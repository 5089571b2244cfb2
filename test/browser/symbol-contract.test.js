// Runs every variant of every process symbol through every state, direction and mark.
import { expect } from 'chai';
import * as library from 'cgi-elements';
import { difference, paintedText, picture } from './pixels.js';
import { manualClock, mount, unique } from './support.js';

const { settled, tags } = library;
const LOOKS = {
  on: 'on',
  off: 'off',
  moving: 'Starting',
  warning: 'Warning',
  fault: 'Fault',
  failure: 'Failure',
  'function-check': 'Function check',
  'out-of-spec': 'Off spec',
  maintenance: 'Maintenance',
};
const TURNS = ['', 'direction="down"', 'direction="left" flipped', 'direction="up" mirrored'];

const SYMBOLS = Object.values(library)
  .filter(({ kind }) => kind?.meta.properties.mirrored)
  .map((Element) => {
    const { variant, actuator, states } = Element.kind.meta.properties;
    const variants = [
      ...variant.values.map((name) => `variant="${name}"`),
      ...(actuator?.values.slice(1) ?? []).map((name) => `actuator="${name}"`),
    ];
    return { tag: new Element().localName, variants, showsState: !!states };
  });

/** Mounts symbols in one scene, each in a square cell of its own. */
async function sheet(tag, attributeLists, cell) {
  const columns = Math.floor(780 / cell);
  const at = (i) => ({ x: (i % columns) * cell, y: Math.floor(i / columns) * cell });
  const symbols = attributeLists.map(
    (attributes, i) => `<${tag} x="${at(i).x}" y="${at(i).y}" ${attributes}></${tag}>`,
  );
  const [width, height] = [columns * cell, at(attributeLists.length - 1).y + cell];
  const { first: scene, wrapper } = await mount(
    `<cgi-scene width="${width}" height="${height}" style="width: ${width}px">${symbols.join('')}</cgi-scene>`,
  );
  function cells() {
    const { data } = picture(scene);
    return attributeLists.map((_, i) => {
      const part = new ImageData(cell, cell);
      for (let row = 0; row < cell; row++) {
        const start = 4 * ((at(i).y + row) * width + at(i).x);
        part.data.set(data.subarray(start, start + 4 * cell), 4 * row * cell);
      }
      return part;
    });
  }
  return { scene, elements: [...scene.children], cells, remove: () => wrapper.remove() };
}

/** How many pixels differ strongly. */
function changedPixels(a, b) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    const lightness = ({ data }) => 255 - ((255 - data[i + 1]) * data[i + 3]) / 255;
    if (Math.abs(lightness(a) - lightness(b)) > 48) count++;
  }
  return count;
}

function isInked({ data, width }, left, top, right, bottom) {
  for (let y = Math.max(0, Math.ceil(top)); y < Math.min(width, Math.floor(bottom)); y++)
    for (let x = Math.max(0, Math.ceil(left)); x < Math.min(width, Math.floor(right)); x++)
      if (data[4 * (y * width + x) + 3] > 64) return true;
  return false;
}

/** The strip of a pipe of the default diameter, from just outside a port to the edge of the box. */
const leadOf = ({ x, y, side }, from, half = 5) =>
  ({
    left: [0, y - half, x - from, y + half],
    right: [x + from, y - half, 999, y + half],
    top: [x - half, 0, x + half, y - from],
    bottom: [x - half, y + from, x + half, 999],
  })[side];

/** Every colour is black, so that states can differ only by their shapes. */
const ONE_COLOUR =
  'value line muted ink warning alarm quality function-check out-of-spec maintenance';

describe('the catalog', () => {
  it('has at least 80 symbols, no two of which look the same', async () => {
    const seen = new Map();
    for (const { tag, variants, showsState } of SYMBOLS) {
      const size = `width="64" height="78" icon-only value="${showsState ? 'off' : 40}"`;
      const { cells, remove } = await sheet(
        tag,
        variants.map((variant) => `${variant} ${size}`),
        78,
      );
      cells().forEach((image, i) => {
        const key = image.data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
        expect(seen.get(key), `${tag} ${variants[i]}`).to.equal(undefined);
        seen.set(key, `${tag} ${variants[i]}`);
      });
      remove();
    }
    expect(seen.size).to.be.at.least(80);
  });
});

for (const { tag, variants, showsState } of SYMBOLS) {
  describe(`every variant of <${tag}>`, () => {
    it('shows each state by its shape or its words, and as a CSS state', async () => {
      manualClock();
      const name = unique();
      const range = showsState ? '' : 'max="100" high-warning="80" high-alarm="90" ease="0"';
      const size = `width="100" height="110" label="A-1" ${showsState ? 'icon-only' : ''}`;
      const { scene, elements, cells } = await sheet(
        tag,
        variants.map((variant) => `${variant} ${size} ${range} tag="${name}"`),
        110,
      );
      for (const token of ONE_COLOUR.split(' ')) scene.style.setProperty(`--cgi-${token}`, 'black');
      const normal = showsState ? 'on' : 50;
      const states = [
        ...(showsState
          ? Object.entries(LOOKS)
          : [
              [undefined, 50],
              ['warning', 85],
              ['alarm', 95],
              ['over-range', 150],
            ]),
        ['uncertain', normal, 'uncertain'],
        ['stale', normal, 'stale'],
        ['bad', null, 'bad'],
        ['no-data', null],
      ];
      const before = [];
      for (const [state, value, quality] of states) {
        tags.set(name, value, { quality });
        await settled();
        const images = cells();
        elements.forEach((element, i) => {
          const where = `${variants[i]}, ${state}`;
          if (state) expect(element.matches(`:state(${state})`), where).to.equal(true);
          expect(element.role, where).to.equal('meter');
          expect(element.ariaValueText, where).not.to.equal('');
          for (const [other, otherImages] of before)
            expect(changedPixels(images[i], otherImages[i]), `${where} and ${other}`).to.be.above(
              11,
            );
        });
        before.push([state, images]);
      }
    });

    it('reaches its ports, and keeps text and marks off their leads, however it is turned', async () => {
      manualClock();
      const name = unique();
      tags.set(name, showsState ? 'on' : 50);
      const marks = `mode-tag="${name}/m" interlock-tag="${name}/i" alarm-area="${name}/"`;
      const common = `label="Second booster" tag="${name}" ${marks}`;
      const size = tag === 'cgi-vessel' ? '' : 'width="100" height="120"';
      const long = /conveyor|busbar/.test(tag);
      for (const turn of TURNS) {
        const box = long && /up|down/.test(turn) ? 'height="190"' : long ? 'width="190"' : size;
        const { elements, cells, remove } = await sheet(
          tag,
          variants.map((variant) => `${variant} ${turn} ${box} ${common}`),
          long || !size ? 200 : 120,
        );
        const images = cells();
        elements.forEach(({ node }, i) => {
          const ports = Object.entries(node.ports);
          expect(ports, variants[i]).not.to.be.empty;
          for (const [portName, port] of ports) {
            const where = `${variants[i]} ${turn}: ${portName}`;
            const { x, y } = port;
            // These ports take wires, which are thinner than pipes.
            const half = /supply|signal/.test(portName) ? 2 : 5;
            expect(isInked(images[i], x - 2.5, y - 2.5, x + 2.5, y + 2.5), where).to.equal(true);
            expect(isInked(images[i], ...leadOf(port, 9, half)), `the lead of ${where}`).to.equal(
              false,
            );
          }
        });
        tags.set(name, showsState ? 'on' : 50, { quality: 'uncertain' });
        elements.forEach(({ node }, i) => {
          const { width, height } = node.extent;
          for (const { text, left, top, right, bottom } of paintedText(node)) {
            const where = `${variants[i]} ${turn}: ${text}`;
            expect(Math.min(left, top, width - right, height - bottom), where).to.be.above(-1);
            for (const [l, t, r, b] of Object.values(node.ports).map((port) => leadOf(port, 0)))
              expect(left < r && right > l && top < b && bottom > t, where).to.equal(false);
          }
        });
        tags.set(name, showsState ? 'on' : 50);
        remove();
      }
    });

    it('is plain equipment with no signal, or else says that it has no data', async () => {
      const attributes = variants.flatMap((variant) =>
        ['', `tag="${unique()}"`].map(
          (tagged) => `${variant} ${tagged} label="A" width="78" height="78"`,
        ),
      );
      const { elements, cells } = await sheet(tag, attributes, 78);
      const images = cells();
      for (let i = 0; i < elements.length; i += 2) {
        const [bare, missing] = elements.slice(i);
        expect(missing.matches(':state(no-data)'), attributes[i]).to.equal(true);
        expect(missing.ariaValueText).to.equal('No data');
        const isPlain = bare.role === 'img';
        expect(bare.matches(':state(no-data)')).to.equal(!isPlain);
        expect(difference(images[i], images[i + 1]) > 64, attributes[i]).to.equal(isPlain);
        if (isPlain) expect(paintedText(bare.node).map(({ text }) => text)).to.deep.equal(['A']);
      }
    });
  });
}
