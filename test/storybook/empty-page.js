import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { after } from 'node:test';
import { startDemo } from '../../scripts/plant/demo-server.mjs';
import { serve } from '../../scripts/serve.mjs';

const EMPTY_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<script type="module" src="cgi.js"></script>
<body>`;

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * Serves `dist`, and gives a function that pastes a snippet into an empty page there. The page gets
 * nothing else, apart from what the snippet's comments tell its reader to fetch, install or start.
 */
export async function startPasting(page) {
  const folder = mkdtempSync(join(tmpdir(), 'cgi-snippet-'));
  const folders = [folder, 'dist'];
  const [site, plant] = await Promise.all([serve(folders), startDemo(0, { folders })]);
  // Hundreds of pages load the library. All other files must be asked for each time.
  site.server.prependListener('request', ({ url }, response) => {
    if (url.startsWith('/cgi')) response.setHeader('Cache-Control', 'max-age=3600');
  });
  after(async () => {
    site.close();
    await plant.close();
    rmSync(folder, { recursive: true });
  });

  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  page.on('requestfinished', (request) => loading.delete(request));
  page.on('requestfailed', (request) => loading.delete(request));

  async function followComments(snippet) {
    for (const url of matches(snippet, /<!-- Save this file beside your page: (\S+) -->/g)) {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url} gives ${response.status}.`);
      writeFileSync(join(folder, basename(url)), Buffer.from(await response.arrayBuffer()));
    }
    for (const name of matches(snippet, /run: npm install (@?[^\s@]+)/g)) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(resolve(link, '..'), { recursive: true });
      symlinkSync(resolve('node_modules', name), link);
    }
  }

  return async function paste(snippet) {
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
    await followComments(snippet);
    const isWholePage = snippet.includes('<!-- This is a whole page.');
    writeFileSync(join(folder, 'page.html'), isWholePage ? snippet : EMPTY_PAGE + snippet);
    const { url } = snippet.includes('"npm start"') ? plant : site;
    loading.clear();
    await page.goto(`${url}page.html`);
    // A file that is still on its way may yet cause an error.
    do await page.evaluate(() => window.untilDrawn(document.body));
    while (loading.size);
  };
}
