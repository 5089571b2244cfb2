import { Library } from '../../core/library.js';
import { Part } from '../../core/part.js';
import { translate } from '../../i18n/wording.js';
import { BaseElement } from '../../markup/define.js';
import type { Binding } from '../../markup/binding/binding.js';
import { PanelBinding } from '../../kit/panel/panel-element.js';

const library = new Library('the inspector', () => import('./inspector.js'));

/** Takes the inspector's place while that is closed, or has not loaded. */
class Idle extends Part {}

class InspectorBinding extends PanelBinding {
  readonly #notice = document.createTextNode('');

  override attributeChanged(name: string): void {
    if (name === 'open') this.moved();
    else super.attributeChanged(name);
  }

  protected override get kind(): new () => Part {
    return (this.#isOpen ? library.use(this.#libraryChanged)?.Inspector : undefined) ?? Idle;
  }

  protected override fit(): void {
    super.fit();
    const problem = this.#isOpen ? library.problem : undefined;
    this.part?.flag('(code)', problem);
    this.#notice.data = translate('Not loaded', this.lang);
    if (problem) this.element.shadowRoot?.append(this.#notice);
    else this.#notice.remove();
  }

  get #isOpen(): boolean {
    return (this.element as InspectorElement).open;
  }

  readonly #libraryChanged = () => this.moved();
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
