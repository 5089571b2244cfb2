import { settled } from './cgi.js';

const CELL = { width: 200, height: 180 };
const SYMBOLS = ['pump', 'valve', 'fan', 'valve'];

const errors = [];
addEventListener('cgi-error', ({ detail }) => errors.push(detail.message));

/** Symbols in rows, a little out of line. Each has a pipe: to its neighbour, round its neighbour, or to the next row. */
function markupOf(count, columns, withPipes) {
  const rows = Math.ceil(count / columns);
  let markup = '';
  for (let i = 0; i < count; i++) {
    const x = (i % columns) * CELL.width + 40 + ((i * 7) % 3) * 10;
    const y = Math.floor(i / columns) * CELL.height + 20 + ((i * 11) % 4 ? 0 : 20);
    const name = `cgi-${SYMBOLS[i % SYMBOLS.length]}`;
    markup += `<${name} id="s${i}" label="S-${i}" value="${i % 3 ? 'on' : 'off'}" x="${x}" y="${y}"></${name}>`;
    if (!withPipes) continue;
    const step = [1, 1, 2, 1, columns][i % 5];
    const leavesRow = step < columns && (i % columns) + step >= columns;
    const ahead = i + (leavesRow ? columns : step);
    const to = ahead < count ? ahead : i - columns;
    const text = i % 10 ? 'icon-only' : `label="L-${i}"`;
    markup += `<cgi-pipe from="#s${i}" to="#s${to}" value="${i % 3 ? 'on' : 'off'}" ${text}></cgi-pipe>`;
  }
  return `<cgi-scene width="${columns * CELL.width}" height="${rows * CELL.height}">${markup}</cgi-scene>`;
}

/** Resolves when the frame with all pending changes has been painted. */
async function painted() {
  await settled();
  await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}

/** The milliseconds from setting the markup to the end of the first painted frame. */
window.openScreen = async ({ count, columns, withPipes }) => {
  const markup = markupOf(count, columns, withPipes);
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
  const MOVES = 40;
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
