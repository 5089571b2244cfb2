import { NodeTheme } from '../../dist/lib/render/canvas/node-theme.js';
import { Typeface } from '../../dist/lib/render/canvas/typeface.js';
import { PALETTE } from '../../dist/lib/nodes/tokens.js';

export const RED = [255, 0, 0];
export const LIME = [0, 255, 0];
export const BLUE = [0, 0, 255];
/** The default tokens on a light page. */
export const INK = [0x16, 0x20, 0x2b];
export const VALUE = [0x2a, 0x5d, 0x94];
export const WARNING = [0xa8, 0x5a, 0x00];
export const ALARM = [0xc8, 0x1e, 0x2b];
export const QUALITY = [0x8a, 0x2b, 0xb5];

export const canvasOf = (element) => element.shadowRoot.querySelector('canvas');

/** What an element's canvas holds. It is read from a copy, so that reading changes nothing. */
export function picture(element) {
  const canvas = canvasOf(element);
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(canvas, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Red, green, blue and alpha. */
export function pixel(element, x, y) {
  const { data, width } = picture(element);
  const start = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.slice(start, start + 4)];
}

/** The centres of the pixels that have a colour or, with none given, that are painted at all. */
export function points(element, color) {
  const { data, width } = picture(element);
  const found = [];
  for (let i = 0; i < data.length; i += 4) {
    const matches =
      !color || color.every((part, channel) => Math.abs(data[i + channel] - part) < 8);
    if (matches && data[i + 3] >= 128) {
      found.push({ x: ((i / 4) % width) + 0.5, y: Math.floor(i / 4 / width) + 0.5 });
    }
  }
  return found;
}

/** Left, top, right and bottom of those pixels, or undefined if there are none. */
export function bounds(element, color) {
  const found = points(element, color);
  if (!found.length) return undefined;
  const extreme = (pick, axis) => found.reduce((a, point) => pick(a, point[axis]), found[0][axis]);
  const [left, top] = [extreme(Math.min, 'x') - 0.5, extreme(Math.min, 'y') - 0.5];
  return [left, top, extreme(Math.max, 'x') + 0.5, extreme(Math.max, 'y') + 0.5];
}

/** Degrees clockwise from twelve o'clock. */
export const angleOf = ({ x, y }, centre) =>
  (Math.atan2(x - centre.x, centre.y - y) * 180) / Math.PI;

export function centroid(some) {
  const mean = (axis) => some.reduce((sum, point) => sum + point[axis], 0) / some.length;
  return { x: mean('x'), y: mean('y') };
}

/** For each pixel, the largest difference in any channel, as it would show on white and on black. */
export function differences(a, b) {
  if (a.width !== b.width || a.height !== b.height) return [Infinity];
  const most = new Float32Array(a.data.length / 4);
  const shown = ({ data }, i) => (i % 4 === 3 ? data[i] : (data[i] * data[i | 3]) / 255);
  for (let i = 0; i < a.data.length; i++) {
    most[i >> 2] = Math.max(most[i >> 2], Math.abs(shown(a, i) - shown(b, i)));
  }
  return most;
}

export const difference = (a, b) => differences(a, b).reduce((x, y) => Math.max(x, y));

const PLAIN_STYLE = {
  resolve: (property, css) =>
    ({ color: 'black', 'font-family': 'system-ui, sans-serif' })[property] ?? css,
  palette: () => ({
    colors: Object.fromEntries(Object.keys(PALETTE).map((name) => [name, 'black'])),
  }),
};

/** Each line that an instrument's painting writes, with the box around its ink. */
export function paintedText(instrument) {
  const lines = [];
  const { fill } = Typeface.prototype;
  Typeface.prototype.fill = function (context, { pieces, width, ascent, descent }, size, x, y) {
    const corners = [x, x + width * size].flatMap((across) =>
      [y - ascent * size, y + descent * size].map((down) =>
        context.getTransform().transformPoint({ x: across, y: down }),
      ),
    );
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const text = pieces
      .map(([piece]) => piece)
      .join('')
      .replace(/[\u2068\u2069]/g, '');
    lines.push({
      text,
      // Any other number is in bold.
      onScale: this.key.startsWith('400') && /^[-−\d]/.test(text),
      left: Math.min(...xs),
      top: Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    });
  };
  try {
    instrument
      .representation('canvas')
      ?.draw(new NodeTheme(instrument, PLAIN_STYLE))
      .paint(new OffscreenCanvas(1, 1).getContext('2d'));
  } finally {
    Typeface.prototype.fill = fill;
  }
  return lines;
}

/** The words that the nodes in an element draw, in paint order, apart from the labels of scales. */
export function words(element) {
  const collect = (node) => {
    if (node.props.hidden || node.blank) return [];
    const own =
      node.definition || node.kind === 'video'
        ? paintedText(node).flatMap(({ text, onScale }) => (onScale ? [] : text))
        : node.props.text || [];
    return [own, ...node.children.map(collect)].flat();
  };
  return collect(element.node);
}
