import type { ReactiveController, ReactiveElement } from 'lit';
import type { Alarm } from '../../../data/alarms/alarm.js';
import { indexAfterKey } from '../../../kit/panel/keys.js';
import type { RowWindow } from '../../../kit/panel/row-window.js';

/** Moves the keyboard focus from row to row, and keeps it on the same alarm while the rows move. */
export class RowFocus implements ReactiveController {
  /** The row that Tab reaches. */
  index = 0;
  #alarm: Alarm | undefined;
  #rows: readonly Alarm[] = [];
  /** What must have the focus after the next render: an element, or the row at `index`. */
  #target: Element | 'row' | undefined;

  constructor(
    readonly host: ReactiveElement,
    readonly rowWindow: RowWindow,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const { activeElement } = this.host.shadowRoot!;
    if (activeElement?.closest('.body')) this.#target ??= activeElement;
  }

  /** Restores the focus, which a moved row loses. After a removal, another row gets the focus, and never a button. */
  hostUpdated(): void {
    const root = this.host.shadowRoot!;
    const target = this.#target;
    this.#target = undefined;
    if (!target || target === root.activeElement) return;
    const row = root.querySelector('[role=row][tabindex="0"]') ?? root.querySelector('[role=grid]');
    const element = target !== 'row' && target.isConnected ? target : row;
    (element as HTMLElement).focus({ preventScroll: true });
  }

  /** Finds the current alarm among the rows that are about to be rendered. */
  setRows(rows: readonly Alarm[]): void {
    const found = rows.indexOf(this.#alarm!);
    this.index = found < 0 ? Math.max(0, Math.min(this.index, rows.length - 1)) : found;
    this.#alarm = rows[found];
    this.#rows = rows;
  }

  reset(): void {
    this.index = 0;
    this.#alarm = undefined;
  }

  select(index: number): void {
    if (this.#alarm === this.#rows[index]) return;
    this.index = index;
    this.#alarm = this.#rows[index];
    this.host.requestUpdate();
  }

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const page = this.rowWindow.pageSize;
    const index = indexAfterKey(event.key, this.index, this.#rows.length, { page });
    if (index === undefined) return;
    event.preventDefault();
    this.select(index);
    this.#target = 'row';
    this.rowWindow.reveal(index);
    this.host.requestUpdate();
  };
}
