import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import { Invalid, toBoolean, toNumber } from '../../core/convert.js';
import type { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import { propertyName } from '../../core/property.js';
import { convertReading, type Reading, readingOf, type Value } from '../../core/reading.js';
import { Interactor } from '../../input/interaction/interactor.js';
import {
  interactiveAround,
  interactiveAt,
  VALUE_TYPES,
} from '../../input/interaction/published.js';
import type { Session } from '../../input/interaction/session.js';
import { operatorService } from '../../input/operator.js';
import { dispatchFrom } from '../shared/events.js';
import { fieldOf, readingIn } from '../shared/detail.js';
import { claimKey, keysMistake } from '../shared/keys.js';

const CONVERSIONS: Record<string, (value: Value) => Value | Invalid> = {
  number: toNumber,
  boolean: toBoolean,
  string: String,
};

export class InteractorBehavior extends Behavior.with({
  name: 'Interactor',
  role: 'control',
  children: [],
  category: 'Control',
  description:
    'Takes over a property that an interactive node publishes, moves it, and hands it back.',
  properties: {
    target: {
      type: 'node',
      description: 'The node to take over. By default, the node of the take event.',
    },
    property: {
      type: 'string',
      description: 'The property to take over. By default, the first that matches.',
    },
    valueType: {
      type: 'enum',
      values: VALUE_TYPES,
      default: 'number',
      description: 'The type of the output.',
    },
    category: { type: 'string', default: 'absolute', description: 'The category of the output.' },
    level: {
      type: 'number',
      description:
        "The interactor's access level. The operator's level is the default and the maximum.",
    },
    freeze: {
      type: 'boolean',
      description: 'While this is on, only a higher level can take over.',
    },
    takeEvent: { type: 'string', description: 'The event on which the interactor takes over.' },
    releaseEvent: { type: 'string', description: 'The event on which the interactor hands back.' },
    takeKey: { type: 'string', description: 'Keys that take over, as in check-key.' },
    releaseKey: { type: 'string', description: 'Keys that hand back.' },
    moveEvent: {
      type: 'string',
      default: 'input',
      description: 'The event that carries the new value.',
    },
    field: {
      type: 'string',
      default: 'value',
      description: "The field of that event's detail to read.",
    },
    value: { type: 'value', description: 'The new value, if a chain or a script provides it.' },
  },
  outputs: ['control-taken', 'control-denied', 'control-released', 'control-lost'],
}) {
  #session: Session | undefined;
  #listening: Cancel[] = [];
  /** The interactor's own value when it took over. */
  #origin = 0;
  /** The value, at that moment, of the control whose events move the property. */
  #eventOrigin = 0;
  /** -1 while the interactor's value is below the property's value, 1 while above, and 0 once they have crossed. */
  #side = 0;

  override validate(): string | undefined {
    const { takeEvent, takeKey, releaseKey } = this.props;
    if (!takeEvent && !takeKey)
      return 'the interactor needs the attribute "take-event" or "take-key".';
    return keysMistake('take-key', takeKey) ?? keysMistake('release-key', releaseKey);
  }

  override init(): void {
    const { takeEvent, releaseEvent, moveEvent, takeKey, releaseKey } = this.props;
    const names = ['disable', takeEvent, releaseEvent, moveEvent, (takeKey ?? releaseKey) && 'key'];
    for (const cancel of this.#listening) cancel();
    this.#listening = [];
    for (const name of names) if (name) this.#listening.push(this.listen(name));
  }

  override rebind(): void {
    if (this.#session) this.#session.interactor.level = this.#level;
  }

  override changed(name: string): void {
    if (name === 'value') this.#moveToOwnValue();
    else if (name === 'level') this.rebind();
    else if (name === 'freeze' && this.props.freeze) this.#session?.freeze();
    else if (name === 'freeze') this.#session?.unfreeze();
    else {
      this.#end('released');
      this.init();
    }
  }

  override dispose(): void {
    this.#end('released');
  }

  override onEvent(event: SceneEvent): void {
    const { takeEvent, releaseEvent, moveEvent, takeKey, releaseKey } = this.props;
    const matchesEvent = (name?: string, keys?: string) =>
      event.name === name ||
      (event.name === 'key' && !!keys && claimKey(event, keys) && !fieldOf(event, 'repeat'));
    if (event.name === 'disable' && event.node === this.node) return this.#end('released');
    // If one event or key does both, the interactor takes over and releases in turn.
    if (this.#session && matchesEvent(releaseEvent, releaseKey)) return this.#end('released');
    if (!this.#session && this.isReliable && matchesEvent(takeEvent, takeKey))
      return this.#take(event);
    const value =
      event.name === moveEvent ? this.#convert(readingIn(event, this.props.field)) : null;
    if (value !== null) this.#move(value, this.#eventOrigin);
  }

  get #level(): number {
    const [own, operator] = [this.props.level, this.service(operatorService)?.level];
    return Math.min(own ?? operator ?? 0, operator ?? Infinity);
  }

  #targetOf(event: SceneEvent): SceneNode | undefined {
    const { target } = this.props;
    if (target !== undefined) return target ?? undefined;
    const [x, y] = [fieldOf(event, 'x'), fieldOf(event, 'y')] as [number, number];
    return interactiveAround(event.node) ?? interactiveAt(event.node, x, y);
  }

  #take(event: SceneEvent): void {
    const { valueType: type, category, property, freeze } = this.props;
    const output = {
      type,
      category: category.toLowerCase(),
      property: property && propertyName(property),
    };
    const onLost = () => this.#end('lost');
    const session = new Interactor({ level: this.#level, outputs: { output }, onLost }).open(
      this.#targetOf(event),
    );
    const [name] = session?.take() ?? [];
    if (!session || !name) {
      session?.close();
      return dispatchFrom(this, 'control-denied', {});
    }
    if (freeze) session.freeze();
    const value = session.read()[name];
    this.#startFrom(value);
    this.#session = session;
    dispatchFrom(this, 'control-taken', { value, property: name, target: session.node });
  }

  /**
   * Bumpless transfer: the input is set to the property's current value. If that is not possible, the input must
   * first cross that value.
   */
  #startFrom(current: unknown): void {
    const isAbsolute = !this.#isRelative;
    const { draft } = this.node as { draft?: unknown };
    const { value, min } = this.node.props as { value?: unknown; min?: number };
    this.#eventOrigin = this.node.kind === 'control' ? Number(value ?? min ?? 0) : 0;
    if (isAbsolute) this.set('value', current);
    if (isAbsolute && this.node.kind === 'control') this.node.set('value', current);
    const own = Number(
      this.#convert(readingOf((isAbsolute ? draft : undefined) ?? this.props.value)),
    );
    this.#origin = isAbsolute ? Number(current) : own;
    this.#side =
      isAbsolute && this.props.valueType === 'number' ? Math.sign(own - this.#origin) : 0;
  }

  #moveToOwnValue(): void {
    const value = this.#convert(readingOf(this.props.value));
    if (value !== null) this.#move(value, this.#origin);
  }

  get #isRelative(): boolean {
    return this.props.category.toLowerCase() === 'relative';
  }

  #move(value: Value, origin: number): void {
    if (this.#side && Math.sign(Number(value) - this.#origin) === this.#side) return;
    this.#side = 0;
    this.#session?.move('output', this.#isRelative ? Number(value) - origin : value);
  }

  #convert(reading: Reading): Value | null {
    const { value, quality } = convertReading(reading, CONVERSIONS[this.props.valueType]!);
    return quality === 'good' && this.isReliable ? value : null;
  }

  #end(outcome: 'released' | 'lost'): void {
    const session = this.#session;
    this.#session = undefined;
    session?.close();
    if (session && this.live) dispatchFrom(this, `control-${outcome}`, { target: session.node });
  }
}
