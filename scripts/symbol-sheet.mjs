// Makes a picture of every process symbol, large and small, for `screenshot.mjs`.
import { serve } from './serve.mjs';

/** Each sheet's theme. */
export const SHEETS = {
  'symbols-light': { theme: 'cgi-light' },
  'symbols-dark': { theme: 'cgi-dark' },
  'symbols-night': { theme: 'cgi-night' },
  'symbols-contrast': { theme: 'cgi-dark', forcedColors: 'active' },
};

const PAGE = `<!doctype html><html lang="en-GB"><meta charset="utf-8">
<link rel="stylesheet" href="themes.css">
<style>
  body { margin: 0 }
  main { display: flex; flex-wrap: wrap; gap: 0 4px; padding: 12px; font: 12px system-ui }
  figure { margin: 0 0 10px }
  figcaption { padding-left: 10px; white-space: pre }
  figcaption::first-line { color: var(--cgi-muted) }
</style>
<main></main>`;

/** Runs in the page. Each variant is large and on, and beside that small and off, and small and in fault or plain. */
async function fillSheet() {
  const library = await import('/cgi.js');
  const figures = [];
  for (const Element of Object.values(library)) {
    const { kind } = Element;
    if (!kind?.meta.properties.mirrored) continue;
    const tag = customElements.getName(Element);
    const { variant, actuator, states } = kind.meta.properties;
    const [on, off, fault] = states ? ['on', 'off', 'Fault'] : [62, 20, undefined];
    const isLong = new kind().naturalSize.rigid;
    const [large, small] = isLong ? [226, 98] : [110, 48];
    const symbol = (attributes, value, x, y, width, height) =>
      `<${tag} ${attributes} label="FI-21" icon-only x="${x}" y="${y}" width="${width}" height="${height}"
        ${value === undefined ? '' : `value="${value}"`}></${tag}>`;
    const choices = [
      ...variant.values.map((name) => [name, `variant="${name}"`]),
      ...(actuator?.values.slice(1) ?? []).map((name) => [
        `actuator: ${name}`,
        `actuator="${name}"`,
      ]),
    ];
    for (const [name, attributes] of choices) {
      figures.push(`<figure><cgi-scene width="${large + small}" height="108" style="display: block; width: ${large + small}px">
        ${symbol(attributes, on, 0, -16, large, 170)}
        ${symbol(attributes, off, large, -2, small, 72)}
        ${symbol(attributes, fault, large, 46, small, 72)}
        </cgi-scene><figcaption>${tag}\n${name}</figcaption></figure>`);
    }
  }
  document.querySelector('main').innerHTML = figures.join('');
  await library.settled();
}

export async function photographSheet(browser, name, path) {
  const { theme, forcedColors } = SHEETS[name];
  const site = await serve(['dist']);
  // Scenes are drawn only while they are in view.
  const page = await browser.newPage({ viewport: { width: 1330, height: 3000 }, forcedColors });
  await page.route(site.url, (route) => route.fulfill({ contentType: 'text/html', body: PAGE }));
  await page.goto(site.url);
  await page.locator('main').evaluate((main, className) => main.classList.add(className), theme);
  await page.evaluate(fillSheet);
  await page.locator('main').screenshot({ path });
  await page.close();
  site.close();
}
