// Reads the examples out of a page of the manual, for the tests and the pictures.

const codeIn = (section, language) =>
  [...section.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))]
    .map(([, code]) => code)
    .join('');

/** The code blocks under one heading make one example. */
export const examplesIn = (markdown) =>
  markdown
    .split(/^(?=##? )/m)
    .map((section) => ({
      heading: section.split('\n')[0],
      html: codeIn(section, 'html'),
      css: codeIn(section, 'css'),
      js: codeIn(section, 'js'),
    }))
    .filter(({ html, js }) => html || js);
