import { contestants, COUNT } from './contestants.js';

let set;
let frame = 0;

window.start = async (name) => {
  set = await contestants[name]();
};

/** Changes every so-manieth gauge in each frame, a different lot each time. Gives the frames drawn. */
window.play = async (milliseconds, every) => {
  const first = frame;
  const end = performance.now() + milliseconds;
  while (performance.now() < end) {
    await new Promise(requestAnimationFrame);
    frame++;
    for (let i = frame % every; i < COUNT; i += every) set(i, 50 + 48 * Math.sin(frame / 40 + i));
  }
  return frame - first;
};
