import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { after, afterEach } from 'node:test';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { expect } from 'chai';
import { rollup } from 'rollup';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve, STRICT_POLICY } from '../../scripts/serve.mjs';

export const POLICY = `${STRICT_POLICY}; connect-src 'self' ws://127.0.0.1:*`;

const browser = await launchChrome();
const cleanUps = [];

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

after(() => browser.close());
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** A new folder with these files in it, which lasts until the test ends. */
export function folderWith(files, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'cgi-elements-'));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

export const pageWith = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>${body}`;

/** Does what a user's bundler would. */
export async function bundle(input, file) {
  await (
    await rollup({ input, plugins: [nodeResolve()] })
  ).write({ dir: dirname(file), entryFileNames: basename(file) });
}

/** Serves folders under the strict policy and opens them. */
export const open = (...folders) => openUnder(POLICY, ...folders);

export async function openUnder(policy, ...folders) {
  const server = await serve(folders, { headers: { 'Content-Security-Policy': policy } });
  afterTest(server.close);
  return visit(server.url);
}

/** Opens a page, and keeps each error and each violation of its policy. */
export async function visit(url, options) {
  const page = await browser.newPage(options);
  const [printed, errors] = [[], []];
  page.on('console', (message) => {
    // With no GPU, the driver remarks on each of the first few frames.
    if (!message.text().includes('GPU stall'))
      (message.type() === 'log' ? printed : errors).push(message.text());
  });
  page.on('pageerror', (error) => errors.push(error.message));
  afterTest(() => page.close());
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.framesRequested = 0;
    window.requestAnimationFrame = (callback) => (window.framesRequested++, request(callback));
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective));
  });
  await page.goto(url);
  const expectNoErrors = (expected) =>
    expect(errors.filter((error) => !expected?.test(error))).to.deep.equal([]);
  return { page, printed, errors, expectNoErrors };
}

/** Waits until every canvas on the page has something on it, or a drawing under it. */
export async function untilDrawn(page) {
  await page.evaluate(async () => {
    const drawn = ({ shadowRoot }) => {
      const plane = shadowRoot?.querySelector('.picture > span');
      if (plane?.shadowRoot) return drawn(plane);
      if (shadowRoot?.querySelector('.picture > span > span')?.shadowRoot?.firstChild) return true;
      const canvas = shadowRoot?.querySelector('canvas');
      if (!canvas?.width || !canvas.checkVisibility({ visibilityProperty: true })) return false;
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    };
    const elements = [
      ...document.querySelectorAll('cgi-scene:not([hidden]), cgi-grid'),
      ...document.querySelectorAll('cgi-gauge:not(cgi-scene *, cgi-grid > *)'),
    ];
    for (const element of elements) {
      while (!drawn(element)) {
        // What is out of view is not painted.
        element.scrollIntoView({ block: 'nearest' });
        await new Promise((resume) => setTimeout(resume, 20));
      }
    }
  });
}
