// What a canvas costs with no library at all. These show how much of a figure is ours to win.
import { extentOf, placeOf, SIZE } from './layout.js';

const RADIUS = 29;
const angleOf = (value) => ((135 + 2.7 * value) * Math.PI) / 180;

function contextOf(width, height) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * devicePixelRatio,
    height: height * devicePixelRatio,
  });
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = canvas.getContext('2d');
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}

function oneCanvas(count) {
  const { width, height } = extentOf(count);
  const context = contextOf(width, height);
  document.body.appendChild(context.canvas).style.gridColumn = '1 / -1';
  return (i) => ({ context, ...placeOf(i, count) });
}

function canvasEach(count) {
  const contexts = Array.from({ length: count }, () => contextOf(SIZE, SIZE));
  document.body.append(...contexts.map(({ canvas }) => canvas));
  return (i) => ({ context: contexts[i], x: 0, y: 0 });
}

/** Next to nothing, but the canvas must be presented. */
const speck = () => (context, x, y, value) => {
  context.fillStyle = `hsl(${3 * value} 50% 50%)`;
  context.fillRect(x, y, 1, 1);
};

function arc(context, x, y, value, color) {
  context.beginPath();
  context.arc(x, y, RADIUS, angleOf(0), angleOf(value));
  context.strokeStyle = color;
  context.lineWidth = 4.4;
  context.stroke();
}

/** What moves in our gauge: a bar, a pointer and a number, over a cached face. */
function dial() {
  const face = contextOf(72, 66);
  arc(face, 36, 36, 100, '#ddd');
  const numbers = new Intl.NumberFormat('en', {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  return (context, left, top, value) => {
    const [x, y] = [left + 48, top + 50];
    const [cos, sin] = [Math.cos(angleOf(value)), Math.sin(angleOf(value))];
    context.clearRect(x - 36, y - 36, 72, 66);
    context.drawImage(face.canvas, x - 36, y - 36, 72, 66);
    context.lineCap = 'butt';
    arc(context, x, y, value, 'steelblue');
    context.beginPath();
    context.moveTo(x + 0.9 * RADIUS * cos, y + 0.9 * RADIUS * sin);
    context.lineTo(x + 1.09 * RADIUS * cos, y + 1.09 * RADIUS * sin);
    Object.assign(context, { lineCap: 'round', lineWidth: 2, strokeStyle: 'black' }).stroke();
    Object.assign(context, { font: '600 17px system-ui', textAlign: 'center' });
    context.fillText(numbers.format(value), x, y + 4);
  };
}

const bound = (canvases, painter) => async () => (count) => {
  const [place, paint] = [canvases(count), painter()];
  const set = (i, value) => {
    const { context, x, y } = place(i);
    paint(context, x, y, value);
  };
  for (let i = 0; i < count; i++) set(i, 50);
  return set;
};

export const bounds = {
  'one canvas, a speck each': bound(oneCanvas, speck),
  'one canvas, bare dials': bound(oneCanvas, dial),
  'canvas each, a speck': bound(canvasEach, speck),
  'canvas each, a bare dial': bound(canvasEach, dial),
};
