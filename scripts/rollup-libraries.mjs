// How dist/cgi.js fetches the files beside it. In the plain case each import stays one that a bundler can follow.

const DUPLICATE = 'Already loaded';

/**
 * A browser remembers a failed or hanging `import()` by its address, so each further try gets a new one.
 * The fragment then tells the file who fetched it. Otherwise, under `cgi.js?v=2`, it would load a second `cgi.js`.
 */
const IMPORT_FILE = `const $files = {};
function $import(plain, file) {
  const state = ($files[file] ??= { tries: 0 });
  state.loaded ??= new Promise((resolve) => (state.resolve = resolve));
  if (state.hasLoaded) return state.loaded;
  const isPlain = ++state.tries === 1 && !import.meta.url.includes('?');
  const attempt = isPlain ? plain() : import(file + '?try=' + state.tries + '#' + encodeURIComponent(import.meta.url));
  return attempt.then(
    (module) => { state.hasLoaded = true; state.resolve(module); },
    (error) => { if (error !== '${DUPLICATE}') throw error; },
  ).then(() => state.loaded);
}`.replaceAll('\n', ' ');

/** A slow try may arrive after another. Its code must not run, or it would register its own classes over the first. */
const runOnce = (file) =>
  `{ const key = Symbol.for(import.meta.url.split(/[?#]/)[0] + ' ${file}'); if (globalThis[key]) throw '${DUPLICATE}'; globalThis[key] = true; }`;

const importParent = (file) =>
  `await ((parent) => parent ? import(decodeURIComponent(parent)) : import('${file}'))(new URL(import.meta.url).hash.slice(1))`;

/** It keeps the lines of a chunk as they are, and so its source map. */
export const libraryFiles = {
  name: 'library-files',
  renderDynamicImport: ({ targetChunk }) => ({
    left: '$import(() => import(',
    right: `), './${targetChunk.fileName}')`,
  }),
  renderChunk(code, { fileName, isEntry, imports, dynamicImports }, _options, { chunks }) {
    const start = (isEntry ? '' : runOnce(fileName)) + (dynamicImports.length ? IMPORT_FILE : '');
    if (!imports.length) return { code: start + code, map: null };
    if (imports.length > 1 || !chunks[imports[0]].dynamicImports.includes(fileName))
      this.error(`${fileName} may import only from the file that fetches it, not ${imports}.`);
    const found = this.parse(code).body.find(({ type }) => type === 'ImportDeclaration');
    const names = found.specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`);
    const line = `const { ${names} } = ${importParent(found.source.value)};`;
    return { code: start + code.slice(0, found.start) + line + code.slice(found.end), map: null };
  },
};
