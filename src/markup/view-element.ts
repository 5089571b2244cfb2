import { type Switch, View } from '../nodes/view.js';
import type { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';
import { notifyingBinding } from './templates/container-binding.js';
import { ViewBinding } from './views/view-binding.js';

class PageView extends notifyingBinding(View) {}

/**
 * A named screen, which takes turns with its siblings, or a pop-up. It works in a scene and on the
 * page. What is in its `<template>` or `src` exists only while it is active.
 *
 * @tag cgi-view
 * @slot - What it shows.
 * @fires {CustomEvent} cgi-activate - It has become active. Every node in it hears this.
 * @fires {CustomEvent} cgi-deactivate - It is about to go. Every node in it hears this.
 * @fires {CustomEvent} cgi-view-changed - Either has happened. This one bubbles.
 * @csspart dialog - The box of a pop-up that is outside a scene.
 * @cssstate active - It is the present screen, or an open pop-up.
 * @cssstate leaving - It is no longer active, and its effect still runs.
 * @cssstate dialog - It is a pop-up outside a scene.
 */
export class ViewElement extends nodeElement(PageView) {
  /** Makes it active, as a transition does: `open({ effect, duration, parameters })`. */
  open(how?: Switch): void {
    this.node.open(how);
  }

  /** Closes a pop-up. */
  close(how?: Switch): void {
    this.node.close(how);
  }

  /** @internal */
  override createBinding(view: PageView): NodeBinding<PageView> {
    return new ViewBinding(this, view);
  }
}
