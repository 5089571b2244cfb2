import { quote } from '../../core/problem.js';
import { attributeName, type PropertyMeta, type Schema } from '../../core/property.js';
import { didYouMean, nearest } from '../../core/suggest.js';
import { AlarmRule } from '../../data/alarms/alarm-rule.js';
import { sources } from '../../data/tags/source.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { matchAttribute } from '../binding/attributes.js';

/** What a column holds: an attribute of the row's tag, or of its alarm. */
export interface Column {
  readonly attribute: string;
  readonly meta: PropertyMeta;
  readonly of: 'tag' | 'alarm';
}

const SYNONYMS = {
  tagname: 'name',
  datatype: 'type',
  units: 'unit',
  minimum: 'min',
  maximum: 'max',
};
const LIMIT_WORD = /(^|-)(hi|high|lo|low|h|l|hh|ll|min|max)(-|$)/;

/** "High Alarm", "HIGH_ALARM" and "highAlarm" are all the same title. */
const keyOf = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function columnsOf(schema: Schema, of: Column['of']): [string, Column][] {
  return Object.entries(schema).flatMap(([name, meta]) =>
    [name, meta.alias ?? name].map((title): [string, Column] => [
      keyOf(title),
      { attribute: attributeName(name), meta, of },
    ]),
  );
}

/** Finds out what the titles in a list's header mean. */
export class Columns {
  readonly #known: Map<string, Column>;
  /** The titles that `columns` names. A title that is mapped to `none` has no column. */
  readonly #mapped = new Map<string, { title: string; column: Column | undefined }>();

  constructor(
    readonly schema: Schema,
    mapping = '',
  ) {
    const known = new Map([
      ...columnsOf(AlarmRule.meta.properties, 'alarm'),
      ...columnsOf(schema, 'tag'),
    ]);
    for (const [title, name] of Object.entries(SYNONYMS)) known.set(title, known.get(name)!);
    this.#known = known;
    for (const pair of mapping.split(mapping.includes(';') ? ';' : ','))
      if (pair.trim()) this.#map(pair);
  }

  /** How many of the titles are known. A row that has no column for a tag's name is no header, and scores 0. */
  score(titles: readonly string[]): number {
    const columns = titles.flatMap((title) => this.#lookUp(title) ?? []);
    const hasName = columns.some(({ attribute }) => /^(name|tag|active-tag)$/.test(attribute));
    return hasName ? new Set(columns.map(({ attribute }) => attribute)).size : 0;
  }

  /** The column for each title. Throws if loading the list could lose a limit. Other doubts go to `warn`. */
  read(titles: readonly string[], warn: (message: string) => void): (Column | undefined)[] {
    const keys = titles.map(keyOf);
    for (const [key, { title }] of this.#mapped) {
      if (keys.includes(key)) continue;
      throw new Error(`the header has no column ${quote(title)}.${didYouMean(title, titles)}`);
    }
    const columns = titles.map((title) => this.#lookUp(title));
    for (const [index, title] of titles.entries()) {
      const { attribute } = columns[index] ?? {};
      const first = columns.findIndex((column) => column?.attribute === attribute);
      if (!attribute) this.#checkUnknown(title, warn);
      else if (first < index) {
        const both = `${quote(titles[first])} and ${quote(title)}`;
        throw new Error(`the columns ${both} both give "${attribute}". Remove one of them`);
      }
    }
    return this.#withName(columns);
  }

  #map(pair: string): void {
    const [, title, target] = /^\s*(.+?)\s*[:=]\s*([^:=]+?)\s*$/s.exec(pair) ?? [];
    if (!title || !target)
      throw new Error(`columns: ${quote(pair)} is not a pair. Write "HiHi: high-alarm; EU: unit"`);
    const column = this.#known.get(keyOf(target));
    if (!column && keyOf(target) !== 'none' && !isOfAnySource(target)) {
      const hint = didYouMean(target, this.#attributes) || " Write the column's title first.";
      throw new Error(`columns: ${quote(target)} is not an attribute of a tag or an alarm.${hint}`);
    }
    this.#mapped.set(keyOf(title), { title, column });
  }

  get #attributes(): string[] {
    return [...this.#known.values()].map(({ attribute }) => attribute);
  }

  /** A mapped title takes an attribute away from the column that has the attribute's own name. */
  #lookUp(title: string): Column | undefined {
    const mapped = this.#mapped.get(keyOf(title));
    if (mapped) return mapped.column;
    const column = this.#known.get(keyOf(title));
    const taken = [...this.#mapped.values()].map((each) => each.column?.attribute);
    return taken.includes(column?.attribute) ? undefined : column;
  }

  #checkUnknown(title: string, warn: (message: string) => void): void {
    const key = keyOf(title);
    if (!key || this.#mapped.has(key) || this.#known.has(key) || isOfAnySource(title)) return;
    // A title may end in a unit, as in "Max (bar)".
    const words = title.replace(/[([].*/s, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
    const spelt =
      words
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? '';
    const { property = '' } = matchAttribute(spelt, this.schema) ?? {};
    const misspelt = spelt.length > 4 ? nearest(spelt, this.#attributes) : undefined;
    const isLimit = LIMIT_WORD.test(spelt) || ['min', 'max', ...LIMITS].includes(property);
    if (!isLimit && !misspelt) return;
    const meant = misspelt ?? (attributeName(property) || 'ATTRIBUTE');
    const message = `the column ${quote(title)} is not known. Write columns="${title}: ${meant}" to use the column, or "${title}: none" to ignore it.`;
    if (isLimit) throw new Error(message);
    warn(message);
  }

  /** Many tools call the name "Tag". Only in a list of alarms is that the tag which an alarm watches. */
  #withName(columns: (Column | undefined)[]): (Column | undefined)[] {
    const hasName = columns.some((column) => column?.attribute === 'name');
    const others = columns.filter((column) => column && column.attribute !== 'tag');
    const isAlarmList = others.length > 0 && others.every((column) => column!.of === 'alarm');
    if (hasName || isAlarmList) return columns;
    return columns.map((column) =>
      column?.attribute === 'tag' ? this.#known.get('name') : column,
    );
  }
}

/** A list for a broker must also load in the simulator, which has no use for its topics. */
const isOfAnySource = (title: string): boolean =>
  [...sources.entries.values()].some(({ Tag }) =>
    columnsOf(Tag.meta.properties, 'tag').some(([key]) => key === keyOf(title)),
  );
