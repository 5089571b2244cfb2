import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Drive, parseData, RANK } from '../../core/drive.js';
import { formatNumber } from '../../core/format-number.js';
import { probe } from '../../core/probe.js';
import { propertyName } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { announce, announces, tellOf } from '../shared/announce.js';
import { checks } from './checks.js';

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
    return checks.setMistake?.(this, this.#target);
  }

  override init(): void {
    this.targetChanged();
  }

  override changed(): void {
    this.#release();
    this.targetChanged();
  }

  override rebind(): void {
    if (this.#drive?.target !== this.#target || !this.inChain) this.#release();
    if (this.fault?.code === 'cycle') checks.refuseCycle?.(this);
  }

  override process(reading: Reading): void {
    const { rank } = this;
    if (this.#drive && this.#drive.rank !== rank) this.#release();
    const drive = this.#drive ?? this.#hold(rank);
    if (!drive || probe.withholds?.(drive, reading)) return;
    if (drive.type === 'text' && typeof reading.value === 'number') {
      reading = { ...reading, value: formatNumber(reading.value, 'plain', this.lang) };
    }
    const before = drive.value;
    drive.write(reading);
    const message = reading.value !== null && drive.reading.value === null && drive.reading.message;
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
    if (checks.refuseCycle?.(this)) return undefined;
    return (this.#drive = new Drive(target, this.#name, { badged: !this.props.noBadge, rank }));
  }

  #release(): void {
    const drive = this.#drive;
    this.#drive = undefined;
    drive?.release();
  }
}
