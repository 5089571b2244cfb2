import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { PropsOf } from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { tagService } from '../../data/tags/tag-store.js';
import { formatNumber } from '../../i18n/format-number.js';
import { message } from '../../i18n/message.js';
import { icon } from '../../kit/panel/icon.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { PrintController } from '../../kit/panel/print-controller.js';
import { printedTable, printedTableStyles } from '../../kit/panel/printed-table.js';
import { RowOrderLock } from '../../kit/panel/row-order-lock.js';
import { RowWindow } from '../../kit/panel/row-window.js';
import { ShownValue } from '../../kit/panel/shown-value.js';
import { renderStatuses } from '../../kit/panel/statuses.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { TagReader } from '../../kit/panel/tag-reader.js';
import { throttled } from '../../markup/throttle.js';
import { CellFocus } from './cell-focus.js';
import { Cells } from './cells.js';
import {
  COLUMN_PROPERTIES,
  ColumnElement,
  type ColumnProps,
  columnWatchers,
} from './column-element.js';
import { ColumnWidths } from './column-widths.js';
import { Grid, keyOfColumn } from './grid.js';
import { selectRows } from './order.js';
import { toRecords } from './records.js';
import { type Row, RowSource } from './rows.js';
import { SearchTexts } from './search-texts.js';
import { CONTROL_ROW_HEIGHT, HEAD_HEIGHT, ROW_HEIGHT, styles } from './styles.js';

const properties = {
  /** The heading, which is also the accessible name. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Gives a row to each tag whose name starts with this text, or matches a pattern with `*`. Commas separate several. */
  tags: { type: 'string' },
  /** Gives a row to each group of tags, such as each tank for `cellar/` or for `cellar/tank*`. */
  groups: { type: 'string' },
  /** A tag whose text is a JSON list of records. */
  tag: { type: 'string' },
  /** The records, as an array or as JSON text. */
  records: { type: 'value' },
  /** If the records come inside an object: the field that holds their list. */
  listField: { type: 'string' },
  /** The field, suffix or label of the column that the table is sorted by. */
  sort: { type: 'string' },
  /** Reverses the order. */
  reverse: { type: 'boolean' },
  /** Words that a row's texts must contain. */
  filter: { type: 'text', default: '' },
  /** Lists only the rows that have a doubtful value, or one beyond a limit. */
  abnormal: { type: 'boolean' },
} as const;

const SOURCES = ['tags', 'groups', 'tag', 'records'] as const;

/** The operator's choices, which select among the rows and order them. */
const CHOICES = ['sort', 'reverse', 'filter', 'abnormal'];

/** A change to any of these properties gives other rows, so the table scrolls back to the top. */
const ROW_PROPERTIES = ['tags', 'groups', 'tag', ...CHOICES];

function validate(props: PropsOf<typeof properties>): string | undefined {
  const [first, second] = SOURCES.filter((name) => props[name]);
  if (second) return `a table has one source of rows. Remove ${first} or ${second}.`;
  if (props.listField && (props.tags ?? props.groups)) return 'list-field is only for records.';
  const { records, listField } = props;
  const parsed = typeof records === 'string' && records && toRecords(records, listField);
  return parsed instanceof Invalid ? `records: ${parsed.reason}` : undefined;
}

/**
 * A table of tags, of groups of tags or of records, which the operator sorts and filters. Only the rows in view are
 * rendered. The element holds `<cgi-column>` elements. CSS gives the table's height.
 *
 * @tag cgi-table
 * @csspart toolbar - The label and the filters.
 * @csspart row - One row of data.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute, or in the records.
 */
export class TableElement extends PanelElement.with({ properties, validate }) {
  static override styles = [baseStyles, printedTableStyles, styles];

  readonly #source = new RowSource();
  readonly #searchTexts = new SearchTexts();
  /** Follow the tags that decide which rows there are, their order, and the cells in view. */
  readonly #sourceTags = this.#createReader(() => this.#findRowsSoon());
  readonly #orderTags = this.#createReader((tag) => {
    this.#searchTexts.invalidate(tag);
    throttled(this.#sortSoon);
  });
  readonly #cellTags = this.#createReader(() => this.requestUpdate());
  readonly #rowWindow = new RowWindow(() => this.requestUpdate(), ROW_HEIGHT, HEAD_HEIGHT);
  readonly #focus = new CellFocus(this, this.#rowWindow);
  readonly #orderLock = new RowOrderLock<Row>(
    this,
    () => this.#onUnlock(),
    () => this.#focus.isInControl,
  );
  readonly #widths = new ColumnWidths();
  readonly #print = new PrintController(this, { grows: true, onChange: () => this.#sortSoon() });
  #declaredColumns: ColumnProps[] | undefined;
  #columnMistake: string | undefined;
  /** The rows as the operator has asked for them, and as they are shown while the order is locked. */
  #sorted: readonly Row[] = [];
  #rows: readonly Row[] = [];
  #isOutOfOrder = false;
  #needsRows = true;
  #needsSorting = true;
  #firstInView = 0;
  #announcement = '';

  constructor() {
    super();
    columnWatchers.set(this, () => {
      this.#declaredColumns = undefined;
      this.#findRowsSoon();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#findRowsSoon();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#rowWindow.dispose();
  }

  protected override stateChanged(property?: string): void {
    if (property && CHOICES.includes(property)) return this.#sortSoon();
    for (const column of this.#columnElements) column.revalidate();
    this.#findRowsSoon();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (ROW_PROPERTIES.some((name) => changed.has(name))) {
      this.#orderLock.sortNext();
      this.#rowWindow.reveal(0);
    }
    if (this.#needsRows) this.#findRows();
    if (this.#needsSorting) this.#sortRows();
  }

  protected override render(): TemplateResult {
    return this.#cellTags.track(() => {
      const grid = new Grid(this, new Cells(this.#source, this.#cellTags, this));
      return html`<div class="table">
          ${this.#renderToolbar()} ${this.#renderGrid(grid)} ${this.#renderFooter()}
        </div>
        ${this.#print.isPrinting ? this.#renderForPaper(grid) : nothing}`;
    });
  }

  protected override updated(): void {
    this.#rowWindow.observe(this.renderRoot.querySelector('[role=grid]')!);
  }

  get #columnElements(): ColumnElement[] {
    return [...this.querySelectorAll('cgi-column')].filter((each) => each instanceof ColumnElement);
  }

  get #hasControls(): boolean {
    return this.#source.columns.some(({ control }) => control);
  }

  get #sortColumn(): ColumnProps | undefined {
    const sort = this.sort?.toLowerCase();
    const { columns } = this.#source;
    return (
      columns.find((column) => keyOfColumn(column).toLowerCase() === sort) ??
      columns.find(
        ({ label, suffix }) => sort && [label, suffix].some((name) => name?.toLowerCase() === sort),
      )
    );
  }

  #createReader(onChange: (tag?: string) => void): TagReader {
    const store = () => this.service(tagService);
    const translate = (text: string) => this.translateLabel(text);
    return new TagReader(this, { store, language: () => this.language, translate, onChange });
  }

  #findRowsSoon(): void {
    this.#needsRows = true;
    this.requestUpdate();
  }

  readonly #sortSoon = (): void => {
    this.#needsSorting = true;
    this.requestUpdate();
  };

  #onUnlock(): void {
    if (this.#isOutOfOrder) this.#sortSoon();
    else this.requestUpdate();
  }

  #readColumns(): ColumnProps[] {
    const elements = this.#columnElements.filter(({ hidden }) => !hidden);
    this.#columnMistake = elements.find(({ fault }) => fault)?.fault?.message;
    this.#widths.reset();
    return elements.map((element) =>
      Object.fromEntries(COLUMN_PROPERTIES.map((name) => [name, element[name]])),
    );
  }

  #findRows(): void {
    const source = this.#source;
    const columns = (this.#declaredColumns ??= this.#readColumns());
    // A column with a mistake might command with no level or no confirmation, so the table shows no rows.
    const settings = this.#columnMistake ? {} : this;
    this.#sourceTags.track(() =>
      source.update(settings, this.#columnMistake ? [] : columns, this.#sourceTags),
    );
    if (source.problem) this.report(source.problem, source.problem.message.slice(0, 12));
    this.#searchTexts.invalidate();
    this.#needsRows = false;
    this.#needsSorting = true;
  }

  #reportSort(sort: string): void {
    const keys = this.#source.columns.map(keyOfColumn);
    const text = `sort: ${quote(sort)} is not one of ${keys.join(', ')}.${didYouMean(sort, keys)}`;
    this.report({ code: 'bad-value', message: text }, 'sort');
  }

  #sortRows(): void {
    if (this.sort && this.#source.rows.length && !this.#sortColumn) this.#reportSort(this.sort);
    const { filter, abnormal, reverse } = this;
    const cells = new Cells(this.#source, this.#orderTags, this);
    const selection = { filter, abnormal, reverse, sortColumn: this.#sortColumn };
    const sorted = this.#orderTags.track(() => selectRows(cells, this.#searchTexts, selection));
    // With nothing to command, rows may move under the pointer, and the order is always true.
    const rows = this.#hasControls ? this.#orderLock.arrange(sorted) : sorted;
    this.#sorted = sorted;
    this.#rows = rows;
    this.#isOutOfOrder = rows !== sorted && rows.some((row, index) => row !== sorted[index]);
    this.#focus.setRows(rows, this.#source.columns.length);
    this.#needsSorting = false;
  }

  readonly #sortAgain = (): void => {
    this.#orderLock.sortNext();
    this.#sortSoon();
  };

  /** Stops a touch that was aimed at the row which was there a moment ago. */
  #guardTouch(row: Row, event: MouseEvent): void {
    if (!(event.target as Element).closest('.control')) return;
    const hasMoved = this.#orderLock.movedUnderFinger(row, event);
    this.#announcement = hasMoved ? this.localize('The rows have just moved. Touch again.') : '';
    this.requestUpdate();
    if (!hasMoved) return;
    event.stopPropagation();
    event.preventDefault();
  }

  #renderToolbar(): TemplateResult {
    const { kind, columns } = this.#source;
    const canBeAbnormal = kind !== 'records' || this.abnormal || columns.some(hasCondition);
    const checkbox = html`<label>
      <input
        type="checkbox"
        .checked=${this.abnormal}
        @change=${() => (this.abnormal = !this.abnormal)}
      />
      ${this.localize('Only abnormal')}
    </label>`;
    return html`<div class="toolbar" part="toolbar">
      ${this.labelOf() ? html`<span class="label truncate" aria-hidden="true">${this.labelOf()}</span>` : nothing}
      <input
        type="search"
        aria-label=${this.localize('Filter')}
        placeholder=${this.localize('Filter')}
        .value=${this.filter}
        @input=${({ target }: Event) => (this.filter = (target as HTMLInputElement).value)}
      />
      ${canBeAbnormal ? checkbox : nothing}
    </div>`;
  }

  #renderGrid(grid: Grid): TemplateResult {
    const rows = this.#rows;
    const { columns, reading } = this.#source;
    const rowWindow = this.#rowWindow;
    const focus = this.#focus;
    const widths = this.#widths;
    rowWindow.rowHeight = this.#hasControls ? CONTROL_ROW_HEIGHT : ROW_HEIGHT;
    const renderRow = (index: number) => {
      const row = rows[index]!;
      const guard = {
        handleEvent: (event: MouseEvent) => this.#guardTouch(row, event),
        capture: true,
      };
      return html`<div
        role="row"
        part="row"
        class=${row.isRemoved || reading.quality !== 'good' ? 'doubtful' : ''}
        aria-rowindex=${index + 2}
        .style=${`top: ${index * rowWindow.rowHeight}px`}
        @pointerdown=${guard}
        @click=${guard}
      >
        ${grid.renderCells(row, index, focus, widths)}
      </div>`;
    };
    const body = keyedList(
      rowWindow.indices(rows.length, focus.rowIndex),
      (index) => rows[index],
      renderRow,
    );
    const headings = grid.renderHeadings(this.#sortColumn, focus, widths);
    // While the rows scroll, nobody is aiming at a control, so the columns may widen.
    const [firstInView] = rowWindow.inView;
    const hasScrolled = firstInView !== this.#firstInView;
    this.#firstInView = firstInView;
    const isLocked = this.#hasControls && this.#orderLock.isLocked && !hasScrolled;
    const tracks = widths.template(columns, rowWindow.width, isLocked);
    return html`<div
      role="grid"
      tabindex="-1"
      aria-label=${this.labelOf() || this.localize('Table')}
      aria-rowcount=${rows.length + 1}
      .style=${`--_columns: ${tracks}; --_row-height: ${rowWindow.rowHeight}px`}
      @scroll=${rowWindow.measure}
      @keydown=${focus.onKeyDown}
      @focusout=${this.#onUnlock}
    >
      <div class="head" role="rowgroup" ?hidden=${!columns.length}>
        <div role="row" aria-rowindex="1">${headings}</div>
      </div>
      <div
        class="body ${this.#hasControls ? 'tall' : ''}"
        role="rowgroup"
        .style=${`height: ${rows.length * rowWindow.rowHeight}px`}
      >
        ${body}
      </div>
    </div>`;
  }

  #renderFooter(): TemplateResult {
    const button = html`<button type="button" @click=${this.#sortAgain}>
      ${this.localize('Sort again')}
    </button>`;
    const mistake = this.#columnMistake ?? this.#source.problem?.message;
    if (mistake) return html`<p class="notice quality">${icon('question')} ${mistake}</p>`;
    return html`<div class="footer ${this.#hasControls ? 'tall' : ''}">
      <p class="truncate">
        <b class="warning" role="status">${this.#announcement}</b> ${this.#renderSummary()}
      </p>
      ${this.#isOutOfOrder ? button : nothing}
    </div>`;
  }

  /** The quality of the records, and the number of rows. Without data, there is no number. */
  #renderSummary(): TemplateResult {
    const { language: lang } = this;
    const { reading, rows } = this.#source;
    const { statuses } = new ShownValue(reading, { lang }).condition;
    const [n, total] = [this.#sorted, rows].map(({ length }) => formatNumber(length, 0, lang));
    const count =
      n === total
        ? message('Rows: {n}', { n: n! })
        : message('Rows: {n} of {total}', { n: n!, total: total! });
    return html`${renderStatuses(statuses)}
      <span class="muted">${reading.value === null ? nothing : this.localize(count)}</span>`;
  }

  #renderForPaper(grid: Grid): TemplateResult {
    const { filter, abnormal, language } = this;
    const label = this.labelOf();
    const { columns, problem } = this.#source;
    const caption = [
      label && html`<b>${label}</b>`,
      filter && `${this.localize('Filter')}: ${filter}`,
      abnormal && this.localize('Only abnormal'),
      this.#columnMistake ?? problem?.message ?? this.#renderSummary(),
    ];
    const headings = columns.map((column) => grid.headingOf(column));
    const rows = this.#sorted.map((row) => grid.renderForPaper(row));
    return printedTable({ caption, headings, rows, language });
  }
}

/** Whether a column of records shows tags, or has a range or limits. */
const hasCondition = (column: ColumnProps): boolean =>
  (['tagField', 'min', 'max', 'lowAlarm', 'lowWarning', 'highWarning', 'highAlarm'] as const).some(
    (name) => column[name] !== undefined,
  );
