// Writes what frameworks and editors need into dist, from the manifest and the built library's meta.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { angularDirectives, angularTypes } from './generate/angular.mjs';
import { reactTypes, svelteTypes, vueTypes } from './generate/framework-types.mjs';
import { markupTypes } from './generate/markup-types.mjs';
import { reserveStyles } from './generate/reserve.mjs';
import { cssData, htmlData } from './generate/vs-code.mjs';
import { webTypes } from './generate/web-types.mjs';

const files = {
  'dist/frameworks/markup.d.ts': markupTypes,
  'dist/frameworks/react.d.ts': reactTypes,
  'dist/frameworks/vue.d.ts': vueTypes,
  'dist/frameworks/svelte.d.ts': svelteTypes,
  'dist/frameworks/angular.d.ts': angularTypes,
  'dist/frameworks/angular.js': angularDirectives,
  'dist/editors/html-data.json': JSON.stringify(htmlData),
  'dist/editors/css-data.json': JSON.stringify(cssData),
  'dist/editors/web-types.json': JSON.stringify(webTypes),
  'dist/reserve.css': reserveStyles,
};

for (const [path, content] of Object.entries(files)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
