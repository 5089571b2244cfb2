import { ManualClock, setClock, settled, systemClock, tags } from './cgi.js';

const NAMES = Array.from({ length: 8 }, (_, i) => `pen${i}`);
const INTERVAL = 36;
const clock = new ManualClock();
let fed = 0;

window.start = async () => {
  setClock(clock);
  const pens = NAMES.map(
    (name, i) =>
      `<cgi-pen label="${name}" tag="${name}" min="0" max="100" unit="${i % 2 ? 'bar' : '%'}"></cgi-pen>`,
  );
  document.body.innerHTML = `<cgi-trend label="Eight pens" span="1h" keep="24h">${pens.join('')}</cgi-trend>`;
  await settled();
};

/** Feeds each pen some more samples of a noisy wave. 100,000 of them fill the hour that is shown. */
window.feed = async (samples) => {
  setClock(clock);
  // Hidden, it records without drawing, so that hours pass in seconds.
  document.body.hidden = true;
  for (const end = fed + samples; fed < end; fed++) {
    for (const [i, name] of NAMES.entries())
      tags.set(name, 10 + 11 * i + 6 * Math.sin(fed / 3000 + i) + 3 * Math.random());

    clock.advance(INTERVAL);
  }
  document.body.hidden = false;
  await settled();
  setClock(systemClock);
};

/** Pans by a pixel or more in each frame, with pointer events. Gives the gaps between frames. */
window.pan = async (seconds) => {
  const area = document.querySelector('cgi-trend').shadowRoot.querySelector('.area');
  const point = (type, clientX) =>
    area.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX, clientY: 300 }));
  const gaps = [];
  point('pointerdown', 500);
  const started = await new Promise(requestAnimationFrame);
  for (let last = started; last - started < 1000 * seconds; last += gaps.at(-1)) {
    point('pointermove', 510 + Math.abs(((3 * gaps.length) % 240) - 120));
    await new Promise(requestAnimationFrame);
    gaps.push(performance.now() - last);
  }
  point('pointerup', 500);
  gaps.sort((a, b) => a - b);
  return [0.5, 0.99, 0.9999]
    .map((share) => gaps[Math.floor(share * gaps.length)].toFixed(0))
    .join(' / ');
};
