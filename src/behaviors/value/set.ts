import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import { Drive, parseData } from '../../core/drive.js';
import { formatNumber } from '../../core/format-number.js';
import type { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import { attributeName, isReference, propertyName } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { didYouMean } from '../../core/suggest.js';

export class SetBehavior extends Behavior.with({
  name: 'Set',
  role: ['value', 'action'],
  needsInput: true,
  children: [],
  category: 'Value processing',
  description: "Writes a node's property: in a chain each reading, and as an action its own value.",
  properties: {
    property: { type: 'string', required: true, description: 'The name of its attribute.' },
    target: { type: 'node', description: 'The node to write to, if not its own.' },
    value: { type: 'value', description: 'What it writes as an action.' },
    noBadge: { type: 'boolean', description: 'Puts no badge on the node for a doubtful reading.' },
  },
}) {
  #drive?: Drive;

  override validate(): string | undefined {
    const { property = '', value } = this.props;
    const schema = this.#target?.schema;
    if (!schema) return undefined;
    const names = Object.keys(schema).filter((name) => !isReference(schema[name]!));
    if (!names.includes(this.#name)) {
      const hint = didYouMean(property, names.map(attributeName));
      return `property: a ${this.#target?.kind} has no ${quote(property)}.${hint}`;
    }
    if (this.parent?.plays('value') ?? true) return undefined;
    if (value === undefined) return 'as an action, it needs the attribute "value".';
    const parsed = parseData(schema[this.#name]!, value);
    return parsed instanceof Invalid ? `value: ${parsed.reason}` : undefined;
  }

  override changed(): void {
    this.#release();
  }

  override rebind(): void {
    this.checkSetUp();
    if (this.#drive?.target !== this.#target || !this.parent?.plays('value')) this.#release();
  }

  override process(reading: Reading): void {
    const drive = (this.#drive ??= this.#createDrive());
    if (drive?.type === 'text' && typeof reading.value === 'number') {
      reading = { ...reading, value: formatNumber(reading.value, 'plain', this.lang) };
    }
    drive?.write(reading);
    const message = reading.value === null ? undefined : drive?.reading.message;
    if (message) this.report({ code: 'bad-value', message });
  }

  override run(): void {
    const target = this.#target;
    target?.set(this.#name, parseData(target.schema[this.#name]!, this.props.value));
  }

  override dispose(): void {
    this.#release();
  }

  get #name(): string {
    return propertyName(this.props.property ?? '');
  }

  get #target(): SceneNode | null {
    return this.props.target === undefined ? this.node : this.props.target;
  }

  #createDrive(): Drive | undefined {
    const target = this.#target;
    if (!target || !Object.hasOwn(target.schema, this.#name)) return undefined;
    return new Drive(target, this.#name, { badged: !this.props.noBadge });
  }

  #release(): void {
    this.#drive?.release();
    this.#drive = undefined;
  }
}
