import { cpus } from 'node:os';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { extentOf, placeOf, SIZE } from './layout.js';

const PEER_FOLDERS = ['canvas-gauges', 'svg-gauge', 'justgage/dist', 'echarts/dist'];

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

/** A browser in which to open one contestant after another. */
export async function openArena(library = 'dist') {
  const site = await serve([
    'bench/gauges',
    library,
    ...PEER_FOLDERS.map((name) => `node_modules/${name}`),
  ]);
  const browser = await launchChrome();
  const system = await browser.newBrowserCDPSession();

  /** Of all the browser's processes, since timing script alone misses rasterising and compositing. */
  async function cpuTime() {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  }

  /** With its code loaded, in a window that holds them all. */
  async function enter(name, { count = 200, pixelRatio = 1 } = {}) {
    const { width, height } = extentOf(count);
    const viewport = { width: Math.max(1920, width), height: Math.max(1080, height) };
    const page = await browser.newPage({ viewport, deviceScaleFactor: pixelRatio });
    const devtools = await page.context().newCDPSession(page);
    const call = (method, ...args) =>
      page.evaluate(([key, list]) => window[key](...list), [method, args]);
    page.on('pageerror', (error) => Promise.reject(error));
    await page.goto(site.url);
    await call('load', name);
    return {
      page,
      devtools,
      call,
      fill: (ease = 0) => call('fill', count, ease),
      /** Screenshots of the first and the last gauge. */
      async corners() {
        const shoot = (i) =>
          page.screenshot({ clip: { ...placeOf(i, count), width: SIZE, height: SIZE } });
        return [await shoot(0), await shoot(count - 1)];
      },
      /** For `play` or `playEased`. */
      async cpuPerFrame(...play) {
        const before = await cpuTime();
        const frames = await call(...play);
        return ((await cpuTime()) - before) / frames;
      },
    };
  }

  return {
    enter,
    machine: `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`,
    close: () => browser.close().then(site.close),
  };
}
