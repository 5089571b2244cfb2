import { puppeteerCore } from '@web/test-runner-chrome';
import { firefoxOptions } from '../../scripts/browser.mjs';

/** Firefox, with the same few commands as WebKit. Its WebGL needs a display. */
export async function launchFirefox(size) {
  const browser = await puppeteerCore.launch({ ...firefoxOptions(), defaultViewport: size });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (task, ...args) => page.evaluate(task, ...args),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
