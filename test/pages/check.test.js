import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { it } from 'node:test';
import { expect } from 'chai';
import { serve } from '../../scripts/serve.mjs';
import {
  behavior,
  block,
  casesOf,
  component,
  FILES,
  handler,
  property,
  rect,
  repeat,
  REPORTED,
  scene,
} from '../node/wrong-markup.js';
import { afterTest, folderWith, visit } from './support.js';

const CLI = resolve('dist/lib/tools/check/cli.js');

const asPage = (html) => `<!doctype html><script type="module" src="cgi.js"></script>${html}`;

/** Where a page names the maker of a copy, the checker names the element, and only a page has a server. */
const gistOf = ({ code, message }) =>
  `${code} ${message.replace(/^<.*?>: /, '').replace(/(could not be loaded).*/, '$1')}`;

/** Expects the checker to say of each page what that says in a browser. Returns the codes. */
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
    window.mistakes = [];
    addEventListener('cgi-error', ({ detail }) => window.mistakes.push(detail));
  });
  const [all, differences] = [[], []];
  for (const [name, html] of Object.entries(named)) {
    await page.goto(new URL(name, server.url).href);
    const mistakes = await page.evaluate(async () => {
      const { settled } = await import('./cgi.js');
      await settled();
      // Mistakes are reported in a task after loading.
      await new Promise((resume) => setTimeout(resume));
      await settled();
      return window.mistakes;
    });
    // A page repeats itself for each copy of a template.
    const said = [...new Set(mistakes.map(gistOf))].sort();
    const found = findings
      .filter(({ file }) => file === name)
      .map(gistOf)
      .sort();
    if (`${said}` !== `${found}`) differences.push({ html, said, found });
    all.push(said.map((gist) => gist.split(' ')[0]));
  }
  expect(differences, JSON.stringify(differences)).to.be.empty;
  return all;
}

it('the checker says what a page says', { timeout: 300_000 }, async () => {
  const cases = casesOf(REPORTED);
  const codes = await expectParity(cases.map(({ html }) => html));
  expect(codes).to.deep.equal(cases.map(({ code }) => [code]));
});

// The rules are shared, but a page applies them to the DOM and the checker to parsed markup.
it(
  'the checker fills slots, finds ids and makes copies as a page does',
  { timeout: 120_000 },
  async () => {
    const to = (target) => handler(behavior(`dispatch event="on" target="${target}"`));
    const named = component('a-b', scene('<slot name="in"></slot>'));
    const aimed = block('on-go', to('{at}'), property('name="at" type="node"'));
    const cases = [
      [`${named}<a-b>${rect('slot="in"')}</a-b>`],
      [`${named}<a-b>${rect('')}</a-b>`, 'wrong-nesting'],
      [`${component('a-b', `<slot>${rect('')}</slot>`)}<a-b></a-b>`, 'wrong-nesting'],
      [`${named + component('c-d', '<a-b><slot slot="in"></slot></a-b>')}<c-d>${rect('')}</c-d>`],
      [`${component('a-b', scene(repeat('count="1"', '<slot></slot>')))}<a-b>${rect('')}</a-b>`],
      [component('a-b', to('#out')) + scene(`${rect('id="out"')}<a-b></a-b>`)],
      [aimed + scene(rect('id="out"') + behavior('on-go at="#out"'))],
      [aimed + scene(rect('id="out"') + behavior('on-go at="#gone"')), 'broken-reference'],
      [scene(rect('id="r"')) + scene(to('#r'))],
      [scene(repeat('count="2"', rect('id="r"', to('#r'))))],
      [scene(repeat('count="2"', rect('id="r{item}"')) + to('#r2'))],
      [scene(repeat('count="2"', rect('id="r{item}"', to('#r1')))), 'broken-reference'],
      [scene(repeat('count="0"', rect('x="wide"')))],
      [scene(repeat('count="2" as="a"', repeat('count="{a}"', rect('x="{a * item}"'))))],
      [scene(repeat('items="a 1 b"', rect('x="{item}"'))), 'bad-value', 'bad-value'],
      [
        `${component('a-b', rect(''))}<cgi-list items="a"><template><a-b></a-b></template></cgi-list>`,
        'wrong-nesting',
      ],
      [
        component('a-b', '<c-d></c-d>') +
          component('c-d', '<a-b></a-b>') +
          repeat('count="2"', '<a-b></a-b>'),
        'cycle',
      ],
      [
        component('a-b', repeat('count="400"', '<p></p>')) + repeat('count="400"', '<a-b></a-b>'),
        'limit',
      ],
      [repeat('items="a, a"', '<cgi-tag name="{item}"></cgi-tag>'), 'duplicate'],
    ];
    const codes = await expectParity(cases.map(([html]) => asPage(html)));
    expect(codes).to.deep.equal(cases.map(([, ...expected]) => expected));
  },
);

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
    ].map(asPage),
  );
  expect(first).to.deep.equal([]);
  expect(others.flat()).to.have.length(4);
});
