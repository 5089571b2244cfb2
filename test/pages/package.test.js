import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { build } from 'vite';
import { bundle, folderWith, open, pageWith, untilDrawn } from './support.js';

const MARKUP = readFileSync('test/pages/pressure.html', 'utf8');
const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** A project elsewhere, with the packed library in it. Dependencies are linked, to need no network. */
function project(files) {
  const folder = folderWith(files);
  const pack = `npm pack --ignore-scripts --silent --pack-destination "${folder}"`;
  const archive = execSync(pack, { encoding: 'utf8' }).trim().split('\n').at(-1);
  mkdirSync(join(folder, 'node_modules/cgi-elements'), { recursive: true });
  const unpack = ['-xzf', archive, '-C', 'node_modules/cgi-elements', '--strip-components=1'];
  execFileSync('tar', unpack, { cwd: folder });
  for (const name of Object.keys(dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  return folder;
}

/** Steps the simulator, and checks that the gauge and the hand-made needle show its tag. */
async function expectLive({ page, expectNoErrors }, library) {
  await untilDrawn(page);
  const meter = page.getByRole('meter', { name: 'Discharge pressure' });
  const values = [];
  for (let step = 0; step < 3; step++) {
    const { value, rotation } = await page.evaluate(async (url) => {
      const { ManualClock, setClock, tags } = await import(url);
      if (!window.clock) setClock((window.clock = new ManualClock()));
      const before = tags.get('pump1/pressure');
      while (tags.get('pump1/pressure') === before) window.clock.advance(10);
      window.clock.advance(450);
      const { rotation } = document.querySelector('#needle');
      return { value: tags.get('pump1/pressure').value, rotation };
    }, library);
    expect(await meter.getAttribute('aria-valuetext')).to.include(`${value.toFixed(1)} bar`);
    expect(rotation).to.be.closeTo(27 * value - 135, 1e-6);
    values.push(value);
  }
  expect(new Set(values).size).to.equal(3);
  expectNoErrors();
}

describe('the packed library', { timeout: 120_000 }, () => {
  it('runs a page by script tag, under a strict policy', async () => {
    const folder = project({
      'index.html': pageWith(`<script type="module" src="cgi.js"></script>${MARKUP}`),
    });
    await expectLive(await open(folder, join(folder, 'node_modules/cgi-elements/dist')), '/cgi.js');
  });

  it('runs it through a bundler', async () => {
    const folder = project({
      'index.html': pageWith(`<script type="module" src="bundle.js"></script>${MARKUP}`),
      'main.js': `import 'cgi-elements/gauge';
        import 'cgi-elements/scene';
        import 'cgi-elements/source';
        export { ManualClock, setClock, tags } from 'cgi-elements/core';`,
    });
    await bundle(join(folder, 'main.js'), join(folder, 'bundle.js'));
    await expectLive(await open(folder), '/bundle.js');
  });

  it('keeps its themes through a production build by Vite', async () => {
    const folder = project({
      'index.html': pageWith(`<script type="module" src="main.js"></script>
        <cgi-gauge value="40"></cgi-gauge><p>Plain</p><p class="cgi-dark">Dark</p>`),
      'main.js': `import 'cgi-elements/gauge';
        import 'cgi-elements/dist/themes.css';
        import './own.css';`,
      'own.css': 'p { color: var(--cgi-value) }',
    });
    await build({ root: folder, logLevel: 'silent' });
    const { page, expectNoErrors } = await open(join(folder, 'dist'));
    const colors = await page.$$eval('p', (all) => all.map((p) => getComputedStyle(p).color));
    expect(new Set([...colors, 'rgb(0, 0, 0)']).size).to.equal(3);
    await untilDrawn(page);
    expectNoErrors();
  });

  it('draws a gauge with that entry alone', async () => {
    const folder = project({
      'index.html': pageWith(`<script type="module" src="bundle.js"></script>
        <cgi-gauge label="Alone" value="5"></cgi-gauge>`),
      'main.js': "import 'cgi-elements/gauge';",
    });
    await bundle(join(folder, 'main.js'), join(folder, 'bundle.js'));
    const { page, expectNoErrors } = await open(folder);
    await untilDrawn(page);
    expect(await page.getByRole('meter').getAttribute('aria-valuetext')).to.equal('5.0');
    expectNoErrors();
  });

  it('has a command that checks markup', () => {
    const folder = project({ 'good.html': MARKUP, 'bad.html': '<cgi-gauge mxa="1"></cgi-gauge>' });
    const installed = join(folder, 'node_modules/cgi-elements');
    const { bin } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
    const command = join(installed, bin['cgi-elements']);
    const check = (file) =>
      spawnSync(process.execPath, [command, 'check', file], { cwd: folder, encoding: 'utf8' });
    expect(readFileSync(command, 'utf8')).to.match(/^#!\/usr\/bin\/env node\n/);
    expect(check('good.html')).to.include({ status: 0, stdout: '0 errors and 0 warnings.\n' });
    const { status, stdout } = check('bad.html');
    expect(status).to.equal(1);
    expect(stdout).to.match(/^bad.html:1:12: error: .*"max"/);
  });

  it('has types that compile, and that catch mistakes', () => {
    const folder = project({
      'main.mts': `import { Behavior, defineInstrument, fullLine, tags } from 'cgi-elements';
        import type { ElementAttributes } from 'cgi-elements/markup';
        // @ts-expect-error
        export const step: ElementAttributes['cgi-behavior'] = { type: 'map', from: '0 1' };
        const gauge = document.createElement('cgi-gauge');
        gauge.highAlarm = 9;
        export const shown: number | null = gauge.reading.value;
        // @ts-expect-error
        gauge.variant = 'digital';
        // @ts-expect-error
        tags.set('a', 1, { quality: 'fine' });
        defineInstrument('my-tube', {
          size: [80, 200],
          properties: { tube: { type: 'length', default: 12 } },
          layout: (frame) => ({ text: { status: fullLine(frame, 9, 9) }, left: frame.props.tube }),
          paintValue(context, { layout, props, fraction }) {
            context.fillRect(layout.left, 0, props.tube, fraction ?? 0);
            // @ts-expect-error
            context.fillRect(0, 0, props.tube, fraction);
          },
        });
        export class Mine extends Behavior.with({
          name: 'Mine',
          role: 'action',
          properties: { count: { type: 'number', default: 1, description: '' } },
        }) {
          // @ts-expect-error
          text: string = this.props.count;
        }`,
    });
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
    const tsc = [resolve('node_modules/typescript/bin/tsc'), ...options, 'main.mts'];
    const { stdout, status } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' });
    expect(status, stdout).to.equal(0);
  });
});
