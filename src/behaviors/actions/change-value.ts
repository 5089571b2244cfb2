import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid, toNumber } from '../../core/convert.js';
import { PropertyWriter } from '../../core/property-writer.js';
import type { SceneEvent } from '../../core/event.js';
import {
  convertReading,
  type Reading,
  readingOf,
  withWorseQuality,
  type Value,
} from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { tagService } from '../../data/tags/tag-store.js';
import { sendCommand, copyToLocalTag } from '../shared/command.js';
import { degradedReadingIn, fieldProperty, readingIn } from '../shared/detail.js';
import { candidates, checkWhenLoaded } from '../shared/target.js';
import { ValueBehavior } from '../value/value.js';

type ValueOwner = Configurable<{ tag?: string; value?: unknown }> & { reading?: Reading };

export class ChangeValueBehavior extends Behavior.with({
  name: 'Change value',
  role: 'action',
  category: 'Actions',
  description: 'Changes a tag, or the value that starts a chain.',
  properties: {
    target: {
      type: 'target',
      description:
        'A value or bind behavior, or an instrument. By default, the first value behavior on the same node.',
    },
    tag: { type: 'string', description: 'A tag to write, in place of a target.' },
    mode: {
      type: 'enum',
      values: ['absolute', 'relative', 'toggle'],
      default: 'absolute',
      description: 'Whether the value is replaced, added to or toggled.',
    },
    value: {
      type: 'value',
      description: "The new value, or the step. By default, the event's value.",
    },
    field: fieldProperty,
    factor: {
      type: 'number',
      description: 'Multiplies the value first, such as to convert units of a scene to rpm.',
    },
    min: { type: 'number', description: 'The lowest allowed result.' },
    max: { type: 'number', description: 'The highest allowed result.' },
  },
  outputs: ['command'],
}) {
  override validate(): string | undefined {
    const { mode, value, min = -Infinity, max = Infinity } = this.props;
    if (min > max) return `min ${min} is above max ${max}.`;
    const step = mode === 'relative' && value !== undefined ? toNumber(value) : 0;
    return step instanceof Invalid ? `value: ${step.reason}` : undefined;
  }

  override init(): void {
    checkWhenLoaded(this, () => this.props.tag ?? this.#findOwner());
  }

  /** @internal */
  override get copiesInput(): boolean {
    return this.props.mode === 'absolute' && this.props.value === undefined;
  }

  override run(event: SceneEvent): void {
    const owner = this.props.tag ? undefined : this.#findOwner();
    const tag = this.props.tag ?? owner?.props.tag;
    if (!tag && !owner) return;
    const degraded = this.copiesInput ? degradedReadingIn(event, this.props.field) : undefined;
    if (degraded) {
      if (!tag) return markWithQuality(owner!, degraded);
      const converted = convertReading(degraded, (value) => this.#applyMode(null, value));
      return copyToLocalTag(this, tag, converted);
    }
    const result = this.#result(tag, owner, event);
    if (result instanceof Invalid)
      this.report({ code: 'bad-value', message: `the action changed nothing: ${result.reason}` });
    else if (result === null) return;
    else if (tag) sendCommand(this, event, tag, result, this.props.mode === 'toggle');
    else owner!.set('value', result);
  }

  /** Returns null if a value that the result depends on is not good, since a guess could be taken for a reading. */
  #result(
    tag: string | undefined,
    owner: ValueOwner | undefined,
    event: SceneEvent,
  ): Value | Invalid | null {
    const { mode, value, field } = this.props;
    const tags = this.service(tagService);
    const reading = tag ? tags.get(tag) : this.#ownReading(owner!);
    if (mode !== 'absolute' && reading.quality !== 'good') return null;
    const outstanding = tag ? tags.commands.outstanding(tag) : undefined;
    const requested = outstanding?.request.value;
    if (mode === 'toggle') {
      const states = tag ? tags.spec(tag)?.states : undefined;
      const on = toOnOff(reading.value, states);
      // As on a switch, a press stops a start that may yet happen.
      return typeof on === 'boolean' ? !on && toOnOff(requested, states) !== true : on;
    }
    const operand = value === undefined ? readingIn(event, field) : readingOf(value);
    // Each step counts, even before the device has confirmed the previous step.
    const from = outstanding?.status === 'pending' ? requested! : reading.value;
    return operand.quality === 'good' ? this.#applyMode(from, operand.value!) : null;
  }

  #applyMode(current: Value | null, operand: Value): Value | Invalid {
    const { mode, factor, min, max } = this.props;
    if (mode === 'absolute' && (factor ?? min ?? max) === undefined) return operand;
    const [base, amount] = [toNumber(mode === 'relative' ? current : 0), toNumber(operand)];
    if (base instanceof Invalid) return base;
    if (amount instanceof Invalid) return amount;
    const step = amount * (factor ?? 1);
    // Rounding to the size of the terms keeps steps of 0.1 exact, also near zero.
    const magnitude = Math.floor(Math.log10(Math.max(Math.abs(base), Math.abs(step)) || 1));
    const sum = Number((base + step).toFixed(Math.min(100, Math.max(0, 13 - magnitude))));
    return Math.min(max ?? Infinity, Math.max(min ?? -Infinity, sum));
  }

  /** The owner's value, with the quality of the reading that the owner passes on. */
  #ownReading(owner: ValueOwner): Reading {
    const ownReading = readingOf(owner.props.value);
    const output = owner instanceof Behavior ? candidates(owner, this)[0]?.output : owner.reading;
    return output ? withWorseQuality(ownReading, output) : ownReading;
  }

  #findOwner(): ValueOwner | undefined {
    const { target = this.#firstValue } = this.props;
    if (target && 'value' in target.schema) return target;
    const message = target
      ? 'target: the target has no value to change.'
      : 'the node has no value behavior. Add a value behavior, or set "target" or "tag".';
    if (target !== null) this.report({ code: 'broken-reference', message });
    return undefined;
  }

  get #firstValue(): Configurable | undefined {
    return this.node.behaviors.find((behavior) => behavior instanceof ValueBehavior);
  }
}

/** The owner keeps its last value, with the lower quality, until it is given a new value. */
function markWithQuality(owner: ValueOwner, degraded: Reading): void {
  const writer =
    owner.writers.find(({ untilSet }) => untilSet) ??
    new PropertyWriter(owner, 'value', { untilSet: true });
  writer.write(withWorseQuality(readingOf(owner.authored.value), degraded));
}
