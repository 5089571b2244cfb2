import { Behavior } from '../../core/behavior.js';
import type { Configurable } from '../../core/configurable.js';
import { Invalid, toNumber } from '../../core/convert.js';
import type { SceneEvent } from '../../core/event.js';
import { readingOf } from '../../core/reading.js';
import { degradedReadingIn, fieldProperty, readingIn } from '../shared/detail.js';
import { requestStrategy, requestTargetMistake, sendRequest } from '../shared/requests.js';
import { checkWhenLoaded } from '../shared/target.js';
import {
  boundsMistake,
  changeOptions,
  changeValue,
  completeRelease,
  type ValueChange,
  type ValueOwner,
} from '../shared/value-change.js';
import { ValueBehavior } from '../value/value.js';

export class ChangeValueBehavior extends Behavior.with({
  name: 'Change value',
  role: 'action',
  category: 'Actions',
  description:
    'Changes a tag, or the value that starts a chain. With a strategy, changes every value that its event reaches.',
  properties: {
    target: {
      type: 'target',
      description:
        'A value or bind behavior, or an instrument. By default, the first value behavior on the same node. With a strategy, a node.',
    },
    tag: { type: 'string', description: 'A tag to write, in place of a target.' },
    strategy: requestStrategy,
    value: {
      type: 'value',
      description: "The new value, or the step. By default, the event's value.",
    },
    field: fieldProperty,
    ...changeOptions,
  },
  outputs: ['command', 'change-value'],
}) {
  override validate(): string | undefined {
    const { mode, value, tag, strategy } = this.props;
    if (tag && strategy)
      return 'a strategy reaches value behaviors, and not a tag. Remove "tag" or "strategy".';
    const step = mode === 'relative' && value !== undefined ? toNumber(value) : 0;
    return step instanceof Invalid
      ? `value: ${step.reason}`
      : (boundsMistake(this.props) ?? requestTargetMistake(this));
  }

  override init(): void {
    checkWhenLoaded(this, () => this.props.tag ?? this.props.strategy ?? this.#findOwner());
  }

  /** @internal */
  override get copiesInput(): boolean {
    return this.props.mode === 'absolute' && this.props.value === undefined;
  }

  override run(event: SceneEvent): void {
    const { tag, strategy, value, field, mode, factor, min, max } = this.props;
    const operand = value === undefined ? readingIn(event, field) : readingOf(value);
    const degraded = this.copiesInput ? degradedReadingIn(event, field) : undefined;
    const change = { mode, factor, min, max, operand, degraded };
    if (strategy) return this.#request(change, event);
    const owner = tag ? undefined : this.#findOwner();
    const subject = tag ?? owner?.props.tag ?? owner;
    if (subject) changeValue(this, event, subject, change);
  }

  #request({ operand, degraded, ...options }: ValueChange, cause: SceneEvent): void {
    const needsOperand = options.mode !== 'toggle';
    if (needsOperand && !degraded && operand.quality !== 'good') return;
    const detail = { ...options, ...(needsOperand && (degraded ?? operand)), emitter: this };
    sendRequest(this, 'change-value', detail, cause);
    completeRelease(detail, cause);
  }

  #findOwner(): ValueOwner | undefined {
    const { target = this.#firstValue } = this.props;
    if (target && 'value' in target.schema) return target;
    const message = target
      ? 'target: the target has no value to change. To change the values in a node, add strategy="broadcast".'
      : 'the node has no value behavior. Add a value behavior, or set "target" or "tag".';
    if (target !== null) this.report({ code: 'broken-reference', message });
    return undefined;
  }

  get #firstValue(): Configurable | undefined {
    return this.node.behaviors.find((behavior) => behavior instanceof ValueBehavior);
  }
}
