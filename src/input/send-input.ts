import { asByOperator } from '../core/cause.js';
import { limitCycles, twoPassRoute } from '../core/dispatch.js';
import { SceneEvent } from '../core/event.js';
import type { SceneNode } from '../core/node.js';
import { applyPending } from '../core/pending.js';

/** Reply with this to a `touch` that goes down, and the next area is tried. */
export const PASS = 'pass';

/** Reply with this to a `key`, and the browser does nothing more with it. */
export const USED = 'used';

/** Sends operator input: down to behaviors with `capture`, then back up to the rest. */
export function sendInput(node: SceneNode, name: string, detail: object): SceneEvent {
  const event = new SceneEvent(name, node, 'bubble', detail);
  applyPending();
  asByOperator(() => limitCycles(event, () => node.scene?.courier(event, twoPassRoute(event))));
  return event;
}
