import { runAsOperator } from '../core/operator-input.js';
import { limitCycles, twoPassRoute } from '../core/dispatch.js';
import { SceneEvent } from '../core/event.js';
import type { SceneNode } from '../core/node.js';
import { applyPending } from '../core/lifecycle.js';

/** A handler's reply to the `down` of a `touch`, which passes the touch on to the next node under the pointer. */
export const PASS = 'pass';

/** A handler's reply to a `key`, which prevents the browser's default action. */
export const USED = 'used';

/** The id of the display that shows a node, unless the page names another. */
export const DEFAULT_DISPLAY = 'main';

/** The markup layer replaces `idOf`. Without a page, there is one display. */
export const displays: { idOf(node: SceneNode): string } = { idOf: () => DEFAULT_DISPLAY };

/** Sends operator input down the tree to behaviors with `capture`, and then back up to the other behaviors. */
export function sendInput(node: SceneNode, name: string, detail: object): SceneEvent {
  const event = new SceneEvent(name, node, 'bubble', { displayId: displays.idOf(node), ...detail });
  applyPending();
  runAsOperator(() => limitCycles(event, () => node.scene?.dispatcher(event, twoPassRoute(event))));
  return event;
}
