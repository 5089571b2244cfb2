import type { Cancel } from '../../core/clock.js';
import type { CoreObject } from '../../core/core-object.js';
import { nodeUnder } from './geometry.js';

/** The events that can begin a gesture. The end of a gesture that has already begun must still reach the page. */
const INTERCEPTED_EVENTS = ['pointerdown', 'mousedown', 'click', 'dblclick', 'auxclick'] as const;

interface PickingOptions {
  /** The element that still receives input. */
  readonly except: Element;
  hover(object: CoreObject | undefined): void;
  pick(object: CoreObject): void;
  escape(): void;
}

/** Makes the pointer select nodes instead of operating them, so that picking a button sends nothing. */
export function startPicking(options: PickingOptions): Cancel {
  const abort = new AbortController();
  const listenerOptions = { capture: true, signal: abort.signal };
  const isOnPage = (event: Event) => !event.composedPath().includes(options.except);
  const intercept = (event: MouseEvent) => {
    if (!isOnPage(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const node = event.type === 'pointerdown' && nodeUnder(event);
    if (node) options.pick(node);
  };
  const move = (event: MouseEvent) => isOnPage(event) && options.hover(nodeUnder(event));
  for (const type of INTERCEPTED_EVENTS) addEventListener(type, intercept, listenerOptions);
  addEventListener('pointermove', move, listenerOptions);
  addEventListener('keydown', ({ key }) => key === 'Escape' && options.escape(), listenerOptions);
  return () => abort.abort();
}
