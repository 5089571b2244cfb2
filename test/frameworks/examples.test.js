import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { expect } from 'chai';
import { serve } from '../../scripts/serve.mjs';
import { afterTest, untilDrawn, visit } from '../pages/support.js';
import { install, run, succeed } from './project.js';
import { DIALECTS, OWN_BEHAVIOR, RIGHT, write, WRONG } from './samples.js';

const DEVELOPMENT_NOTICE = /React DevTools|Lit is in dev mode|running a development build/;

async function operate(page) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const shows = (name, text) =>
    page
      .getByRole('meter', { name })
      .and(page.locator(`[aria-valuetext^="${text}"]`))
      .waitFor();
  const until = (test, argument) => page.waitForFunction(test, argument);
  /** The scene's nodes as the core has them: label, place and the turn of the needle. */
  const hasNodes = (expected) =>
    until((text) => {
      const nodes = document.querySelector('cgi-scene')?.node.children ?? [];
      const told = nodes.map(
        ({ props, children }) => `${props.label} ${props.x} ${children[2].props.rotation}`,
      );
      return told.join(', ') === text;
    }, expected);

  await shows('Speed', '40');
  await hasNodes('P1 50 -18, P2 150 -18, P3 250 -18');
  await untilDrawn(page);

  // The gauge follows only if the app has heard the control.
  await page.getByRole('slider', { name: 'Setpoint' }).press('End');
  await page.keyboard.press('Enter');
  await shows('Speed', '100');
  await page.locator('cgi-gauge:state(alarm)').waitFor();

  await page.locator('cgi-lamp:state(on)').waitFor();
  await page.getByRole('button', { name: 'P1' }).waitFor({ state: 'attached' });
  await press('Start or stop');
  await page.locator('cgi-lamp:state(off)').waitFor();
  await page.locator('cgi-slider:state(disabled)').waitFor();
  await page.getByRole('button', { name: 'P1' }).waitFor({ state: 'detached' });
  await press('Start or stop');
  await page.locator('cgi-slider:not(:state(disabled))').waitFor();

  const first = await page.evaluateHandle(() => document.querySelector('#P1').node);
  await press('Reverse');
  await hasNodes('P3 50 90, P2 150 90, P1 250 90');
  expect(await first.evaluate((node) => node.parent.children.indexOf(node))).to.equal(2);

  await press('Show or hide');
  await until((node) => !node.live && !document.querySelector('cgi-scene'), first);
  await press('Show or hide');
  await hasNodes('P3 50 90, P2 150 90, P1 250 90');
  await untilDrawn(page);

  // Nothing must not turn into zero.
  await press('Lose the signal');
  await shows('Speed', 'No data');
  const quality = () => document.querySelector('cgi-path').node.mark?.quality;
  expect(await page.evaluate(quality)).to.equal('no-data');
}

for (const [name, dialect] of Object.entries(DIALECTS)) {
  describe(`the ${name} example`, { timeout: 600_000 }, () => {
    let folder, site;
    before(async () => {
      folder = await install(name);
      site = join(folder, name === 'angular' ? 'dist/browser' : 'dist');
      // The main install can't format a Svelte file.
      await succeed('npm run lint --if-present', folder);
      await succeed('npm run build', folder);
    });

    it('renders on a server', () => {
      const page = readFileSync(join(site, 'index.html'), 'utf8');
      expect(page).to.match(/<cgi-gauge [^>]*value="40"/);
    });

    const PAGES = { 'rendered in the browser': 'index.csr.html', hydrated: 'index.html' };
    for (const [how, file] of Object.entries(PAGES)) {
      it(`works when ${how}`, async () => {
        const server = await serve([site]);
        afterTest(server.close);
        const { page, errors } = await visit(server.url + file);
        await operate(page);
        expect(errors.filter((error) => !DEVELOPMENT_NOTICE.test(error))).to.deep.equal([]);
      });
    }

    it('passes its checker, which finds just the mistakes', async () => {
      const samples = [...RIGHT, ...Object.values(WRONG)];
      const names = [...RIGHT, ...Object.keys(WRONG)];
      writeFileSync(join(folder, 'src', dialect.file), write(samples, dialect));
      writeFileSync(join(folder, 'src/own-behavior.ts'), OWN_BEHAVIOR);
      const { output } = await run('npm run check', folder);
      const errors = output.split('\n').filter((line) => /\berror (TS|NG)|\bERROR "/.test(line));
      const found = errors.map((line) => names[/Samples\.\w+\W+(\d+)/.exec(line)?.[1] - 2] ?? line);
      const expected = Object.keys(WRONG).filter((mistake) => !dialect.misses.includes(mistake));
      expect([...new Set(found)], output).to.have.members(expected);
    });
  });
}
