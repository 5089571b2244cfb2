import type { Behavior } from '../../core/behavior.js';
import { type Invalid, toBoolean, toNumber } from '../../core/convert.js';
import type { SceneEvent } from '../../core/event.js';
import { quote } from '../../core/problem.js';
import { propertyName, type PropsOf } from '../../core/property.js';
import { convertReading, readingOf, type Value } from '../../core/reading.js';
import type { Signal } from '../../input/interaction/published.js';
import type { Session } from '../../input/interaction/session.js';
import {
  inverse,
  multiply,
  toOrientation,
  toPosition,
  type Vector,
} from '../../input/interaction/vectors.js';
import { degradedReadingIn, fieldOf } from '../shared/detail.js';
import type { outputProperties } from './interactor-output.js';

export type OutputSource = Behavior<PropsOf<typeof outputProperties>>;

const CONVERSIONS: Record<string, (value: Value) => Value | Invalid> = {
  number: toNumber,
  boolean: toBoolean,
  string: String,
};
const FIELD_COUNTS = { position: [1, 2, 3], orientation: [1, 3, 4] };
const isVectorType = (type: string | undefined) => type === 'position' || type === 'orientation';

/** Carries the values of one output in markup to a session, without a jump at take-over. */
export class OutputChannel {
  readonly signal: Signal & { readonly property: string | undefined };
  readonly moveEvent: string;
  readonly #fields: readonly string[];
  /** The output's own value at take-over. */
  #origin: Value | Vector | undefined;
  /** The value, at that moment, of the control whose events move the property. */
  #eventOrigin = 0;
  /** -1 while the output's value is below the property's value, 1 while above, and 0 once they have crossed. */
  #side = 0;

  /** @param source The nested output, or the interactor itself. */
  constructor(
    readonly name: string,
    readonly source: OutputSource,
    interactor: OutputSource,
  ) {
    const [own, outer] = [source.props, interactor.props];
    const property = own.property && propertyName(own.property);
    const type = own.valueType ?? (isVectorType(property) ? property : outer.valueType) ?? 'number';
    this.signal = {
      type,
      category: (own.category ?? outer.category ?? 'absolute').toLowerCase(),
      property,
    };
    this.moveEvent = own.moveEvent ?? outer.moveEvent ?? 'input';
    const isDragged = type === 'position' && this.moveEvent === 'drag' && this.#isRelative;
    const fields = own.field ?? outer.field ?? (isDragged ? 'dx dy dz' : 'value');
    this.#fields = isVectorType(type) ? fields.split(/[\s,]+/) : [fields];
  }

  get mistake(): string | undefined {
    const { type, property } = this.signal;
    if (property && (isVectorType(type) || isVectorType(property)) && property !== type)
      return `value-type: the property ${quote(property)} is not of the type ${quote(type)}. Leave out one of the two attributes.`;
    if (!isVectorType(type) || FIELD_COUNTS[type].includes(this.#fields.length)) return undefined;
    return `field: give one field for the whole ${type}, or one for each of its ${FIELD_COUNTS[type].slice(1).join(' or ')} numbers.`;
  }

  /**
   * Bumpless transfer: the input is set to the property's current value. If that is not possible, a number must
   * first cross that value.
   * @param hasControl Whether this output is the one that a control around the interactor stands for.
   */
  startFrom(current: unknown, hasControl: boolean): void {
    const { source } = this;
    const { node } = source;
    const isAbsolute = !this.#isRelative;
    const { draft } = (hasControl ? node : {}) as { draft?: unknown };
    const { value, min } = node.props as { value?: unknown; min?: number };
    this.#eventOrigin = node.kind === 'control' ? Number(value ?? min ?? 0) : 0;
    if (isAbsolute) source.set('value', current);
    if (isAbsolute && hasControl) node.set('value', current);
    const own = this.#convert((isAbsolute ? draft : undefined) ?? source.props.value);
    const mustCross = isAbsolute && this.signal.type === 'number';
    this.#origin = mustCross ? Number(current) : own;
    this.#side = mustCross ? Math.sign(Number(own ?? 0) - Number(current)) : 0;
  }

  moveByEvent(session: Session, event: SceneEvent): void {
    if (event.name !== this.moveEvent || degradedReadingIn(event)) return;
    this.#move(session, this.#valueIn(event), this.#eventOrigin);
  }

  moveToOwnValue(session: Session): void {
    this.#move(session, this.source.props.value, this.#origin);
  }

  get #isRelative(): boolean {
    return this.signal.category === 'relative';
  }

  #valueIn(event: SceneEvent): unknown {
    const values = this.#fields.map((field) => fieldOf(event, field));
    // The detail may be the value itself.
    if (this.#fields.join() === 'value') return values[0] ?? event.detail;
    if (values.length === 1) return values[0];
    // A 2D event has no z.
    const lacksZ = this.signal.type === 'position' && values[2] === undefined;
    return lacksZ ? values.slice(0, 2) : values;
  }

  #move(session: Session, raw: unknown, origin: Value | Vector | undefined): void {
    const value = this.#convert(raw);
    if (value === undefined) return;
    if (this.#side && Math.sign(Number(value) - Number(this.#origin)) === this.#side) return;
    this.#side = 0;
    session.move(this.name, this.#isRelative ? this.#difference(value, origin) : value);
  }

  #difference(value: Value | Vector, origin: Value | Vector | undefined): Value | Vector {
    if (typeof value !== 'object') return Number(value) - Number(origin ?? 0);
    if (typeof origin !== 'object') return value;
    if (this.signal.type === 'orientation') return multiply(value, inverse(origin));
    return value.map((component, i) => component - (origin[i] ?? 0));
  }

  #convert(raw: unknown): Value | Vector | undefined {
    const { type } = this.signal;
    if (!this.source.isReliable) return undefined;
    if (type === 'position') return toPosition(raw);
    if (type === 'orientation') return toOrientation(raw);
    return convertReading(readingOf(raw), CONVERSIONS[type]!).value ?? undefined;
  }
}
