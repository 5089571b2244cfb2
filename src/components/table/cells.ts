import { readingOf, type Value } from '../../core/reading.js';
import { formatNumber } from '../../i18n/format-number.js';
import { localize } from '../../i18n/message.js';
import { type Condition, conditionColor } from '../../kit/instrument/condition.js';
import type { PanelElement } from '../../kit/panel/panel-element.js';
import { ShownValue } from '../../kit/panel/shown-value.js';
import type { TagReader } from '../../kit/panel/tag-reader.js';
import { timeText } from '../../kit/panel/time-text.js';
import type { ColumnProps } from './column-element.js';
import { nameOfGroup } from './patterns.js';
import { fieldOf } from './records.js';
import type { Row, RowSource } from './rows.js';

type Statuses = Condition['statuses'];

/** What one cell shows. */
export interface Cell {
  readonly text: string;
  readonly unit: string;
  /** The class that colours the text. */
  readonly color: string;
  readonly statuses: Statuses;
  /** What the column is sorted by. A cell with no value comes last in both directions. */
  readonly sortKey: Value | null;
  /** What the filter searches. Live numbers are left out, so that rows do not come and go as digits change. */
  readonly searchText: string;
  /** 0 for a normal value, and up to 3 for one in alarm. */
  readonly severity: number;
  readonly isNumber: boolean;
}

const textCell = (text: string, sortKey: Value | null = text || null): Cell => ({
  text,
  unit: '',
  color: '',
  statuses: [],
  sortKey,
  searchText: text,
  severity: 0,
  isNumber: false,
});

/** Computes only what is asked for, since sorting and filtering visit every row. */
class ValueCell implements Cell {
  /** @param plainText For a field of a record, its text if no setting formats it. */
  constructor(
    readonly shown: ShownValue,
    readonly plainText?: () => string,
  ) {}

  get text(): string {
    return this.plainText?.() ?? this.shown.text;
  }

  get unit(): string {
    return this.shown.unit;
  }

  get color(): string {
    return conditionColor(this.shown.condition, 'ink', 'muted');
  }

  get statuses(): Statuses {
    return this.shown.condition.statuses;
  }

  get sortKey(): Value | null {
    const { value } = this.shown.reading;
    return typeof value === 'string' ? this.text : value;
  }

  get searchText(): string {
    const value = this.isNumber && !this.plainText ? this.unit : this.text;
    return this.severity ? `${value} ${wordsOf(this.statuses)}` : value;
  }

  get severity(): number {
    const { quality, range, level } = this.shown.condition;
    if (range ?? level === 'alarm') return 3;
    return level ? 2 : Number(quality !== 'good');
  }

  get isNumber(): boolean {
    const { reading, stateName } = this.shown;
    return reading.value === null || (typeof reading.value === 'number' && !stateName);
  }
}

const wordsOf = (statuses: Statuses): string => statuses.map(({ words }) => words).join(' ');

const ISO_TIME = /^\d{4}-\d\d-\d\dT/;

/** Makes the cells of a table's rows. Tags are followed through the given reader. */
export class Cells {
  readonly language: string | undefined;

  constructor(
    readonly source: RowSource,
    readonly tags: TagReader,
    readonly table: PanelElement,
  ) {
    this.language = table.language;
  }

  /** The name of a row's tag or group. A page's labels may give a better one. */
  nameOf({ prefix }: Row): string {
    return this.table.translateLabel(this.source.kind === 'groups' ? nameOfGroup(prefix) : prefix);
  }

  at(row: Row, column: ColumnProps): Cell {
    const tag = this.source.tagOf(row, column);
    if (tag) return new ValueCell(this.tags.show(tag, column));
    if (row.record) return column.field ? this.#fieldCell(row, column) : textCell('');
    if (column.field === 'status') return this.#statusCell(row);
    if (column.field === 'time') return this.#timeCell(row);
    return textCell(this.nameOf(row));
  }

  /** The most serious condition in a row. */
  severityOf(row: Row): number {
    return this.#worstIn(row)?.severity ?? 0;
  }

  #worstIn(row: Row): Cell | undefined {
    const { kind, columns } = this.source;
    const hasValue = kind !== 'tags' || columns.some(({ field }) => field === 'value');
    let worst: Cell | undefined = hasValue ? undefined : new ValueCell(this.tags.show(row.prefix));
    for (const column of columns) {
      if (!row.record && column.field && column.field !== 'value') continue;
      const cell = this.at(row, column);
      if (!worst || cell.severity > worst.severity) worst = cell;
    }
    return worst;
  }

  #statusCell(row: Row): Cell {
    const worst = this.#worstIn(row);
    // Negative, so that the first click on the heading puts the worst rows first.
    if (!worst?.severity) {
      // A state of unknown meaning, such as Dry run, may be anything but normal.
      const isKnown = worst instanceof ValueCell && worst.shown.condition.look?.name !== 'other';
      return { ...textCell(isKnown ? localize('Normal', this.language) : '', 0), color: 'muted' };
    }
    const { statuses, severity, color } = worst;
    // A state such as Fault has no status besides its name.
    const cell = textCell(statuses.length ? '' : worst.text, -severity);
    return { ...cell, color, statuses, severity, searchText: wordsOf(statuses) || cell.text };
  }

  #timeCell({ prefix }: Row): Cell {
    const { time, quality } = this.tags.read(prefix);
    if (!time || quality === 'no-data') return textCell('');
    const { language } = this;
    return {
      ...textCell('', time),
      color: 'muted',
      get text() {
        return timeText(time, language);
      },
    };
  }

  #fieldCell({ record }: Row, column: ColumnProps): Cell {
    const { language: lang } = this;
    const value = toValue(fieldOf(record, column.field!), !!column.format);
    const isMissing = (value ?? '') === '';
    const { lowAlarm, lowWarning, highWarning, highAlarm } = column;
    const hasLimits = (lowAlarm ?? lowWarning ?? highWarning ?? highAlarm) !== undefined;
    if (isMissing && !hasLimits) return textCell('');
    const shown = new ShownValue(readingOf(value), { own: column, lang });
    const { value: number } = shown.reading;
    const { decimals, time, unit, toDisplayUnit } = shown.settings;
    if (typeof number !== 'number' || (decimals ?? time ?? toDisplayUnit) !== undefined)
      return new ValueCell(shown);
    // A record's number is not rounded. A whole number with no unit may be an id, so its digits are not grouped.
    const isId = !unit && Number.isInteger(number);
    return new ValueCell(shown, () => (isId ? `${number}` : formatNumber(number, 'plain', lang)));
  }
}

function toValue(field: unknown, isTime: boolean): unknown {
  if (field instanceof Date) return isTime ? field.getTime() : field.toJSON();
  if (typeof field === 'bigint') return `${field}`;
  if (isTime && typeof field === 'string' && ISO_TIME.test(field)) return Date.parse(field);
  if (!field || typeof field !== 'object') return field;
  const isPlain = (item: unknown) => Object(item) !== item;
  return Array.isArray(field) && field.every(isPlain) ? field.join(', ') : '…';
}
