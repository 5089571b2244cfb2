import { nothing, render } from 'lit';
import { Library } from '../../core/library.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { baseStyles } from '../../kit/panel/styles.js';
import type { InspectorSession } from './inspector.js';
import { styles } from './styles.js';

const library = new Library('the inspector', () => import('./inspector.js'));

const properties = {
  /** Opens the inspector. While closed, it fetches no code and does no work. */
  open: { type: 'boolean', cosmetic: true },
  /** The side of the window that the panel covers. With none, the panel is a block in the page. */
  dock: { type: 'enum', values: ['right', 'left', 'none'], default: 'right', cosmetic: true },
  /** The access level that edits and forcing need. Below it, the operator can only look. */
  level: { type: 'number', default: 0 },
} as const;

/**
 * Shows why a page looks as it does: its nodes and behaviors, the reading at each step, the route of
 * each event, and its tags. Its code is fetched when it first opens. Closing it undoes all edits and forced values.
 *
 * @tag cgi-inspector
 * @csspart panel - The panel.
 * @csspart notice - The line over the page that shows what is forced or edited.
 * @csspart highlight - The box around the selected node.
 * @fires {Event} close - The inspector has closed itself.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class InspectorElement extends PanelElement.with({ properties }) {
  static override styles = [baseStyles, styles];

  /** Exists while the inspector is open and its code has loaded. */
  #session: InspectorSession | undefined;

  protected override stateChanged(): void {
    const isOpen = this.live && this.open;
    if (isOpen) {
      const code = library.use(this.#libraryChanged);
      this.#session ??= code && new code.InspectorSession(this);
      // An error message replaces the notice about forced values and edits, so those must end.
      if (this.fault) this.#session?.restorePage();
    } else if (this.#session) {
      this.#session.end();
      this.#session = undefined;
      // A removed element does not update, and its template would keep the page's nodes alive.
      render(nothing, this.renderRoot, this.renderOptions);
    }
    this.binding.object!.setFault('(code)', isOpen ? library.problem : undefined, true);
  }

  protected override shouldUpdate(): boolean {
    return this.open ? super.shouldUpdate() : true;
  }

  protected override render(): unknown {
    if (this.#session) return this.#session.render();
    return this.open && library.problem ? this.localize('Not loaded') : nothing;
  }

  readonly #libraryChanged = (): void => {
    this.stateChanged();
    this.requestUpdate();
  };
}
