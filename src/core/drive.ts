import type { Configurable } from './configurable.js';
import { toBoolean } from './convert.js';
import { parseProperty, type PropertyMeta } from './property.js';
import { convertReading, NO_DATA, type Reading, type Value } from './reading.js';

const NUMERIC: readonly PropertyMeta['type'][] = ['number', 'length', 'angle'];

/** What stands in for a value that is missing or bad. */
export const DASHES = '– – –';

/** Of several drives on one property, those of the highest rank show. An idle chain has none. */
export const RANK = { idle: -1, live: 0, animation: 1, interactor: 2, view: 3 } as const;

/**
 * A chain's hold on one property. It keeps the reading behind the value, so that the owner can be
 * marked, and on release the property goes back to what its author wrote.
 */
export class Drive {
  /** The last reading written, in the property's type. */
  reading: Reading = NO_DATA;
  /** What it would have the property be, once it has had a value. */
  value: unknown;
  readonly rank: number;
  /** Whether a reading that is not healthy earns the owner a badge. */
  readonly badged: boolean;
  /** Whether it is released when the property is next set. */
  readonly untilSet: boolean;
  readonly type: PropertyMeta['type'];
  readonly #convert: (value: Value) => Value;

  constructor(
    readonly target: Configurable,
    readonly name: string,
    { badged = true, rank = 0, untilSet = false } = {},
  ) {
    const meta = target.schema[name]!;
    this.type = meta.type;
    this.rank = rank;
    this.#convert = (value) => parseData(meta, value) as Value;
    this.badged = badged;
    this.untilSet = untilSet;
    target.addDrive(this);
  }

  /** Whether a position, size or angle is unknown, so that any drawing would be made up. */
  get blank(): boolean {
    return this.reading.value === null && NUMERIC.includes(this.type);
  }

  write(input: Reading): void {
    const { type } = this;
    const before = this.reading;
    const asGiven = type === 'value' || (type === 'text' && typeof input.value === 'string');
    const reading = (this.reading = asGiven ? input : convertReading(input, this.#convert));
    if (reading.value !== null || type === 'value') this.#show(reading.value);
    else if (type === 'text') this.#show(DASHES);
    if (
      reading.quality !== before.quality ||
      reading.range !== before.range ||
      reading.arrived !== before.arrived
    ) {
      this.target.drivesChanged();
    }
  }

  release(): void {
    this.target.removeDrive(this);
  }

  #show(value: unknown): void {
    const { target, name, rank } = this;
    this.value = value;
    for (const other of target.drives) if (other.rank > rank && other.name === name) return;
    target.show(name, value);
  }
}

/** Like an attribute, except that a boolean must say on or off: being present is not enough. */
export function parseData(meta: PropertyMeta, value: unknown): unknown {
  return meta.type === 'boolean' ? toBoolean(value) : parseProperty(meta, value);
}

/** Whether a chain sets a property, and has no value for it. The last one must then not be used. */
export const isUnknown = ({ drives }: Configurable, property: string): boolean =>
  drives.some(({ name, reading }) => name === property && reading.value === null);
