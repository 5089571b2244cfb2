import { cpus } from 'node:os';
import { launchChrome } from '../../scripts/browser.mjs';
import { serve } from '../../scripts/serve.mjs';
import { cpuClockOf } from '../cpu-time.mjs';
import { extentOf, placeOf, SIZE } from './layout.js';

const PEER_FOLDERS = ['canvas-gauges', 'svg-gauge', 'justgage/dist', 'echarts/dist'];

export const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

/**
 * A browser in which to open one contestant after another. The pixel ratio is the browser's own:
 * under an emulated one, SVG costs the same as at 1, while a canvas pays for four times the pixels.
 */
export async function openArena({ pixelRatio = 1, baseline } = {}) {
  const peerFolders = PEER_FOLDERS.map((name) => `node_modules/${name}`);
  const site = await serve(['bench/gauges', 'dist', ...peerFolders]);
  const baselineSite = baseline && (await serve(['bench/gauges', baseline]));
  const browser = await launchChrome([`--force-device-scale-factor=${pixelRatio}`]);
  const cpuTime = await cpuClockOf(browser);

  /** With its code loaded, in a window that holds them all. */
  async function enter(name, { count = 200, onBaseline = false } = {}) {
    const page = await browser.newPage({ viewport: null });
    const devtools = await page.context().newCDPSession(page);
    const { width, height } = extentOf(count);
    const { windowId } = await devtools.send('Browser.getWindowForTarget');
    const size = { width: Math.max(1920, width), height: Math.max(1080, height) };
    await devtools.send('Browser.setContentsSize', { windowId, ...size });
    const call = (method, ...args) =>
      page.evaluate(([key, list]) => window[key](...list), [method, args]);
    const mainThread = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
    };
    page.on('pageerror', (error) => Promise.reject(error));
    await page.goto((onBaseline ? baselineSite : site).url);
    const screen = await page.evaluate(() => [innerWidth, innerHeight, devicePixelRatio].join());
    if (screen !== [size.width, size.height, pixelRatio].join())
      throw new Error(`The window's width, height and pixel ratio are ${screen}.`);
    await call('load', name);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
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
      /** Bytes in the heaps of script and of the DOM. */
      async heap() {
        await devtools.send('HeapProfiler.collectGarbage');
        const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
        return usedSize + embedderHeapUsedSize;
      },
      scriptTime: async () => (await mainThread()).ScriptDuration,
      /** Milliseconds of CPU for each frame of `play` or `playEased`, and where they went. */
      async profile(...play) {
        const [before, cpuBefore] = [await mainThread(), await cpuTime()];
        const { frames, setting } = await call(...play);
        const [cpu, after] = [(await cpuTime()) - cpuBefore, await mainThread()];
        const spent = (metric) => after[metric] - before[metric];
        const parts = {
          total: cpu,
          'setting values': setting,
          'script in frames': spent('ScriptDuration'),
          'browser, main thread': spent('TaskDuration') - spent('ScriptDuration') - setting,
          'browser, elsewhere': cpu - spent('TaskDuration'),
        };
        return Object.fromEntries(
          Object.entries(parts).map(([part, time]) => [part, time / frames]),
        );
      },
    };
  }

  return {
    enter,
    machine: `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}`,
    async close() {
      await browser.close();
      site.close();
      baselineSite?.close();
    },
  };
}
