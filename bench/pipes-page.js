import { settled } from './cgi.js';

const CELL = { width: 200, height: 180 };
const MIXED_CELL = { width: 260, height: 260 };
const SYMBOLS = ['pump', 'valve', 'fan', 'valve'];
const CATALOG = `pump valve valve valve fan compressor damper heat-exchanger heater cooler filter
  separator flow-meter vessel tank`.split(/\s+/);

const errors = [];
addEventListener('cgi-error', ({ detail }) => errors.push(detail.message));

const sceneOf = (markup, columns, count, cell) =>
  `<cgi-scene width="${columns * cell.width}" height="${Math.ceil(count / columns) * cell.height}">${markup}</cgi-scene>`;

/** Symbols in rows, a little out of line. Each has a pipe: to its neighbour, round its neighbour, or to the next row. */
function rows({ count, columns }) {
  let markup = '';
  for (let i = 0; i < count; i++) {
    const x = (i % columns) * CELL.width + 40 + ((i * 7) % 3) * 10;
    const y = Math.floor(i / columns) * CELL.height + 20 + ((i * 11) % 4 ? 0 : 20);
    const name = `cgi-${SYMBOLS[i % SYMBOLS.length]}`;
    markup += `<${name} id="s${i}" label="S-${i}" value="${i % 3 ? 'on' : 'off'}" x="${x}" y="${y}"></${name}>`;
    const step = [1, 1, 2, 1, columns][i % 5];
    const leavesRow = step < columns && (i % columns) + step >= columns;
    const ahead = i + (leavesRow ? columns : step);
    const to = ahead < count ? ahead : i - columns;
    const text = i % 10 ? 'icon-only' : `label="L-${i}"`;
    markup += `<cgi-pipe from="#s${i}" to="#s${to}" value="${i % 3 ? 'on' : 'off'}" ${text}></cgi-pipe>`;
  }
  return sceneOf(markup, columns, count, CELL);
}

/** Any symbols, turned and displaced at random. Each has a pipe to any symbol up to two places away, so many pipes cross. */
function tangle({ count, columns }) {
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let markup = '';
  for (let i = 0; i < count; i++) {
    const [column, row] = [i % columns, Math.floor(i / columns)];
    const kind = CATALOG[random(CATALOG.length)];
    const isLarge = kind === 'vessel' || kind === 'tank';
    const x = column * MIXED_CELL.width + 30 + random(isLarge ? 40 : 100);
    const y = row * MIXED_CELL.height + 30 + random(isLarge ? 20 : 80);
    const direction = ['right', 'down', 'left', 'up'][random(4)];
    const shape = isLarge ? 'height="180"' : `direction="${direction}"`;
    const state = random(3) ? 'on' : 'off';
    const value = isLarge || kind === 'flow-meter' ? random(100) : state;
    markup += `<cgi-${kind} id="s${i}" label="S-${i}" value="${value}" x="${x}" y="${y}" ${shape}></cgi-${kind}>`;
    let to = i;
    while (to === i || to < 0 || to >= count) {
      const toColumn = Math.min(columns - 1, Math.max(0, column + random(5) - 2));
      to = (row + random(5) - 2) * columns + toColumn;
    }
    const text = i % 4 ? 'icon-only' : `label="L-${i}"`;
    markup += `<cgi-pipe from="#s${i}" to="#s${to}" value="${state}" ${text}></cgi-pipe>`;
  }
  return sceneOf(markup, columns, count, MIXED_CELL);
}

/** Resolves when the frame with all pending changes has been painted. */
async function painted() {
  await settled();
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}

/** The milliseconds from setting the markup to the end of the first painted frame. */
window.openScreen = async (screen) => {
  const markup = { rows, tangle }[screen.layout](screen);
  const start = performance.now();
  document.body.innerHTML = markup;
  await painted();
  const time = performance.now() - start;
  const pipes = [...document.querySelectorAll('cgi-pipe')];
  if (errors.length || pipes.some(({ node }) => !node.route))
    throw new Error(`Not every pipe has a route: ${errors[0]}`);
  return time;
};

/** The mean milliseconds to route and draw again after one symbol has moved. */
window.moveSymbol = async (index) => {
  const MOVES = 10;
  const symbol = document.getElementById(`s${index}`);
  const pipe = symbol.nextElementSibling;
  const { y } = symbol;
  const formerY = pipe.node.route[0].y;
  let total = 0;
  for (let move = 1; move <= MOVES; move++) {
    const start = performance.now();
    symbol.y = y + move / 4;
    await settled();
    total += performance.now() - start;
    await painted();
  }
  if (pipe.node.route[0].y === formerY) throw new Error('The pipe did not follow its symbol.');
  return total / MOVES;
};
