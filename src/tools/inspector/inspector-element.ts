import { Lazy } from '../../core/lazy.js';
import { BaseElement } from '../../elements/define.js';
import type { Binding } from '../../elements/markup/binding.js';
import { PanelBinding } from '../../widgets/panel/panel-element.js';

/** While it is closed, it wants no code, and an idle part stands in. */
class InspectorBinding extends PanelBinding {
  override attributeChanged(name: string): void {
    if (name === 'open') this.moved();
    else super.attributeChanged(name);
  }

  protected override get wanted() {
    return (this.element as InspectorElement).open ? super.wanted : undefined;
  }
}

/**
 * Shows why a page looks as it does: its nodes and behaviors, the reading at each step, the route of
 * each event, and its tags. Its code is fetched when it first opens, and closing it undoes all that it did.
 *
 * @tag cgi-inspector
 * @csspart panel - The panel.
 * @csspart notice - The line over the page that tells what is forced or edited.
 * @csspart highlight - The box around the selected node.
 * @fires {Event} close - It has closed itself.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class InspectorElement extends BaseElement {
  /** @internal */
  static readonly kind = new Lazy(async () => (await import('./inspector.js')).Inspector);
  /** @internal */
  readonly binding: Binding = new InspectorBinding(this);

  /** Whether it is open. It reflects the attribute. */
  get open(): boolean {
    return (this.getAttribute('open') ?? 'false').trim().toLowerCase() !== 'false';
  }

  set open(open: boolean) {
    if (open) this.setAttribute('open', '');
    else this.removeAttribute('open');
  }

  connectedCallback(): void {
    if (!this.shadowRoot) this.attachShadow({ mode: 'open' });
    this.binding.moved();
  }

  disconnectedCallback(): void {
    this.binding.moved();
  }
}
