import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid } from '../../core/convert.js';
import { Drive, parseData, RANK } from '../../core/drive.js';
import { formatNumber } from '../../core/format-number.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference, propertyName } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';
import { announce, announces, tellOf } from '../announce.js';

export class SetBehavior extends Behavior.with({
  name: 'Set',
  role: ['value', 'action'],
  needsInput: true,
  children: [],
  category: 'Value processing',
  description: 'Writes a property: in a chain each reading, and as an action its own value.',
  properties: {
    property: { type: 'string', required: true, description: 'The name of its attribute.' },
    target: { type: 'target', description: 'What to write to, if not its own node.' },
    value: { type: 'value', description: 'What it writes as an action.' },
    noBadge: { type: 'boolean', description: 'Puts no badge on the node for a doubtful reading.' },
    announce,
  },
  outputs: ['property-changed'],
}) {
  #drive?: Drive;

  override validate(): string | undefined {
    const { property = '', value } = this.props;
    const target = this.#target;
    const refusal = target?.admit?.(property);
    if (!target || refusal) return refusal;
    const { schema } = target;
    const names = Object.keys(schema).filter((name) => !isReference(schema[name]!));
    if (!names.includes(this.#name)) {
      const hint = didYouMean(property, names.map(attributeName));
      return `property: its target has no ${quote(property)}.${hint}`;
    }
    if (this.inChain) return undefined;
    if (value === undefined) return 'as an action, it needs the attribute "value".';
    const parsed = parseData(schema[this.#name]!, value);
    return parsed instanceof Invalid ? `value: ${parsed.reason}` : undefined;
  }

  override init(): void {
    this.targetChanged();
  }

  override changed(): void {
    this.#release();
    this.targetChanged();
  }

  override rebind(): void {
    this.checkSetUp();
    if (this.#drive?.target !== this.#target || !this.inChain) this.#release();
    if (this.fault?.code === 'cycle') this.flag('(cycle)', undefined);
  }

  override process(reading: Reading): void {
    const { rank } = this;
    if (this.#drive && this.#drive.rank !== rank) this.#release();
    const drive = this.#drive ?? this.#hold(rank);
    if (!drive) return;
    if (drive.type === 'text' && typeof reading.value === 'number') {
      reading = { ...reading, value: formatNumber(reading.value, 'plain', this.lang) };
    }
    const before = drive.value;
    drive.write(reading);
    const message = reading.value === null ? undefined : drive.reading.message;
    if (message) this.report({ code: 'bad-value', message });
    if (drive.value !== before) this.#announce(drive.value);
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
    tellOf(this, 'property-changed', detail);
  }

  #hold(rank: number): Drive | undefined {
    const target = this.#target;
    if (rank === RANK.idle || !target || !Object.hasOwn(target.schema, this.#name)) return;
    if (this.#feedsItself()) {
      this.flag('(cycle)', { code: 'cycle', message: 'it feeds its own chain. Break the cycle.' });
      return undefined;
    }
    return (this.#drive = new Drive(target, this.#name, { badged: !this.props.noBadge, rank }));
  }

  #feedsItself(): boolean {
    const reached = new Set<unknown>([this.props.target]);
    for (const next of reached) {
      if (next instanceof SetBehavior && next.inChain) reached.add(next.props.target);
      if (next instanceof Behavior) for (const child of next.children) reached.add(child);
    }
    return reached.has(this);
  }

  #release(): void {
    const drive = this.#drive;
    this.#drive = undefined;
    drive?.release();
  }
}
