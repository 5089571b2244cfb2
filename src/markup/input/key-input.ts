import type { SceneNode } from '../../core/node.js';
import { automaticCause } from '../../core/operator-input.js';
import { isReachable } from '../../input/areas.js';
import { statesOf } from '../../input/node-states.js';
import { sendInput, USED } from '../../input/send-input.js';
import type { TouchSession } from '../../input/touch-session.js';
import { popupAround } from '../../nodes/view-registry.js';
import type { View } from '../../nodes/view.js';
import type { FocusTargets } from './focus-targets.js';
import { isActivating } from './key-meaning.js';

/** Sends keys to the focused node, and presses the node on Enter and Space, like a button. */
export function listenForKeys(
  targets: FocusTargets,
  session: TouchSession,
  signal: AbortSignal,
): void {
  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (node: SceneNode, event: HTMLElementEventMap[K]) => void,
  ) => {
    const forward = (event: HTMLElementEventMap[K]) => {
      const node = targets.nodeOf(event);
      if (node) listener(node, event);
    };
    targets.frame.layer.addEventListener(type, forward, { signal });
  };

  const press = (node: SceneNode) => {
    const { left, top, right, bottom } = targets.boundsOf(node);
    session.pressByKey(node, (left + right) / 2, (top + bottom) / 2);
  };

  const focus = (node: SceneNode, value: boolean) => {
    if (!statesOf(node).setCause('focused', undefined, value)) return;
    // A focus that follows a change of view is no input by the operator, and so commands nothing.
    if (value && automaticCause.depth)
      node.dispatch('focus', { strategy: 'bubble', detail: { value } });
    else sendInput(node, 'focus', { value });
  };

  on('keydown', (node, event) => {
    if (!isReachable(node) || sendKey(node, 'key', event)) return;
    if (event.key === 'Escape') {
      session.cancelAll();
      closeOnEscape(popupAround(node), event);
    }
    if (!isActivating(event)) return;
    event.preventDefault();
    // A key that is held is one press, and not a stream of commands.
    if (!event.repeat) press(node);
  });
  on('keyup', (node, event) => {
    if (isReachable(node)) sendKey(node, 'key-up', event);
    if (event.key === 'Enter' || event.key === ' ') session.releaseByKey('up');
  });
  // Assistive technology clicks with no pointer and no key.
  on('click', (node, event) => {
    if (event.detail) return;
    press(node);
    session.releaseByKey('up');
  });
  on('focusin', (node) => focus(node, true));
  on('focusout', (node) => {
    session.releaseByKey('cancel');
    focus(node, false);
  });
}

/** The detail of the events `key` and `key-up`. */
export function keyDetail(event: KeyboardEvent): object {
  const { key, code, repeat, ctrlKey, altKey, shiftKey, metaKey } = event;
  return { key, code, repeat, ctrlKey, altKey, shiftKey, metaKey };
}

/** Sends a key to the behaviors of a node. Returns whether one of them used the key. */
export function sendKey(node: SceneNode, name: string, event: KeyboardEvent): boolean {
  const used = sendInput(node, name, keyDetail(event)).replies.includes(USED);
  if (used) event.preventDefault();
  return used;
}

/** Closes a pop-up, and uses up the key, so that one Escape closes only one pop-up. */
export function closeOnEscape(popup: View | undefined, event: KeyboardEvent): void {
  if (!popup?.props.active || event.key !== 'Escape' || event.defaultPrevented) return;
  event.preventDefault();
  if (!event.repeat) popup.close();
}
