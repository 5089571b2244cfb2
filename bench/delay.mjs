// Measures the time from a device's message to the frame that shows it. See docs/performance.md.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import mqtt from 'mqtt';
import { launchChrome } from '../scripts/browser.mjs';
import { attachBroker } from '../scripts/plant/broker.mjs';
import { serve } from '../scripts/serve.mjs';

const MESSAGES = 100;

const site = await serve(['bench', 'dist']);
const broker = await attachBroker(site.server);
const device = await mqtt.connectAsync(site.url.replace('http', 'ws'));
const browser = await launchChrome();
const page = await browser.newPage({ viewport: { width: 240, height: 240 } });
const devtools = await page.context().newCDPSession(page);
await device.publishAsync('pressure', '1', { retain: true });
await page.goto(`${site.url}delay.html`);
await page.locator('[aria-valuetext^="1.0"]').waitFor();

// The browser sends a picture whenever it presents a new frame, with the time of that.
let shown;
devtools.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
  devtools.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  if (data !== shown) device.emit('pixels', 1000 * metadata.timestamp);
  shown = data;
});
await devtools.send('Page.startScreencast', { format: 'png' });

const delays = [];
for (let i = 0; i < MESSAGES; i++) {
  // The pointer comes to rest, and messages fall at all moments of a frame.
  await pause(400 + (i % 17));
  const sent = performance.timeOrigin + performance.now();
  device.publish('pressure', `${2 + (i % 7)}`);
  const [presented] = await once(device, 'pixels');
  delays.push(presented - sent);
}
await browser.close();
await device.endAsync();
await broker.close();
site.close();

delays.sort((a, b) => a - b);
const at = (share) => delays[Math.ceil(share * MESSAGES) - 1].toFixed(0);
console.log(
  `From message to pixel, in ms: median ${at(0.5)}, 95th percentile ${at(0.95)}, worst ${at(1)}.`,
);
