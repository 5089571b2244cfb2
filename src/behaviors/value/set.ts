import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid } from '../../core/convert.js';
import { PropertyWriter, parseData, RANK } from '../../core/property-writer.js';
import { formatNumber } from '../../i18n/format-number.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference, propertyName } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { announce, announces, dispatchFrom } from '../shared/announce.js';

export class SetBehavior extends Behavior.with({
  name: 'Set',
  role: ['value', 'action'],
  needsInput: true,
  children: [],
  category: 'Value processing',
  description: 'Writes a property: in a chain each reading, and as an action its own value.',
  properties: {
    property: {
      type: 'string',
      required: true,
      description: 'The name of the attribute to write.',
    },
    target: {
      type: 'target',
      description: "The element to write to. By default, the behavior's own node.",
    },
    value: { type: 'value', description: 'The value to write, when it is an action.' },
    noBadge: {
      type: 'boolean',
      description: 'Puts no badge on the node for a reading that is not good or is out of range.',
    },
    announce,
  },
  outputs: ['property-changed'],
}) {
  #writer?: PropertyWriter;

  override validate(): string | undefined {
    return setMistake(this, this.#target);
  }

  override init(): void {
    this.targetChanged();
  }

  override changed(): void {
    this.#release();
    this.targetChanged();
  }

  override rebind(): void {
    if (this.#writer?.target !== this.#target || !this.inChain) this.#release();
    if (this.fault?.code === 'cycle') refuseCycle(this);
  }

  override process(reading: Reading): void {
    const { rank } = this;
    if (this.#writer && this.#writer.rank !== rank) this.#release();
    const writer = this.#writer ?? this.#hold(rank);
    if (!writer || probe.withholds?.(writer, reading)) return;
    if (writer.type === 'text' && typeof reading.value === 'number') {
      reading = { ...reading, value: formatNumber(reading.value, 'plain', this.lang) };
    }
    const before = writer.value;
    writer.write(reading);
    const message =
      reading.value !== null && writer.reading.value === null && writer.reading.message;
    if (message) this.report({ code: 'bad-value', message });
    if (writer.value !== before) this.#announce(writer.value);
  }

  override run(): void {
    const [target, name] = [this.#target, this.#name];
    if (!target) return;
    const props = target.props as Record<string, unknown>;
    const before = props[name];
    target.set(name, parseData(target.schema[name]!, this.props.value));
    if (props[name] !== before) this.#announce(props[name]);
  }

  override dispose(): void {
    this.#release();
  }

  get #name(): string {
    return propertyName(this.props.property ?? '');
  }

  get #target(): Configurable | null {
    return this.props.target === undefined ? this.node : this.props.target;
  }

  #announce(value: unknown): void {
    if (!announces(this, 'property-changed')) return;
    const detail = { value, property: this.props.property };
    dispatchFrom(this, 'property-changed', detail);
  }

  #hold(rank: number): PropertyWriter | undefined {
    const target = this.#target;
    if (rank === RANK.idle || !target || !Object.hasOwn(target.schema, this.#name)) return;
    if (refuseCycle(this)) return undefined;
    this.#writer = new PropertyWriter(target, this.#name, {
      showsBadge: !this.props.noBadge,
      rank,
    });
    return this.#writer;
  }

  #release(): void {
    const writer = this.#writer;
    this.#writer = undefined;
    writer?.release();
  }
}

/** Names that people know from CSS or SVG, with the property to suggest for each. */
const LIKELY_MEANT = new Map(['rotate', 'angle', 'transform'].map((word) => [word, 'rotation']));

function setMistake(set: SetBehavior, target: Configurable | null): string | undefined {
  const { property = '', value } = set.props;
  const refusal = target?.addProperty?.(property);
  if (!target || refusal) return refusal;
  const { schema } = target;
  const names = Object.keys(schema).filter((name) => !isReference(schema[name]!));
  if (!names.includes(propertyName(property))) {
    const known = names.map(attributeName);
    const hint =
      didYouMean(LIKELY_MEANT.get(property) ?? property, known) || ` It has ${known.join(', ')}.`;
    return `property: its target has no ${quote(property)}.${hint}`;
  }
  if (set.inChain) return undefined;
  if (value === undefined) return 'as an action, it needs the attribute "value".';
  const parsed = parseData(schema[propertyName(property)]!, value);
  return parsed instanceof Invalid ? `value: ${parsed.reason}` : undefined;
}

/** Flags the behavior if its chain would feed itself. Returns whether it does. */
function refuseCycle(set: SetBehavior): boolean {
  const reached = new Set<unknown>([set.props.target]);
  for (const next of reached) {
    if (next instanceof SetBehavior && next.inChain) reached.add(next.props.target);
    if (next instanceof Behavior) for (const child of next.children) reached.add(child);
  }
  const problem = { code: 'cycle', message: 'it feeds its own chain. Break the cycle.' } as const;
  set.setFault('(cycle)', reached.has(set) ? problem : undefined);
  return reached.has(set);
}
