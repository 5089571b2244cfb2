import { now } from '../core/clock.js';
import type { SceneNode } from '../core/node.js';
import { DOUBLE_CLICK } from '../core/operator-input.js';

export class ClickCounter {
  #last: { node: WeakRef<SceneNode>; time: number; count: number } | undefined;

  count(node: SceneNode): number {
    const last = this.#last;
    const follows = last?.node.deref() === node && now() - last.time <= DOUBLE_CLICK;
    this.#last = { node: new WeakRef(node), time: now(), count: follows ? last.count + 1 : 1 };
    return this.#last.count;
  }
}
