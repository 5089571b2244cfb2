import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { type Cancel, now, Timer } from '../../core/clock.js';
import type { CoreObject } from '../../core/core-object.js';
import { applyPending } from '../../core/lifecycle.js';
import { probe } from '../../core/probe.js';
import { operatorService } from '../../input/operator.js';
import { plural } from '../plural.js';
import { DetailsView } from './details-view.js';
import { Edits } from './edits.js';
import { EventLog } from './event-log.js';
import { EventsView } from './events-view.js';
import { Forces, withholds } from './forces.js';
import type { InspectorElement } from './inspector-element.js';
import { Interlock } from './interlock.js';
import { renderOverlay } from './overlay.js';
import { startPicking } from './picking.js';
import { TagsView } from './tags-view.js';
import { TreeView } from './tree-view.js';

const TABS = ['Tree', 'Events', 'Tags'] as const;
type Tab = (typeof TABS)[number];

/** The inspector renders once in this many milliseconds, so that its cost does not grow with the rate of data. */
const REFRESH_INTERVAL = 250;
/** On a huge page, the pause between renders is this many times as long as the last render took. */
const IDLE_FACTOR = 10;

/** The core has one set of probes, so only one session can run at a time. */
const sessions = new Set<InspectorSession>();

/**
 * The state and the views of an open inspector. This file is fetched when an inspector first opens.
 */
export class InspectorSession implements ReactiveController {
  readonly #host: InspectorElement;
  readonly #update = (): void => this.#host.requestUpdate();
  readonly #forces = new Forces();
  readonly #edits = new Edits();
  readonly #interlock = new Interlock(this.#edits);
  readonly #log = new EventLog(this.#interlock);
  readonly #tree = new TreeView(this.#update);
  readonly #events = new EventsView(this.#log, this.#update);
  readonly #tags = new TagsView(this.#forces, this.#update);
  readonly #refreshTimer = new Timer(this.#update);
  readonly #previousFocus: Element | null;
  #details: DetailsView | undefined;
  #tab: Tab = 'Tree';
  #stopPicking: Cancel | undefined;
  #shouldFocusDetails = false;
  #renderStartedAt = 0;

  constructor(host: InspectorElement) {
    for (const other of sessions) other.#close();
    sessions.add(this);
    this.#host = host;
    this.#previousFocus = document.activeElement;
    host.addController(this);
    addEventListener('scroll', this.#update, true);
    this.#installProbes();
  }

  /** Restores the page, and stops all listening. */
  end(): void {
    if (!sessions.delete(this)) return;
    this.restorePage();
    for (const name of Object.keys(probe)) Reflect.deleteProperty(probe, name);
    removeEventListener('scroll', this.#update, true);
    this.#refreshTimer.stop();
    this.#tree.dispose();
    this.#host.removeController(this);
    if (this.#root.activeElement && this.#previousFocus instanceof HTMLElement)
      this.#previousFocus.focus();
  }

  /** Leaves the page as it would be with no inspector. */
  restorePage(): void {
    this.#endPicking();
    this.#revert();
  }

  render(): TemplateResult {
    const tree = this.#tree;
    const forces = this.#forces.all;
    const edits = this.#edits.count;
    const { dock, level } = this.#host;
    const picking = !!this.#stopPicking;
    tree.prune();
    this.#renderStartedAt = now();
    const highlighted = this.#tab === 'Tree' ? (tree.hovered ?? tree.selected) : undefined;
    return html`<section
        part="panel"
        class=${dock}
        aria-label="Inspector"
        @input=${stopPropagation}
        @change=${stopPropagation}
      >
        <div class="bar head">
          <h2 class="grow">Inspector</h2>
          <button aria-pressed=${picking} @click=${() => this.#setPicking(!picking)}>Pick</button>
          ${dock === 'none' ? nothing : html`<button @click=${this.#changeSide}>Move ${dock === 'left' ? 'right' : 'left'}</button>`}
          <button @click=${() => this.#close()}>Close</button>
        </div>
        <div class="tabs" role="tablist" aria-label="Views" @keydown=${this.#onTabKey}>
          ${TABS.map((tab) => this.#renderTab(tab))}
        </div>
        <div class="view" role="tabpanel" aria-labelledby=${this.#tab}>${this.#renderView()}</div>
        ${this.#locked ? html`<p class="foot muted">Edits and forcing need level ${level}.</p>` : nothing}
        ${forces.length ? this.#renderRevertBar(`${plural(forces.length, 'tag')} forced`, 'Release all', this.#releaseAll) : nothing}
        ${edits ? this.#renderRevertBar(`${plural(edits, 'edit')}, undone on closing`, 'Undo', this.#undoLast) : nothing}
      </section>
      ${renderOverlay({ highlighted, forces, edits, picking })}`;
  }

  hostUpdated(): void {
    const root = this.#root;
    // In the top layer, no transform or clipping around the inspector can misplace the overlay.
    const overlay = root.querySelector<HTMLElement>('.overlay')!;
    if (overlay.isConnected) overlay.togglePopover(true);
    // Edits and forced values must end when the notice about them is not visible.
    if (!overlay.checkVisibility({ visibilityProperty: true })) this.restorePage();
    else if (this.#locked) this.#revert();
    if (this.#tab === 'Tree') this.#tree.rendered(root);
    if (this.#tab === 'Tags') this.#tags.rendered(root);
    if (this.#shouldFocusDetails) root.querySelector<HTMLElement>('h3')?.focus();
    this.#shouldFocusDetails = false;
    const renderTime = now() - this.#renderStartedAt;
    this.#refreshTimer.start(now() + Math.max(REFRESH_INTERVAL, IDLE_FACTOR * renderTime));
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  get #locked(): boolean {
    return (this.#host.service(operatorService)?.level ?? 0) < this.#host.level;
  }

  #installProbes(): void {
    const log = this.#log;
    const forces = this.#forces;
    const interlock = this.#interlock;
    const probes: Required<typeof probe> = {
      routed: (event, steps) => log.routed(event, steps),
      call: (object, hook, event, call) =>
        log.call(object, hook, event, () => interlock.call(object, call)),
      stopped: (event, index) => log.stopped(event, index),
      forced: (store, tag) => forces.find(store, tag)?.reading,
      carrying: (begins) => forces.carrying(begins),
      mutes: (object) => forces.mutes(object),
      withholds,
      // The release of a held button must always be sent.
      refusal: (phase) => (phase === 'release' ? undefined : (forces.refusal ?? interlock.refusal)),
    };
    Object.assign(probe, probes);
  }

  #renderView(): unknown {
    if (this.#tab === 'Events') return this.#events.render();
    if (this.#tab === 'Tags') return this.#tags.render(this.#locked);
    const { selected } = this.#tree;
    if (selected !== this.#details?.object) {
      this.#details =
        selected &&
        new DetailsView(
          selected,
          this.#edits,
          this.#interlock,
          this.#selectFromDetails,
          this.#update,
        );
    }
    const details = this.#details;
    return html`${this.#tree.render()}
    ${details ? keyed(details, html`<div class="scroll details">${details.render(this.#locked)}</div>`) : html`<p class="foot muted">Select a row, or pick a node on the page.</p>`}`;
  }

  #renderTab(tab: Tab): TemplateResult {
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

  /** A line about what the inspector has changed on the page. `revert` returns whether any change is left. */
  #renderRevertBar(text: string, label: string, revert: () => boolean): TemplateResult {
    const clicked = () => {
      const hasMoreChanges = revert();
      // The button is about to be removed, so the focus must move.
      if (!hasMoreChanges) this.#root.getElementById(this.#tab)?.focus();
      this.#update();
    };
    return html`<div class="bar pending">
      <b class="grow quality">${text}</b> <button @click=${clicked}>${label}</button>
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
    if (tab !== 'Tree') this.#setPicking(false);
    this.#update();
  }

  readonly #onTabKey = (event: KeyboardEvent): void => {
    const index = TABS.indexOf(this.#tab);
    const next = { ArrowRight: index + 1, ArrowLeft: index - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#showTab(TABS.at(next % TABS.length)!);
    this.#root.getElementById(this.#tab)?.focus();
  };

  /** Selects a core object from a link in the details. The details are replaced, so the focus must be restored. */
  readonly #selectFromDetails = (object: CoreObject): void => {
    this.#shouldFocusDetails = true;
    this.#tree.select(object);
  };

  readonly #changeSide = (): void => {
    this.#host.dock = this.#host.dock === 'left' ? 'right' : 'left';
  };

  #setPicking(enabled: boolean): void {
    const tree = this.#tree;
    this.#endPicking();
    tree.hover(undefined);
    this.#update();
    if (!enabled) return;
    this.#tab = 'Tree';
    this.#stopPicking = startPicking({
      except: this.#host,
      hover: (object) => tree.hover(object),
      pick: (object) => tree.select(object),
      escape: () => this.#setPicking(false),
    });
  }

  #endPicking(): void {
    this.#stopPicking?.();
    this.#stopPicking = undefined;
  }

  #close(): void {
    this.end();
    this.#host.open = false;
    // Apply `open` before the event is sent, because a listener may open the inspector again.
    applyPending();
    this.#host.dispatchEvent(new Event('close'));
  }

  #revert(): void {
    if (this.#edits.count || this.#forces.all.length) this.#update();
    // Edits are undone first, so that no edited rule reacts to the return of the real readings.
    this.#edits.undoAll();
    this.#forces.releaseAll();
  }
}

/** The page must not mistake the inspector's `input` and `change` events for those of a control. */
const stopPropagation = (event: Event): void => event.stopPropagation();
