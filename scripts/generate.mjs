// Writes the manifest and the reference pages from the source's JSDoc and the built library's meta.
// With --check it writes nothing, and fails if any of them is out of date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createManifest } from './generate/manifest.mjs';
import {
  behaviorsPage,
  elementsPage,
  exportsPage,
  sourcesPage,
  tokensPage,
  wordsPage,
} from './generate/reference.mjs';
import { symbolsPage } from './generate/symbols.mjs';

const manifest = createManifest();
const files = {
  'custom-elements.json': `${JSON.stringify(manifest, null, 2)}\n`,
  'docs/reference/elements.md': elementsPage(manifest),
  'docs/reference/behaviors.md': behaviorsPage(),
  'docs/reference/exports.md': exportsPage(),
  'docs/reference/sources.md': sourcesPage(),
  'docs/reference/symbols.md': symbolsPage(),
  'docs/reference/tokens.md': tokensPage(),
  'docs/reference/words.md': wordsPage(),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, content);
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
}
