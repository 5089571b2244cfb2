// Takes the README's pictures of the dashboards, as `npm start` serves them.
import { launchChrome } from './browser.mjs';
import { startDemo } from './plant/demo-server.mjs';

const [demo, browser] = await Promise.all([startDemo(), launchChrome()]);
const page = await browser.newPage({ viewport: { width: 1440, height: 880 }, locale: 'en-GB' });

await page.goto(`${demo.url}cluster.html`);
await page.getByRole('radio', { name: 'Left' }).click();
await page.waitForTimeout(3000);
await page.locator('cgi-scene').screenshot({ path: 'docs/cluster.png' });

await page.goto(`${demo.url}robot.html`);
await page.waitForTimeout(2000);
await page.getByRole('radio', { name: 'Manual' }).click();
await page.getByRole('switch').click();
await page.getByRole('button', { name: 'Joint 2' }).click({ force: true });
await page.waitForTimeout(4000);
await page.screenshot({
  path: 'docs/robot-cell.png',
  clip: { x: 0, y: 0, width: 1440, height: 796 },
});

// The trend needs its minute.
await page.goto(demo.url);
await page.waitForTimeout(62_000);
await page.screenshot({ path: 'docs/pump-station.png' });

await browser.close();
await demo.close();
