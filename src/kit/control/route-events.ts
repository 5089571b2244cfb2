import { sendKey } from '../../markup/input/key-input.js';
import { popupAround } from '../../nodes/view-registry.js';
import type { ControlBinding } from './control-element.js';

interface Routes {
  /** Whether its behaviors may hear keys. */
  offersKeys(): boolean;
  /** A `<label>` of its own has been clicked. */
  onLabel(): void;
}

/** Decides who hears the DOM events in a control: the page, its behaviors or the view that it is in. */
export function routeEvents({ node, element, shadow }: ControlBinding, routes: Routes): void {
  // The page hears `input` and `change` from the control, and not from the fields in it.
  for (const type of ['input', 'change'])
    shadow.addEventListener(type, (event) => event.stopPropagation());

  // Keys go to its behaviors first, as on any other node.
  const offerKey = (event: Event) => {
    if (node.live && routes.offersKeys() && sendKey(node, 'key', event as KeyboardEvent))
      event.stopPropagation();
  };
  shadow.addEventListener('keydown', offerKey, true);
  shadow.addEventListener('keydown', (event) => {
    const { key, defaultPrevented } = event as KeyboardEvent;
    if (key === 'Escape' && !defaultPrevented) popupAround(node)?.close();
  });

  element.addEventListener('click', (event) => {
    if (event.isTrusted && event.composedPath()[0] === element) routes.onLabel();
  });
}
