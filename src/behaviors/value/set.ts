import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid } from '../../core/convert.js';
import { PropertyWriter, parseData, RANK } from '../../core/property-writer.js';
import { formatNumber } from '../../i18n/format-number.js';
import { probe } from '../../core/probe.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference, propertyName } from '../../core/property.js';
import { isHealthy, type Reading } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { announce, shouldAnnounce, dispatchFrom } from '../shared/events.js';
import { FormatBehavior } from './format.js';
import { LookupBehavior } from './lookup.js';
import { inputStates } from './value.js';

/** The properties that `set` shares with the blocks that end in a `set`. */
export const setProperties = {
  property: { type: 'string', required: true, description: 'The name of the attribute to write.' },
  target: {
    type: 'target',
    description: "The element to write to. By default, the behavior's own node.",
  },
  noBadge: {
    type: 'boolean',
    description: 'Puts no badge on the node for a reading that is not good or is out of range.',
  },
} as const;

export class SetBehavior extends Behavior.with({
  name: 'Set',
  role: ['value', 'action'],
  needsInput: true,
  children: [],
  category: 'Value processing',
  description:
    'Writes a property. In a chain, writes each reading. As an action, writes its own value.',
  properties: {
    ...setProperties,
    value: { type: 'value', description: 'The value to write, when the behavior is an action.' },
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
    if (this.fault?.code === 'cycle') reportIfCycle(this);
    // A translation may have arrived, for the text or for the word that marks its quality.
    const writer = this.#writer;
    if (writer && (writer.writesLabels || !isHealthy(writer.reading)))
      writer.target.writersChanged();
  }

  override process(reading: Reading): void {
    const { rank } = this;
    if (this.#writer && this.#writer.rank !== rank) this.#release();
    const writer = this.#writer ?? this.#createWriter(rank);
    if (!writer || probe.withholds?.(writer, reading)) return;
    if (writer.type === 'text' && typeof reading.value === 'number') {
      reading = { ...reading, value: formatNumber(reading.value, 'plain', this.lang) };
    }
    if (writer.type === 'text') writer.writesLabels = this.#isAuthoredText;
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

  /** The name of a state and the result of a lookup are the author's texts. Any other text is data. */
  get #isAuthoredText(): boolean {
    const step = this.parent instanceof FormatBehavior ? this.parent : this;
    return step.parent instanceof LookupBehavior || !!inputStates(step);
  }

  get #name(): string {
    return propertyName(this.props.property ?? '');
  }

  get #target(): Configurable | null {
    return this.props.target === undefined ? this.node : this.props.target;
  }

  #announce(value: unknown): void {
    if (!shouldAnnounce(this, 'property-changed')) return;
    const detail = { value, property: this.props.property };
    dispatchFrom(this, 'property-changed', detail);
  }

  #createWriter(rank: number): PropertyWriter | undefined {
    const target = this.#target;
    if (rank === RANK.idle || !target || !Object.hasOwn(target.schema, this.#name)) return;
    if (reportIfCycle(this)) return undefined;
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
const SUGGESTIONS = new Map(['rotate', 'angle', 'transform'].map((word) => [word, 'rotation']));

function setMistake(set: SetBehavior, target: Configurable | null): string | undefined {
  const { property = '', value } = set.props;
  const refusal = target?.addProperty?.(property);
  if (!target || refusal) return refusal;
  const { schema } = target;
  const names = Object.keys(schema).filter((name) => !isReference(schema[name]!));
  if (!names.includes(propertyName(property))) {
    const known = names.map(attributeName);
    const hint =
      didYouMean(SUGGESTIONS.get(property) ?? property, known) ||
      ` The target has ${known.join(', ')}.`;
    return `property: the target has no ${quote(property)}.${hint}`;
  }
  if (set.inChain) return undefined;
  if (value === undefined) return 'as an action, the behavior needs the attribute "value".';
  const parsed = parseData(schema[propertyName(property)]!, value);
  return parsed instanceof Invalid ? `value: ${parsed.reason}` : undefined;
}

/** Reports a mistake if the behavior's chain would feed itself. Returns whether there is such a cycle. */
function reportIfCycle(set: SetBehavior): boolean {
  const reached = new Set<unknown>([set.props.target]);
  for (const next of reached) {
    if (next instanceof SetBehavior && next.inChain) reached.add(next.props.target);
    if (next instanceof Behavior) for (const child of next.children) reached.add(child);
  }
  const message = 'the behavior feeds its own chain. Break the cycle.';
  set.setFault('(cycle)', reached.has(set) ? { code: 'cycle', message } : undefined);
  return reached.has(set);
}
