// How dist/cgi.js fetches the files beside it. In the plain case each import stays one that a bundler can follow.

/**
 * A browser remembers a failed or hanging `import()` by its address, so each further try gets a new one.
 * The fragment then tells the file who fetched it. Otherwise, under `cgi.js?v=2`, it would load a second `cgi.js`.
 */
const IMPORT_FILE = `const $tries = {};
function $import(plain, file) {
  $tries[file] = ($tries[file] ?? 0) + 1;
  if ($tries[file] === 1 && !import.meta.url.includes('?')) return plain();
  return import(file + '?try=' + $tries[file] + '#' + encodeURIComponent(import.meta.url));
}`.replaceAll('\n', ' ');

const importParent = (file) =>
  `await ((parent) => parent ? import(decodeURIComponent(parent)) : import('${file}'))(new URL(import.meta.url).hash.slice(1))`;

/** It keeps the lines of a chunk as they are, and so its source map. */
export const libraryFiles = {
  name: 'library-files',
  renderDynamicImport: ({ targetChunk }) => ({
    left: '$import(() => import(',
    right: `), './${targetChunk.fileName}')`,
  }),
  renderChunk(code, { fileName, imports, dynamicImports }, _options, { chunks }) {
    const start = dynamicImports.length ? IMPORT_FILE : '';
    if (!imports.length) return { code: start + code, map: null };
    if (imports.length > 1 || !chunks[imports[0]].dynamicImports.includes(fileName))
      this.error(`${fileName} may import only from the file that fetches it, not ${imports}.`);
    const found = this.parse(code).body.find(({ type }) => type === 'ImportDeclaration');
    const names = found.specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`);
    const line = `const { ${names} } = ${importParent(found.source.value)};`;
    return { code: start + code.slice(0, found.start) + line + code.slice(found.end), map: null };
  },
};
