const LIBRARY = new URL('../../dist/lib/entries/index.js', import.meta.url);
const defined = new Set();

/** Defines the elements that pages of the manual show, from the pages' own code. */
export async function defineExamplesOf(...pages) {
  for (const page of pages.filter((name) => !defined.has(name))) {
    defined.add(page);
    const guide = await (await fetch(new URL(`../../docs/${page}.md`, import.meta.url))).text();
    for (const [, example] of guide.matchAll(/^```js\n(.*?)^```/gms)) {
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
