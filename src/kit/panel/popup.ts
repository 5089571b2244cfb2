import { autoUpdate, computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { ReactiveController, ReactiveElement } from 'lit';
import { settleAfter } from '../../core/settled.js';

/** In CSS pixels: the distance from the anchor, and from the edge of the window. */
const GAP = 6;

const MIDDLEWARE = [
  offset(GAP),
  flip({
    crossAxis: false,
    fallbackPlacements: ['top-start', 'right', 'left'],
    fallbackStrategy: 'initialPlacement',
  }),
  shift({ crossAxis: true, padding: GAP }),
];

/** Shows the `popover` element of a host's template under an anchor. Where there is no room, it goes above or beside. */
export class PopupController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #anchor: () => Element;
  #stopAutoUpdate: (() => void) | undefined;

  /** @param anchor Returns the element that the pop-up belongs to. By default, the host. */
  constructor(host: ReactiveElement, anchor: () => Element = () => host) {
    this.#host = host;
    this.#anchor = anchor;
    host.addController(this);
  }

  hostUpdated(): void {
    const popup = this.#host.renderRoot.querySelector<HTMLElement>('[popover]');
    if (popup?.matches(':popover-open')) return;
    this.hostDisconnected();
    if (!popup?.isConnected) return;
    this.#stopAutoUpdate = showPopup(popup, this.#anchor());
  }

  hostDisconnected(): void {
    this.#stopAutoUpdate?.();
    this.#stopAutoUpdate = undefined;
  }
}

/** Shows a `popover` element beside an anchor, and keeps it there until the returned function is called. */
export function showPopup(popup: HTMLElement, anchor: Element): () => void {
  popup.showPopover();
  // If the pop-up moved with each change of layout, its buttons would move under the operator's finger.
  return autoUpdate(anchor, popup, () => settleAfter(place(popup, anchor)), {
    elementResize: false,
    layoutShift: false,
  });
}

async function place(popup: HTMLElement, anchor: Element): Promise<void> {
  // In the corner, the edge of the window does not squeeze the pop-up while it is measured.
  Object.assign(popup.style, { left: '0', top: '0' });
  const { x, y } = await computePosition(anchor, popup, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: MIDDLEWARE,
  });
  Object.assign(popup.style, { left: `${x}px`, top: `${y}px` });
}
