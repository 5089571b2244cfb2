const LIBRARY = new URL('../../dist/lib/entries/index.js', import.meta.url);
const defined = new Set();

/** The `js` blocks of a page of the manual. */
export async function examplesOf(page) {
  const guide = await (await fetch(new URL(`../../docs/${page}.md`, import.meta.url))).text();
  return [...guide.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
}

/** Defines the elements that pages of the manual show, from the pages' own code. */
export async function defineExamplesOf(...pages) {
  for (const page of pages.filter((name) => !defined.has(name))) {
    defined.add(page);
    for (const example of await examplesOf(page)) {
      // The last paragraph may look at the example's own page, which is not here.
      const paragraphs = example.split('\n\n');
      const code = paragraphs.filter((text) => !text.includes('console.log')).join('\n');
      const module = new Blob([code.replaceAll("'cgi-elements'", `'${LIBRARY}'`)], {
        type: 'text/javascript',
      });
      await import(URL.createObjectURL(module));
    }
  }
}
