import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../kit/panel/icon.js';
import { renderStatuses } from '../../kit/panel/statuses.js';
import { type CellFocus, HEADINGS } from './cell-focus.js';
import type { Cell, Cells } from './cells.js';
import type { ColumnProps } from './column-element.js';
import type { ColumnWidths } from './column-widths.js';
import { renderControl } from './controls.js';
import type { Row } from './rows.js';
import type { TableElement } from './table-element.js';

/** By severity, from 1. */
const SHAPES = ['question', 'triangle', 'diamond'] as const;

const HEADING_WORDS: Record<string, string> = {
  name: 'Name',
  value: 'Value',
  status: 'Status',
  time: 'Time',
};

/** The value of `sort` that means a column. */
export const keyOfColumn = ({ field, tagField = '', suffix = '' }: ColumnProps): string =>
  field ?? tagField + suffix;

/** Renders the headings and the cells of a table, once. */
export class Grid {
  /** The columns in which a rendered cell has a number or a tag's value. They are aligned at their ends. */
  readonly #numericColumns = new Set<ColumnProps>();
  /** True if the statuses of the value are in a column of their own. */
  readonly #hasStatusColumn: boolean;

  constructor(
    readonly table: TableElement,
    readonly cells: Cells,
  ) {
    const { kind, columns } = cells.source;
    const isNextToValue = (index: number) => columns[index - 1]?.field === 'value';
    this.#hasStatusColumn =
      kind === 'tags' &&
      columns.every(({ suffix }) => !suffix) &&
      columns.some(({ field }, index) => field === 'status' && isNextToValue(index));
  }

  headingOf(column: ColumnProps): string {
    const { label, field, suffix, tagField } = column;
    if (label) return this.table.translateLabel(label);
    if (field && this.cells.source.kind !== 'records')
      return this.table.localize(HEADING_WORDS[field]!);
    return this.table.translateLabel(field ?? suffix?.replace(/^[/.]/, '') ?? tagField!);
  }

  /** Call this after `renderCells`. A click on a heading sorts by that column, and a second click reverses the order. */
  renderHeadings(
    sortColumn: ColumnProps | undefined,
    focus: CellFocus,
    widths: ColumnWidths,
  ): unknown {
    const { table } = this;
    const direction = table.reverse ? 'descending' : 'ascending';
    return this.cells.source.columns.map((column, index) => {
      const heading = this.headingOf(column);
      const sortBy = () => {
        table.reverse = column === sortColumn && !table.reverse;
        table.sort = keyOfColumn(column);
      };
      widths.fitHeading(index, heading);
      return html`<div
        role="columnheader"
        class=${column.control ? 'of-controls' : this.#numericColumns.has(column) ? 'numeric' : ''}
        aria-sort=${column === sortColumn ? direction : nothing}
        tabindex=${focus.rowIndex === HEADINGS && focus.columnIndex === index ? 0 : -1}
        @focusin=${() => focus.select(HEADINGS, index)}
        @click=${sortBy}
      >
        <span class="text">${heading}</span>
      </div>`;
    });
  }

  renderCells(row: Row, rowIndex: number, focus: CellFocus, widths: ColumnWidths): unknown {
    const isCurrentRow = rowIndex === focus.rowIndex;
    return this.cells.source.columns.map((column, index) => {
      const cell = this.cells.at(row, column);
      const control = column.control && this.#renderControl(row, column, cell, isCurrentRow);
      const showsTag = !!this.cells.source.tagOf(row, column);
      const isNumeric = (cell.isNumber || showsTag) && index > 0 && !column.control;
      if (control) widths.fitControl(index, cell);
      else widths.fitCell(index, cell);
      if (isNumeric) this.#numericColumns.add(column);
      const isRemoved = row.isRemoved && !index;
      return html`<div
        role=${index ? 'gridcell' : 'rowheader'}
        class=${control ? 'has-control' : isNumeric ? 'numeric' : ''}
        tabindex=${isCurrentRow && focus.columnIndex === index ? 0 : -1}
        @focusin=${() => focus.select(rowIndex, index)}
      >
        ${control ?? this.#renderText(cell, column, isRemoved)}
      </div>`;
    });
  }

  renderForPaper(row: Row): unknown[] {
    return this.cells.source.columns.map((column) => {
      const cell = this.cells.at(row, column);
      const statuses = this.#statusesOf(cell, column);
      const text = cell.unit ? `${cell.text}\u00a0${cell.unit}` : cell.text;
      if (!cell.severity && !cell.isNumber) return text;
      const classes = `${cell.color} ${cell.isNumber ? 'nowrap' : ''}`;
      return html`<span class=${classes}>${text}</span> ${renderStatuses(statuses)}`;
    });
  }

  #statusesOf({ statuses }: Cell, { field }: ColumnProps): Cell['statuses'] {
    return this.#hasStatusColumn && field === 'value' ? [] : statuses;
  }

  #renderText(cell: Cell, column: ColumnProps, isRemoved: boolean): TemplateResult {
    const { text, unit, color, severity, isNumber } = cell;
    const removed = {
      words: this.table.localize('Removed'),
      symbol: 'question',
      color: 'quality',
    } as const;
    const statuses = isRemoved ? [removed] : this.#statusesOf(cell, column);
    // Colour is never the only cue, also for a state such as Fault, and where the status is in another column.
    const shape = severity > 0 && !statuses.length && icon(SHAPES[severity - 1]!);
    const value = isNumber
      ? html`<span class="truncate"
          ><bdi
            ><span class="number ${color}">${shape || nothing} ${text}</span>
            <span class="muted">${unit}</span></bdi
          ></span
        >`
      : html`<span class="text ${color}" title=${text.length > 24 ? text : nothing}
          >${shape || nothing} ${text}</span
        >`;
    return html`${text ? value : nothing}
    ${statuses.length ? html`<span class="statuses truncate">${renderStatuses(statuses)}</span>` : nothing}`;
  }

  #renderControl(row: Row, column: ColumnProps, cell: Cell, isTabbable: boolean): unknown {
    const { source, tags } = this.cells;
    const tag = source.tagOf(row, column);
    if (!tag || !tags.isWritable(tag)) return undefined;
    const heading = this.headingOf(column);
    const rowName = row.record
      ? this.cells.at(row, source.columns[0]!).text
      : this.cells.nameOf(row);
    const shown = tags.show(tag, column);
    const control = renderControl({
      column,
      tag,
      shown,
      enabledTag: column.enabledSuffix && source.tagOf(row, column, column.enabledSuffix),
      heading,
      name: column === source.columns[0] && row.record ? tag : `${rowName} ${heading}`,
      isTabbable,
      isDisabled: row.isRemoved,
    });
    // A control shows the quality of its tag, but not the limits.
    const limit = shown.condition.limit && cell.statuses.at(-1);
    const mark =
      limit &&
      html`<span
        class="icon-only ${limit.color}"
        role="img"
        aria-label=${limit.words}
        title=${limit.words}
        >${icon(limit.color === 'alarm' ? 'diamond' : 'triangle')}</span
      >`;
    return html`${mark ?? nothing}${control}`;
  }
}
