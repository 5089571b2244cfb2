import type { Configurable } from './configurable.js';
import { toBoolean } from './convert.js';
import { parseProperty, type PropertyMeta } from './property.js';
import { convertReading, NO_DATA, type Reading, type Value } from './reading.js';

const NUMERIC: readonly PropertyMeta['type'][] = ['number', 'length', 'angle'];

/** The text that is shown in place of a missing or bad value. */
export const DASHES = '– – –';

/**
 * When a property has several writers, those of the highest rank set its value. `idle` is for a
 * chain that is not running.
 */
export const RANK = { idle: -1, live: 0, animation: 1, interactor: 2, view: 3 } as const;

/**
 * Sets one property from readings, for a chain, an animation or an interactor. The writer keeps its
 * last reading, so that the target can show a badge. When the writer is released, the property
 * returns to its authored value.
 */
export class PropertyWriter {
  /** The last reading written, in the property's type. */
  reading: Reading = NO_DATA;
  /**
   * The value that this writer wants the property to have. Undefined until a reading has had a
   * value.
   */
  value: unknown;
  /** True if the values are the author's texts, such as the names of states, and so may be translated. */
  writesLabels = false;
  readonly rank: number;
  /** Whether an unhealthy reading gives the target a badge. */
  readonly showsBadge: boolean;
  /** Whether the writer is released when the property is next set with `set`. */
  readonly untilSet: boolean;
  readonly type: PropertyMeta['type'];
  readonly #convert: (value: Value) => Value;

  constructor(
    readonly target: Configurable,
    readonly name: string,
    { showsBadge = true, rank = 0, untilSet = false } = {},
  ) {
    const meta = target.schema[name]!;
    this.type = meta.type;
    this.rank = rank;
    this.#convert = (value) => parseData(meta, value) as Value;
    this.showsBadge = showsBadge;
    this.untilSet = untilSet;
    target.addWriter(this);
  }

  /**
   * Whether the property is a position, size or angle with no value, so that the node cannot be
   * drawn truthfully.
   */
  get blank(): boolean {
    return this.reading.value === null && NUMERIC.includes(this.type);
  }

  write(input: Reading): void {
    const { type } = this;
    const before = this.reading;
    const needsNoConversion =
      type === 'value' || (type === 'text' && typeof input.value === 'string');
    const reading = needsNoConversion ? input : convertReading(input, this.#convert);
    this.reading = reading;
    if (reading.value !== null || type === 'value') this.#applyUnlessOutranked(reading.value);
    else if (type === 'text') this.#applyUnlessOutranked(DASHES);
    if (
      reading.quality !== before.quality ||
      reading.range !== before.range ||
      reading.arrived !== before.arrived
    ) {
      this.target.writersChanged();
    }
  }

  release(): void {
    this.target.removeWriter(this);
  }

  #applyUnlessOutranked(value: unknown): void {
    const { target, name, rank } = this;
    this.value = value;
    for (const other of target.writers) if (other.rank > rank && other.name === name) return;
    target.applyValue(name, value);
  }
}

/** Parses data as an attribute is parsed, except that a boolean must explicitly be on or off. */
export function parseData(meta: PropertyMeta, value: unknown): unknown {
  return meta.type === 'boolean' ? toBoolean(value) : parseProperty(meta, value);
}

/**
 * Whether a writer of the property has no value now. The property's last value must then not be
 * used.
 */
export const isUnknown = ({ writers }: Configurable, property: string): boolean =>
  writers.some(({ name, reading }) => name === property && reading.value === null);
