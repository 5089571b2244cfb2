import { launchChrome } from '../../../scripts/browser.mjs';
import { Halt } from '../watchdog.js';

/** Definitions last as long as a page, and each slows the next. */
const CASES_PER_PAGE = 1000;

/** A page with a small heap, in a browser of its own. */
export async function startPage({ site }) {
  const browser = await launchChrome([
    '--js-flags=--max-old-space-size=512',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ]);
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  await page.goto(site);
  await page.evaluate(() => window.runTask('warmUp'));
  let cases = 0;
  return {
    get wornOut() {
      return cases >= CASES_PER_PAGE;
    },
    async run(task, input) {
      cases++;
      const { result, failure } = await page
        .evaluate((json) => window.runTask(...JSON.parse(json)), JSON.stringify([task, input]))
        .catch((error) => {
          throw new Halt(`the page died: ${error.message}`);
        });
      if (failure) throw new Error(failure);
      return result;
    },
    stop: () => browser.close(),
  };
}
