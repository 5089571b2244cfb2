import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { it } from 'node:test';
import { expect } from 'chai';
import { serve } from '../../scripts/serve.mjs';
import { casesOf, FILES, REPORTED } from '../node/wrong-markup.js';
import { afterTest, folderWith, visit } from './support.js';

const CLI = resolve('dist/lib/tools/check/cli.js');

/** Expects the checker to give each page the codes that it fires in a browser. Returns those. */
async function expectParity(pages) {
  const named = Object.fromEntries(pages.map((html, index) => [`${index}.html`, html]));
  const folder = folderWith({ ...FILES, ...named, 'index.html': '' });
  const args = [CLI, 'check', '--json', ...Object.keys(named)];
  const findings = JSON.parse(
    spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }).stdout,
  );
  const server = await serve([folder, 'dist']);
  afterTest(server.close);
  const { page } = await visit(server.url);
  await page.addInitScript(() => {
    window.codes = [];
    addEventListener('cgi-error', ({ detail }) => window.codes.push(detail.code));
  });
  const [all, differences] = [[], []];
  for (const [name, html] of Object.entries(named)) {
    await page.goto(new URL(name, server.url).href);
    const codes = await page.evaluate(async () => {
      const { settled } = await import('./cgi.js');
      await settled();
      // Mistakes are reported in a task after loading.
      await new Promise((resume) => setTimeout(resume));
      await settled();
      // A chain that feeds itself says so again when its scene gets a size.
      return [...new Set(window.codes)];
    });
    const found = findings.filter(({ file }) => file === name).map(({ code }) => code);
    if (`${codes.sort()}` !== `${found.sort()}`) differences.push({ html, codes, found });
    all.push(codes);
  }
  expect(differences, JSON.stringify(differences)).to.be.empty;
  return all;
}

it('the checker gives the codes that a page gives', { timeout: 300_000 }, async () => {
  const cases = casesOf(REPORTED);
  const codes = await expectParity(cases.map(({ html }) => html));
  expect(codes).to.deep.equal(cases.map(({ code }) => [code]));
});

it("the checker knows a browser's colours and attributes", { timeout: 120_000 }, async () => {
  const { page } = await visit('about:blank');
  const members = await page.evaluate(() => {
    const names = [];
    for (const name in HTMLElement.prototype) if (/^(?!on)[a-z]+$/.test(name)) names.push(name);
    return names;
  });
  const colours = [
    'RebeccaPurple',
    'CanvasText',
    'currentColor',
    '#1234',
    'oklch(0.5 0.1 20)',
    'light-dark(red, blue)',
    'gren',
    '#12',
    'rbg(1 2 3)',
    '12',
  ];
  const attributes = members.filter((name) => name !== 'hidden').join(' ');
  const [first, ...others] = await expectParity(
    [
      ['gauge', 'slider', 'trend', 'lamp']
        .map((name) => `<cgi-${name} ${attributes}></cgi-${name}>`)
        .join(''),
      ...colours.map((colour) => `<cgi-scene><cgi-rect fill="${colour}"></cgi-rect></cgi-scene>`),
    ].map((html) => `<!doctype html><script type="module" src="cgi.js"></script>${html}`),
  );
  expect(first).to.deep.equal([]);
  expect(others.flat()).to.have.length(4);
});
