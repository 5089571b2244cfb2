import { sendKey } from '../../markup/input/key-input.js';
import { HtmlBinding } from '../panel/html-binding.js';
import { ignoreRepeat } from '../panel/keys.js';
import type { ControlNode } from './control-node.js';

interface EventRoutes {
  /** Whether the control's behaviors may get keys. */
  sendsKeys(): boolean;
  /** Called for an Escape that nothing else has used. Returns whether the control used it. */
  onEscape(): boolean;
  /** Called when a `<label>` of the control is clicked. */
  onLabelClick(): void;
}

/** Binds the element of a control to its node. */
export class ControlBinding extends HtmlBinding<ControlNode> {
  override attributeChanged(name: string): void {
    // The browser would disable a form control even for `disabled="false"`.
    if (name === 'disabled' && /^\s*false\s*$/i.test(this.element.getAttribute(name) ?? '')) {
      this.element.removeAttribute(name);
    }
    super.attributeChanged(name);
  }

  /** Routes the DOM events inside the control to the page or to the control's behaviors. */
  routeEvents(shadow: ShadowRoot, routes: EventRoutes): void {
    const { node, element } = this;
    // The page gets `input` and `change` from the control, and not from the fields inside it.
    for (const type of ['input', 'change'])
      shadow.addEventListener(type, (event) => event.stopPropagation());

    // Behaviors get keys first, as on any other node.
    const sendToBehaviors = (event: Event) => {
      if (node.live && routes.sendsKeys() && sendKey(node, 'key', event as KeyboardEvent))
        event.stopPropagation();
    };
    shadow.addEventListener('keydown', sendToBehaviors, true);
    // A held Enter would click a button again and again.
    shadow.addEventListener('keydown', (event) => {
      if (event.target instanceof HTMLButtonElement) ignoreRepeat(event as KeyboardEvent);
    });
    shadow.addEventListener('keydown', (event) => {
      if ((event as KeyboardEvent).key !== 'Escape' || event.defaultPrevented) return;
      if (routes.onEscape()) event.preventDefault();
    });

    element.addEventListener('click', (event) => {
      if (event.isTrusted && event.composedPath()[0] === element) routes.onLabelClick();
    });
  }
}
