import { now } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';

/** Clicks on one node within this many milliseconds of each other are counted up. */
const CLICK_INTERVAL = 500;

export class ClickCounter {
  #last: { node: WeakRef<SceneNode>; time: number; count: number } | undefined;

  count(node: SceneNode): number {
    const last = this.#last;
    const follows = last?.node.deref() === node && now() - last.time <= CLICK_INTERVAL;
    this.#last = { node: new WeakRef(node), time: now(), count: follows ? last.count + 1 : 1 };
    return this.#last.count;
  }
}
