import type { Lazy } from '../../core/lazy.js';
import { Part } from '../../core/part.js';
import { translate } from '../../core/wording.js';
import { BaseElement } from '../../elements/define.js';
import type { Binding } from '../../elements/markup/binding.js';
import { LazyBinding } from '../../elements/markup/lazy-binding.js';

type Kind = Lazy<new () => Part>;

/** An alarm banner that is merely empty would say that all is well. */
class StandIn extends Part {
  override faultsChanged(): void {
    (this.host as Binding).element.shadowRoot?.replaceChildren(translate('Not loaded', this.lang));
  }
}

export class PanelBinding extends LazyBinding<Part> {
  readonly joins = undefined;
  readonly holds = undefined;
  protected readonly standIn = StandIn;

  protected get wanted(): Kind | undefined {
    return (this.element.constructor as typeof PanelElement).kind;
  }
}

/** An element of HTML whose code is fetched when the first of its kind joins a page. */
export abstract class PanelElement extends BaseElement {
  /** @internal */
  static readonly kind: Kind;
  /** @internal */
  readonly binding: Binding = new PanelBinding(this);

  connectedCallback(): void {
    if (!this.shadowRoot) this.attachShadow({ mode: 'open' });
    this.binding.moved();
  }

  disconnectedCallback(): void {
    this.binding.moved();
  }
}
