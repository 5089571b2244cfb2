import type { ReactiveController, ReactiveElement } from 'lit';
import { View } from '../../nodes/view.js';
import { composedParent } from '../../markup/binding/composed-tree.js';
import { nodeOf, openerOf } from '../../markup/views/popup-placement.js';

/** What the element that has opened a pop-up showed at that time. */
export interface Opener {
  readonly tag: string | undefined;
  readonly label: string;
}

/** Tells a panel in a pop-up which element has opened that pop-up. */
export class OpenerController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #followed: View | undefined;
  #listeners: AbortController | undefined;
  #known: { readonly openOrder: number; readonly opener: Opener } | undefined;

  /** @param onChange Called when the followed pop-up opens or closes. */
  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  /** The pop-up view around the host. */
  get popup(): View | undefined {
    for (let above = composedParent(this.#host); above; above = composedParent(above)) {
      const node = nodeOf(above);
      if (node instanceof View && node.props.popup) return node;
    }
    return undefined;
  }

  /** Returns the opener while the pop-up is open. From now on, a click on another opener opens the pop-up anew. */
  follow(): Opener | undefined {
    const { popup } = this;
    if (popup !== this.#followed) this.#listenTo(popup);
    if (!popup?.props.active) return undefined;
    const { openOrder } = popup;
    // An opener that later shows another tag must not turn an open pop-up to another machine.
    if (this.#known?.openOrder !== openOrder) this.#known = { openOrder, opener: describe(popup) };
    return this.#known.opener;
  }

  hostDisconnected(): void {
    this.#listenTo(undefined);
  }

  #listenTo(popup: View | undefined): void {
    this.#listeners?.abort();
    this.#followed?.openerFollowers.delete(this);
    this.#followed = popup;
    if (!popup) return;
    popup.openerFollowers.add(this);
    this.#listeners = new AbortController();
    const { signal } = this.#listeners;
    const element = popup.host?.element as Element;
    element.addEventListener('cgi-view-changed', this.#onChange, { signal });
  }
}

function describe(popup: View): Opener {
  const element = openerOf(popup);
  const props = element && (nodeOf(element)?.props as { tag?: string; label?: string } | undefined);
  return {
    tag: props?.tag ?? element?.getAttribute('tag')?.trim(),
    label: props?.label ?? element?.getAttribute('label') ?? '',
  };
}
