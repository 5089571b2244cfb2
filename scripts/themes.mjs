// Writes dist/themes.css from the palettes in the built library.
import { writeFileSync } from 'node:fs';
import { colorTokens } from './generate/tokens.mjs';

const declare = (valueOf) =>
  colorTokens.map((token) => `  ${token.name}: ${valueOf(token)};`).join('\n');

writeFileSync(
  'dist/themes.css',
  `/* Put one of the classes cgi-light, cgi-dark and cgi-night on any element. */

/* Without the test, Lightning CSS rewrites these to colours that are invalid wherever no rule sets color-scheme. */
@supports (color: light-dark(#000, #fff)) {
  :where(:root, .cgi-light, .cgi-dark) {
${declare(({ light, dark }) => `light-dark(${light}, ${dark})`).replace(/^/gm, '  ')}
  }
}

:where(.cgi-night) {
${declare(({ night }) => night)}
}

:where(.cgi-light) {
  color-scheme: light;
}

:where(.cgi-dark, .cgi-night) {
  color-scheme: dark;
}

/* The system's colours are for browsers that have no light-dark(). */
:where(.cgi-light, .cgi-dark, .cgi-night) {
  background-color: var(--cgi-page, Canvas);
  color: var(--cgi-ink, CanvasText);
}
`,
);
