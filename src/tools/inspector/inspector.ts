import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Cancel, now, Timer } from '../../core/clock.js';
import type { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { operatorService } from '../../input/operator.js';
import { Panel } from '../../kit/panel/panel.js';
import { DetailsView } from './details-view.js';
import { Edits } from './edits.js';
import { EventLog } from './event-log.js';
import { EventsView } from './events-view.js';
import { Forces } from './forces.js';
import { installHooks } from './hooks.js';
import { Interlock } from './interlock.js';
import { plural } from './names.js';
import { showOverlay } from './overlay.js';
import { startPicking } from './picking.js';
import { INSPECTOR_STYLES } from './styles.js';
import { TagsView } from './tags-view.js';
import { TreeView } from './tree-view.js';

const properties = {
  /** Opens it. Until then it costs nothing. */
  open: { type: 'boolean', cosmetic: true },
  /** The side of the window that it lies over. With none, it is a block in the page. */
  dock: { type: 'enum', values: ['right', 'left', 'none'], default: 'right', cosmetic: true },
  /** The access level that edits and forcing need. Below it, the operator can only look. */
  level: { type: 'number', default: 0 },
} as const satisfies Schema;

const TABS = ['Tree', 'Events', 'Tags'] as const;
type Tab = (typeof TABS)[number];

/** It looks this often, so that its cost does not grow with the rate of a feed. */
const REFRESH = 250;
/** On a huge page it looks less often, and rests this many times as long as a look took. */
const REST = 10;

/** The core has one set of hooks, and so a page has one open inspector. */
const opened = new Set<Inspector>();

/** An open inspector. Closing its element disposes of it. */
export class Inspector extends Panel<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  protected readonly styles = INSPECTOR_STYLES;

  readonly #forces = new Forces();
  readonly #edits = new Edits();
  readonly #interlock = new Interlock(this.#edits);
  readonly #log = new EventLog(this.#interlock);
  readonly #tree = new TreeView(this.invalidate);
  readonly #events = new EventsView(this.#log, this.invalidate);
  readonly #tags = new TagsView(this.#forces, this.invalidate);
  readonly #refresh = new Timer(this.invalidate);
  readonly #uninstalls: Cancel[] = [];
  #details: DetailsView | undefined;
  #tab: Tab = 'Tree';
  #stopPicking: Cancel | undefined;
  #opener: Element | null = null;
  #wantsFocus = false;
  #lookedAt = 0;

  override init(): void {
    for (const other of opened) other.#close();
    opened.add(this);
    this.#opener = document.activeElement;
    addEventListener('scroll', this.invalidate, true);
    this.#uninstalls.push(installHooks(this.#log, this.#forces, this.#interlock), () =>
      removeEventListener('scroll', this.invalidate, true),
    );
  }

  override dispose(): void {
    this.#shutDown();
    this.#refresh.stop();
    this.#tree.dispose();
    if (this.root.activeElement && this.#opener instanceof HTMLElement) this.#opener.focus();
    render(nothing, this.root);
    this.root.adoptedStyleSheets = [];
  }

  /** @internal Its mistake takes the place of the panel, and of the notice. */
  override faultsChanged(): void {
    super.faultsChanged();
    if (this.fault) this.#letGo();
  }

  protected template(): TemplateResult {
    const [tree, forces, edits] = [this.#tree, this.#forces.all, this.#edits.count];
    const { dock, level } = this.props;
    const picking = !!this.#stopPicking;
    tree.prune();
    this.#lookedAt = now();
    const highlighted = this.#tab === 'Tree' ? (tree.hovered ?? tree.selected) : undefined;
    return html`<section
        part="panel"
        class=${dock}
        aria-label="Inspector"
        @input=${keepInside}
        @change=${keepInside}
      >
        <div class="bar head">
          <h2 class="grow">Inspector</h2>
          <button aria-pressed=${picking} @click=${() => this.#pick(!picking)}>Pick</button>
          ${dock === 'none' ? nothing : html`<button @click=${this.#changeSide}>Move ${dock === 'left' ? 'right' : 'left'}</button>`}
          <button @click=${() => this.#close()}>Close</button>
        </div>
        <div class="tabs" role="tablist" aria-label="Views" @keydown=${this.#tabKey}>
          ${TABS.map((tab) => this.#tabButton(tab))}
        </div>
        <div class="view" role="tabpanel" aria-labelledby=${this.#tab}>${this.#view()}</div>
        ${this.#locked ? html`<p class="foot muted">Edits and forcing need level ${level}.</p>` : nothing}
        ${forces.length ? this.#pending(`${plural(forces.length, 'tag')} forced`, 'Release all', this.#releaseAll) : nothing}
        ${edits ? this.#pending(`${plural(edits, 'edit')}, undone on closing`, 'Undo', this.#undoLast) : nothing}
      </section>
      ${showOverlay({ highlighted, forces, edits, picking })}`;
  }

  protected override rendered(): void {
    const { root } = this;
    // In the top layer, no transform or clipping around the inspector can misplace it.
    const overlay = root.querySelector<HTMLElement>('.overlay')!;
    if (overlay.isConnected) overlay.togglePopover(true);
    // Nothing that it does to the page goes on once the notice of that is out of sight.
    if (!overlay.checkVisibility({ visibilityProperty: true })) this.#letGo();
    else if (this.#locked) this.#revert();
    if (this.#tab === 'Tree') this.#tree.rendered(root);
    if (this.#tab === 'Tags') this.#tags.rendered(root);
    if (this.#wantsFocus) root.querySelector<HTMLElement>('h3')?.focus();
    this.#wantsFocus = false;
    this.#refresh.start(now() + Math.max(REFRESH, REST * (now() - this.#lookedAt)));
  }

  get #locked(): boolean {
    return (this.service(operatorService)?.level ?? 0) < this.props.level;
  }

  #view(): unknown {
    if (this.#tab === 'Events') return this.#events.template();
    if (this.#tab === 'Tags') return this.#tags.template(this.#locked);
    const { selected } = this.#tree;
    if (selected !== this.#details?.part)
      this.#details =
        selected &&
        new DetailsView(selected, this.#edits, this.#interlock, this.#goTo, this.invalidate);
    const details = this.#details;
    return html`${this.#tree.template()}
    ${details ? keyed(details, html`<div class="scroll details">${details.template(this.#locked)}</div>`) : html`<p class="foot muted">Select a row, or pick a node on the page.</p>`}`;
  }

  #tabButton(tab: Tab): TemplateResult {
    const selected = tab === this.#tab;
    return html`<button
      id=${tab}
      role="tab"
      aria-selected=${selected}
      tabindex=${selected ? 0 : -1}
      @click=${() => this.#showTab(tab)}
    >
      ${tab}
    </button>`;
  }

  /** A line about what the inspector has done to the page. `revert` says whether any of that is left. */
  #pending(words: string, label: string, revert: () => boolean): TemplateResult {
    const clicked = () => {
      const someLeft = revert();
      // The button is about to go.
      if (!someLeft) this.root.getElementById(this.#tab)?.focus();
      this.invalidate();
    };
    return html`<div class="bar pending">
      <b class="grow quality">${words}</b> <button @click=${clicked}>${label}</button>
    </div>`;
  }

  readonly #releaseAll = (): boolean => {
    this.#forces.releaseAll();
    return false;
  };

  readonly #undoLast = (): boolean => {
    this.#edits.undo();
    return this.#edits.count > 0;
  };

  #showTab(tab: Tab): void {
    this.#tab = tab;
    if (tab !== 'Tree') this.#pick(false);
    this.invalidate();
  }

  readonly #tabKey = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(this.#tab);
    const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#showTab(TABS.at(next % TABS.length)!);
    this.root.getElementById(this.#tab)?.focus();
  };

  /** From within the details, which are replaced, along with whatever had focus. */
  readonly #goTo = (part: Part): void => {
    this.#wantsFocus = true;
    this.#tree.select(part);
  };

  readonly #changeSide = (): void =>
    this.element.setAttribute('dock', this.props.dock === 'left' ? 'right' : 'left');

  #pick(on: boolean): void {
    const tree = this.#tree;
    this.#endPicking();
    tree.hover(undefined);
    this.invalidate();
    if (!on) return;
    this.#tab = 'Tree';
    this.#stopPicking = startPicking({
      except: this.element,
      hover: (part) => tree.hover(part),
      pick: (part) => tree.select(part),
      escape: () => this.#pick(false),
    });
  }

  #endPicking(): void {
    this.#stopPicking?.();
    this.#stopPicking = undefined;
  }

  #close(): void {
    this.#shutDown();
    this.element.removeAttribute('open');
    this.element.dispatchEvent(new Event('close'));
  }

  #shutDown(): void {
    opened.delete(this);
    this.#letGo();
    for (const uninstall of this.#uninstalls.splice(0)) uninstall();
  }

  /** Leaves the page as it would be with no inspector. */
  #letGo(): void {
    this.#endPicking();
    this.#revert();
  }

  #revert(): void {
    if (this.#edits.count || this.#forces.all.length) this.invalidate();
    // Edits go first, so that no edited rule hears the truth come back.
    this.#edits.undoAll();
    this.#forces.releaseAll();
  }
}

/** The page must not take what is typed here for the input of a control. */
const keepInside = (event: Event): void => event.stopPropagation();
