import { bounds } from './bounds.js';
import { columnsFor, SIZE } from './layout.js';
import { timeNodes } from './nodes.js';
import { ours } from './ours.js';
import { peers } from './peers.js';

const requestFrame = requestAnimationFrame;
const nextFrame = () => new Promise(requestFrame);
let build, set, count;
let frame = 0;

const valueOf = (i) => 50 + 48 * Math.sin(frame / 40 + i);

function setEach(every) {
  for (let i = frame % every; i < count; i += every) set(i, valueOf(i));
}

function timed(work) {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** A contestant is a function that loads its code and gives a second, which fills the page and gives a third. */
window.load = async (name) => {
  build = await { ...peers, ...ours, ...bounds }[name]();
};

/** Gives the milliseconds until the frame that shows them has been drawn. */
window.fill = async (given, ease) => {
  count = given;
  document.body.style.gridTemplateColumns = `repeat(${columnsFor(count)}, ${SIZE}px)`;
  // A page that has just opened keeps both cores busy for a moment.
  await window.rest(500);
  await nextFrame();
  const started = performance.now();
  set = await build(count, ease);
  await nextFrame();
  await nextFrame();
  return performance.now() - started;
};

/**
 * Changes every so-manieth gauge in each frame, a different lot each time. Gives the frames drawn,
 * and the milliseconds that it took to hand over the values.
 */
window.play = async (milliseconds, every) => {
  const first = frame;
  let setting = 0;
  for (const end = performance.now() + milliseconds; performance.now() < end;) {
    await nextFrame();
    frame++;
    setting += timed(() => setEach(every));
  }
  return { frames: frame - first, setting };
};

/** The same, but all get a new value at an interval, and the frames between are left to their easing. */
window.playEased = async (milliseconds, interval) => {
  const first = frame;
  let setting = 0;
  for (let due = 0, end = performance.now() + milliseconds; performance.now() < end; frame++) {
    await nextFrame();
    if (performance.now() < due) continue;
    due = performance.now() + interval;
    setting += timed(() => setEach(1));
  }
  return { frames: frame - first, setting };
};

/** Changes the first gauge alone, in some frames. Not after an await, which DevTools does not count as script. */
window.playOne = async (frames) => {
  for (const last = frame + frames; frame < last; frame++)
    await new Promise((done) => requestFrame(() => done(set(0, valueOf(0)))));
};

/** Gives the frames that the library asks for during some work. */
window.framesAskedFor = async (work, ...args) => {
  let asked = 0;
  window.requestAnimationFrame = (callback) => (asked++, requestFrame(callback));
  await window[work](...args);
  window.requestAnimationFrame = requestFrame;
  return asked;
};

window.rest = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

window.scrollAway = async () => {
  document.body.style.paddingBottom = '5000px';
  scrollTo(0, 3000);
  await window.rest(500);
};

window.timeNodes = timeNodes;
