import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { launchChrome } from '../../scripts/browser.mjs';
import { attachBroker } from '../../scripts/plant/broker.mjs';
import { serve } from '../../scripts/serve.mjs';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const { entries } = readJson('storybook-static/index.json');
export const stories = Object.values(entries).filter(({ type }) => type === 'story');

/** Serves the built Storybook and starts a browser, until the tests of this file have ended. */
export async function startStorybook() {
  const [site, browser] = await Promise.all([serve(['storybook-static']), launchChrome()]);
  const broker = await attachBroker(site.server);
  after(() => browser.close().then(broker.close).then(site.close));

  /** A page that has `untilDrawn`, and a list that collects its errors. */
  async function openPage() {
    const page = await browser.newPage({
      viewport: { width: 1200, height: 1000 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.setDefaultTimeout(15_000);
    await page.addInitScript({ path: 'test/storybook/until-drawn.js' });
    return { page, errors };
  }
  return { site, browser, openPage };
}
