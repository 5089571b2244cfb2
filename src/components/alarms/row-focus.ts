import type { Alarm } from '../../data/alarms/alarm.js';
import { indexAfterKey } from '../../kit/panel/keys.js';
import type { RowWindow } from '../../kit/panel/row-window.js';

/** Keeps the keyboard on its alarm while the rows of a list move. */
export class RowFocus {
  /** The row that Tab comes to. */
  index = 0;
  #alarm: Alarm | undefined;
  #rows: readonly Alarm[] = [];
  /** What must have the focus after the next render. */
  #wanted: Element | 'row' | undefined;

  constructor(
    readonly window: RowWindow,
    readonly onChange: () => void,
  ) {}

  reset(): void {
    this.index = 0;
    this.#alarm = undefined;
  }

  select(index: number): void {
    if (this.#alarm === this.#rows[index]) return;
    this.index = index;
    this.#alarm = this.#rows[index];
    this.onChange();
  }

  beforeRender(rows: readonly Alarm[], { activeElement }: ShadowRoot): void {
    if (activeElement?.closest('.body')) this.#wanted ??= activeElement;
    const found = rows.indexOf(this.#alarm!);
    this.index = found < 0 ? Math.max(0, Math.min(this.index, rows.length - 1)) : found;
    this.#alarm = rows[found];
    this.#rows = rows;
  }

  /** A row that moves loses focus. If it has gone, focus goes to a row, where no key does harm. */
  afterRender(grid: HTMLElement, { activeElement }: ShadowRoot): void {
    const wanted = this.#wanted;
    this.#wanted = undefined;
    if (!wanted || wanted === activeElement) return;
    const row = grid.querySelector<HTMLElement>('[role=row][tabindex="0"]') ?? grid;
    const target = wanted instanceof HTMLElement && wanted.isConnected ? wanted : row;
    target.focus({ preventScroll: true });
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const { window } = this;
    const index = indexAfterKey(event.key, this.index, this.#rows.length, {
      page: window.pageSize,
    });
    if (index === undefined) return;
    event.preventDefault();
    this.select(index);
    this.#wanted = 'row';
    window.reveal(index);
    this.onChange();
  };
}
