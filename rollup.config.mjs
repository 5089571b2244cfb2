import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minifySync } from 'vite';
import { libraryFiles } from './scripts/rollup-libraries.mjs';

/** Oxc reuses private names from class to class, which compresses better than Terser's. */
const minify = {
  name: 'minify',
  renderChunk(code, { fileName }) {
    const result = minifySync(fileName, code, {
      module: true,
      compress: { target: 'es2022' },
      codegen: { removeWhitespace: true, legalComments: 'inline' },
      sourcemap: true,
    });
    if (result.errors.length) this.error(result.errors[0].message);
    return { code: result.code, map: result.map };
  },
};

export const plugins = [nodeResolve(), minify];

/** three looks for its decoders beside its own files. They are copied beside ours. */
const hostDecoders = {
  name: 'host-decoders',
  transform: (code, id) =>
    /(DRACO|KTX2)Loader\.js$/.test(id)
      ? { code: code.replaceAll("new URL( '../libs/", "new URL( 'decoders/"), map: null }
      : null,
  writeBundle({ dir }) {
    const wanted = (path) => !/gltf|draco_decoder\.js$/.test(basename(path));
    for (const name of ['draco', 'basis'])
      cpSync(`node_modules/three/examples/jsm/libs/${name}`, `${dir}/decoders/${name}`, {
        recursive: true,
        filter: wanted,
      });
  },
};

// tsc has already checked and compiled src into dist/lib, which is what bundlers get.
export default [
  {
    input: { cgi: 'dist/lib/entries/index.js' },
    // So that the entry holds all of the library's own code, and is not a second file in front of that.
    preserveEntrySignatures: 'allow-extension',
    // With a hash, a page that has been open since before an upgrade can't get a chunk that does not fit.
    output: {
      dir: 'dist',
      format: 'es',
      chunkFileNames: 'cgi-[name]-[hash].js',
      sourcemap: true,
      hoistTransitiveImports: false,
    },
    plugins: [libraryFiles, ...plugins, hostDecoders],
  },
  {
    input: 'dist/lib/entries/physics.js',
    external: (id) => id.endsWith('/core.js') || id.startsWith('@dimforge/'),
    output: {
      file: 'dist/physics.js',
      format: 'es',
      paths: (id) => (id.endsWith('/core.js') ? './cgi.js' : id),
      sourcemap: true,
    },
    plugins,
  },
];
