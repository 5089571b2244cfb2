import { html, nothing, type TemplateResult } from 'lit';
import type { CoreObject } from '../../core/core-object.js';
import { precedes } from '../../markup/binding/composed-tree.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { RowWindow } from '../../kit/panel/row-window.js';
import { SearchField } from './search-field.js';
import { fullName, summaryOf, nameOf } from './names.js';
import {
  elementFor,
  isBehavior,
  isNode,
  pageRoots,
  childObjectsOf,
  pathTo,
  subtreeOf,
} from './objects.js';
import { MISTAKE_BADGE, readingAt, renderStatuses, renderReading } from './readings.js';
import { ROW_HEIGHT } from './styles.js';

/** A page with no more core objects than this starts expanded. */
const SMALL_PAGE = 40;

interface Row {
  readonly object: CoreObject;
  readonly level: number;
  readonly position: number;
  readonly siblings: number;
  /** Absent if the core object has no children. */
  readonly open?: boolean;
}

/** The tree of nodes and behaviors. Only the rows in view are rendered. */
export class TreeView {
  selected: CoreObject | undefined;
  hovered: CoreObject | undefined;
  readonly #filter: SearchField;
  readonly #rowWindow: RowWindow;
  readonly #expanded = new WeakMap<CoreObject, boolean>();
  #roots: { found: CoreObject[]; sorted: CoreObject[] } = { found: [], sorted: [] };
  #startsExpanded: boolean | undefined;
  #rows: Row[] = [];
  #shouldReveal = false;

  constructor(readonly onChange: () => void) {
    this.#filter = new SearchField('Filter the tree', onChange);
    this.#rowWindow = new RowWindow(onChange, ROW_HEIGHT);
  }

  select(object: CoreObject | undefined): void {
    this.selected = object;
    if (object && !this.#filter.matches(fullName(object))) this.#filter.text = '';
    for (const owner of object ? pathTo(object).slice(0, -1) : []) this.#expanded.set(owner, true);
    this.#shouldReveal = true;
    this.onChange();
  }

  hover(object: CoreObject | undefined): void {
    if (object === this.hovered) return;
    this.hovered = object;
    this.onChange();
  }

  /** Forgets the selected and the hovered core object if they have left the page. */
  prune(): void {
    const connected = (object?: CoreObject) => object?.live || object?.nearestHost?.connected;
    if (!connected(this.selected)) this.selected = undefined;
    if (!connected(this.hovered)) this.hovered = undefined;
  }

  render(): TemplateResult {
    const rows = this.#computeRows();
    this.#rows = rows;
    const selectedIndex = this.#selectedIndex;
    return html`<div class="bar">${this.#filter.render()}</div>
      ${rows.length ? nothing : html`<p class="empty">No nodes or behaviors.</p>`}
      <div
        class="tree"
        role="tree"
        tabindex="0"
        aria-label="Nodes and behaviors"
        aria-activedescendant=${selectedIndex < 0 ? nothing : 'selected'}
        ?hidden=${!rows.length}
        @scroll=${this.#rowWindow.measure}
        @keydown=${this.#onKeyDown}
        @pointerleave=${() => this.hover(undefined)}
      >
        <div class="rows" role="none" .style=${`height: ${rows.length * ROW_HEIGHT}px`}>
          ${keyedList(
            this.#rowWindow.indices(rows.length, selectedIndex),
            (index) => rows[index]!.object,
            (index) => this.#renderRow(rows[index]!, index),
          )}
        </div>
      </div>`;
  }

  rendered(root: ShadowRoot): void {
    this.#rowWindow.observe(root.querySelector('.tree')!);
    if (this.#shouldReveal && this.#selectedIndex >= 0) {
      // After the first selection, the details have just made the tree shorter.
      this.#rowWindow.measure();
      this.#rowWindow.reveal(this.#selectedIndex);
    }
    this.#shouldReveal = false;
  }

  dispose(): void {
    this.#rowWindow.dispose();
  }

  get #selectedIndex(): number {
    return this.#rows.findIndex(({ object }) => object === this.selected);
  }

  /** Sorting by document order is slow, so it is done only when the roots have changed. */
  #sortedRoots(): CoreObject[] {
    const found = pageRoots();
    const previous = this.#roots.found;
    if (found.length !== previous.length || found.some((root, i) => root !== previous[i])) {
      const sorted = found.toSorted((a, b) => (precedes(elementFor(a)!, elementFor(b)!) ? -1 : 1));
      this.#roots = { found, sorted };
    }
    return this.#roots.sorted;
  }

  #computeRows(): Row[] {
    const roots = this.#sortedRoots();
    const allObjects = () => roots.flatMap((root) => [...subtreeOf(root)]);
    if (this.#filter.text.trim()) {
      return allObjects()
        .filter((object) => this.#filter.matches(fullName(object)))
        .map((object, i, all) => ({ object, level: 1, position: i + 1, siblings: all.length }));
    }
    if (roots.length) this.#startsExpanded ??= allObjects().length <= SMALL_PAGE;
    const rows: Row[] = [];
    const visit = (objects: readonly CoreObject[], level: number) =>
      objects.forEach((object, i) => {
        const children = childObjectsOf(object);
        // Behaviors start expanded, because a chain is read as a whole.
        const isOpenByDefault = this.#startsExpanded || isBehavior(object) || level === 1;
        const open = children.length ? (this.#expanded.get(object) ?? isOpenByDefault) : undefined;
        rows.push({ object, level, position: i + 1, siblings: objects.length, open });
        if (open) visit(children, level + 1);
      });
    visit(roots, 1);
    return rows;
  }

  #renderRow({ object, level, position, siblings, open }: Row, index: number): TemplateResult {
    const selected = object === this.selected;
    return html`<div
      id=${selected ? 'selected' : nothing}
      class="row ${selected ? 'selected' : ''}"
      role="treeitem"
      aria-level=${level}
      aria-posinset=${position}
      aria-setsize=${siblings}
      aria-selected=${selected}
      aria-expanded=${open ?? nothing}
      .style=${`top: ${index * ROW_HEIGHT}px; --depth: ${level - 1}`}
      @click=${() => this.select(object)}
      @pointerenter=${() => this.hover(object)}
    >
      <span class="expander" @click=${() => this.#setExpanded(object, !open)}></span>
      <span class="grow truncate"
        ><b class=${isBehavior(object) ? 'value' : ''}>${nameOf(object)}</b>
        <span class="muted">${summaryOf(object)}</span></span
      >
      ${renderState(object)}
    </div>`;
  }

  #setExpanded(object: CoreObject, open: boolean): void {
    this.#expanded.set(object, open);
    this.onChange();
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    // Keys may come faster than frames, so the rendered rows may be out of date.
    const rows = this.#computeRows();
    this.#rows = rows;
    const index = this.#selectedIndex;
    const row = rows[index];
    const { key } = event;
    const { pageSize } = this.#rowWindow;
    const next = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      PageDown: index + pageSize,
      PageUp: index - pageSize,
      Home: 0,
      End: rows.length - 1,
      ArrowRight: row?.open ? index + 1 : index,
      ArrowLeft: rows.findLastIndex(({ level }, i) => i < index && level < row!.level),
    }[key];
    if (next === undefined) return;
    event.preventDefault();
    this.hovered = undefined;
    if (key === 'ArrowRight' && row?.open === false) this.#setExpanded(row.object, true);
    else if (key === 'ArrowLeft' && row?.open) this.#setExpanded(row.object, false);
    else if (key !== 'ArrowLeft' || next >= 0)
      this.select(rows[Math.max(0, Math.min(next, rows.length - 1))]?.object);
  };
}

function renderState(object: CoreObject): unknown {
  if (object.fault) return MISTAKE_BADGE;
  const reading = readingAt(object);
  if (reading) return renderReading(reading);
  if (!isNode(object)) return nothing;
  const { mark } = object;
  if (mark) return renderStatuses(mark);
  return object.props.hidden ? html`<span class="muted">hidden</span>` : nothing;
}
