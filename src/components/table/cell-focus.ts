import type { ReactiveController, ReactiveElement } from 'lit';
import { textDirectionOf } from '../../kit/control/keys.js';
import { clamp } from '../../kit/geometry.js';
import { indexAfterKey } from '../../kit/panel/keys.js';
import type { RowWindow } from '../../kit/panel/row-window.js';
import type { Row } from './rows.js';

/** The row index of the headings. */
export const HEADINGS = -1;

/** Moves the keyboard focus from cell to cell, and keeps it on the same row while the rows move. */
export class CellFocus implements ReactiveController {
  /** The cell that Tab reaches. */
  rowIndex = HEADINGS;
  columnIndex = 0;
  #row: Row | undefined;
  #rows: readonly Row[] = [];
  #columnCount = 0;
  /** What must have the focus after the next render: an element, or the current cell after a key. */
  #target: Element | 'cell' | undefined;

  constructor(
    readonly host: ReactiveElement,
    readonly rowWindow: RowWindow,
  ) {
    host.addController(this);
  }

  /** Whether the focus is in the control of a cell. */
  get isInControl(): boolean {
    return !!this.host.shadowRoot!.activeElement?.matches('.control');
  }

  hostUpdate(): void {
    const { activeElement } = this.host.shadowRoot!;
    if (activeElement?.closest('[role=row]')) this.#target ??= activeElement;
  }

  /** Restores the focus, which a moved row loses. After a removal, a cell gets the focus, and never a control. */
  hostUpdated(): void {
    const root = this.host.shadowRoot!;
    const target = this.#target;
    this.#target = undefined;
    if (!target || target === root.activeElement) return;
    const isKept = target !== 'cell' && target.isConnected;
    const element = isKept ? target : root.querySelector('[role=row] > [tabindex="0"]');
    (element as HTMLElement | null)?.focus({ preventScroll: true });
    if (target === 'cell') element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** Finds the current row among the rows that are about to be rendered. */
  setRows(rows: readonly Row[], columnCount: number): void {
    const found = this.#row ? rows.indexOf(this.#row) : HEADINGS;
    this.#rows = rows;
    this.#columnCount = columnCount;
    this.rowIndex = found < 0 ? Math.min(this.rowIndex, rows.length - 1) : found;
    this.columnIndex = clamp(this.columnIndex, 0, Math.max(0, columnCount - 1));
    this.#row = rows[this.rowIndex];
  }

  select(rowIndex: number, columnIndex: number): void {
    if (rowIndex === this.rowIndex && columnIndex === this.columnIndex) return;
    this.rowIndex = rowIndex;
    this.columnIndex = columnIndex;
    this.#row = this.#rows[rowIndex];
    this.host.requestUpdate();
  }

  /** A control keeps all keys for itself, except for an Escape that it has no use for. */
  readonly onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (event.defaultPrevented || event.altKey) return;
    if (target.matches('.control')) {
      if (event.key !== 'Escape') return;
      target.parentElement!.focus();
    } else if (event.key === 'Enter' || event.key === 'F2' || event.key === ' ') {
      // The operator may have moved on, in the frame before the focus follows.
      if (!event.repeat && this.#target !== 'cell') activate(target);
    } else if (!this.#move(event)) return;
    event.preventDefault();
  };

  #move({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const forward = textDirectionOf(this.host);
    const sideways = { ArrowRight: forward, ArrowLeft: -forward, Home: -Infinity, End: Infinity }[
      key
    ];
    const isEdge = key === 'Home' || key === 'End';
    const page = this.rowWindow.pageSize;
    // The headings count as the first row.
    const place = indexAfterKey(key, this.rowIndex + 1, this.#rows.length + 1, { page });
    const movesRow = place !== undefined && (!isEdge || ctrlKey || metaKey);
    if (!movesRow && !sideways) return false;
    const columnIndex = clamp(this.columnIndex + (sideways ?? 0), 0, this.#columnCount - 1);
    this.select(movesRow ? place - 1 : this.rowIndex, columnIndex);
    this.#target = 'cell';
    this.rowWindow.reveal(Math.max(0, this.rowIndex));
    this.host.requestUpdate();
    return true;
  }
}

/** Sorts by a heading, or moves the focus into a cell's control. That key sends no command. */
function activate(cell: HTMLElement): void {
  if (cell.role === 'columnheader') cell.click();
  else cell.querySelector<HTMLElement>('.control')?.focus();
}
