import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';

export const plugins = [nodeResolve(), terser({ ecma: 2022, compress: { passes: 2, inline: 1 } })];

// tsc has already checked and compiled src into dist/lib, which is what bundlers get.
export default {
  input: { cgi: 'dist/lib/entries/index.js' },
  // With a hash, a page that has been open since before an upgrade can't get a chunk that does not fit.
  output: { dir: 'dist', format: 'es', chunkFileNames: 'cgi-[name]-[hash].js', sourcemap: true },
  plugins,
};
