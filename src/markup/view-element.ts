import { type Switch, View } from '../nodes/view.js';
import type { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';
import { notifyingBinding } from './templates/container-binding.js';
import { ViewBinding } from './views/view-binding.js';

class PageView extends notifyingBinding(View) {}

/**
 * A named screen or a pop-up. Of sibling screens, one is active at a time. Views work in a scene
 * and on the page. The content of a view's `<template>` or `src` exists only while the view is
 * active.
 *
 * @tag cgi-view
 * @slot - The content of the view.
 * @fires {CustomEvent} cgi-activate - The view has become active. Every node in the view receives this event.
 * @fires {CustomEvent} cgi-deactivate - The view is about to close. Every node in the view receives this event.
 * @fires {CustomEvent} cgi-view-changed - The view was activated or deactivated. This event bubbles.
 * @csspart dialog - The box of a pop-up that is outside a scene.
 * @csspart title-bar - The bar by which a pop-up is dragged.
 * @csspart title - The title of a pop-up.
 * @csspart close - The close button of a pop-up.
 * @csspart content - The box around the content of a pop-up that is outside a scene.
 * @cssstate active - The view is the current screen, or an open pop-up.
 * @cssstate leaving - The view is no longer active, and its effect is still running.
 * @cssstate dialog - The view is a pop-up outside a scene.
 * @cssstate fitted - The view is a screen that is scaled to fit the window.
 */
export class ViewElement extends nodeElement(PageView) {
  /** Activates the view, as a transition does: `open({ effect, duration, parameters, beside })`. */
  open(options?: Switch): void {
    this.node.open(options);
  }

  /** Closes a pop-up. */
  close(options?: Switch): void {
    this.node.close(options);
  }

  /** @internal */
  override createBinding(view: PageView): NodeBinding<PageView> {
    return new ViewBinding(this, view);
  }
}
