import { FRAME_MILLISECONDS, systemClock } from './clock.js';
import { reportFaults } from './faults.js';
import { hasTasks, isAnimating, runFrame } from './loop.js';
import { applyPending } from './lifecycle.js';

const preparations: (() => void | Promise<void>)[] = [];
const loads = new Set<Promise<unknown>>();

/**
 * Registers a function that `settled()` calls first, so that a renderer can pick up changes of size
 * or theme.
 */
export function beforeSettling(prepare: () => void | Promise<void>): void {
  preparations.push(prepare);
}

/** Makes `settled()` wait for something that will change the picture, such as an image. */
export function settleAfter(load: Promise<unknown>): void {
  const forget = () => loads.delete(load);
  loads.add(load);
  load.then(forget, forget);
}

/** Resolves when pending changes are applied and drawn, and no finite animation is running. */
export async function settled(): Promise<void> {
  for (;;) {
    await Promise.allSettled(loads);
    applyPending();
    for (const prepare of preparations) await prepare();
    // Running the frame directly keeps this working in a hidden tab and with a manual clock.
    if (hasTasks() || isAnimating()) runFrame();
    await Promise.resolve();
    reportFaults();
    if (!hasTasks() && !isAnimating() && !loads.size) return;
    await new Promise<void>((resume) => systemClock.after(FRAME_MILLISECONDS, resume));
  }
}
