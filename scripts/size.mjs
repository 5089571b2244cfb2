// Prints what a page loads, and fails if that is past a ceiling.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { rollup } from 'rollup';
import { plugins } from '../rollup.config.mjs';

/** The code of an entry and of all that it imports at once. Lazy chunks are not counted. */
async function eagerChunks(input, options) {
  const bundle = await rollup({ input, ...options });
  const { output } = await bundle.generate({ format: 'es' });
  const needed = new Set([output[0]]);
  for (const { imports } of needed) {
    for (const name of imports) needed.add(output.find(({ fileName }) => fileName === name));
  }
  return [...needed];
}

const gauge = await eagerChunks('dist/lib/entries/gauge.js', { plugins });
const budgets = [
  ['cgi-elements/gauge, bundled and minified', gauge.map(({ code }) => code), 85],
  ['a 2D page on dist/cgi.js', [readFileSync('dist/cgi.js')], 450],
];

for (const [name, contents, budget] of budgets) {
  const size = contents.reduce((sum, content) => sum + gzipSync(content).length, 0) / 1000;
  console.log(`${name}: ${size.toFixed(2)} kB gzip, of ${budget} kB allowed`);
  if (size > budget) process.exitCode = 1;
}
