import { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { badReading, NO_DATA, type Reading, readingOf } from '../../core/reading.js';
import type { NamedState } from '../../data/tags/states.js';
import { isEqual, unknownState } from '../../data/tags/compare.js';
import { toPairs } from '../shared/pairs.js';
import { inputStates } from './value.js';

export class LookupBehavior extends Behavior.with({
  name: 'Lookup',
  role: 'value',
  needsInput: true,
  category: 'Value processing',
  description: 'Replaces a value with the result of the matching case.',
  properties: {
    cases: { type: 'string', required: true, description: 'Pairs, such as `0: Off; 1: Running`.' },
    default: {
      type: 'value',
      description: 'The result for any other value. Without a default, such a value is bad.',
    },
  },
}) {
  #cases: [string, string][] = [];
  /** The named values of the input's tag, as they were when the cases were last checked. */
  #states: readonly NamedState[] | undefined;

  override validate(): string | undefined {
    const cases = toPairs(this.props.cases ?? '');
    if (cases instanceof Invalid) return `cases: ${cases.reason}`;
    const duplicate = cases.find(([key], i) => cases.findIndex(([other]) => other === key) < i);
    return duplicate && `cases: ${quote(duplicate[0])} is listed twice. Remove one of the cases.`;
  }

  override init(): void {
    this.changed();
  }

  override changed(): void {
    const cases = toPairs(this.props.cases ?? '');
    this.#cases = cases instanceof Invalid ? [] : cases;
    this.#checkCases(inputStates(this));
  }

  override process(reading: Reading): void {
    const { value, time } = reading;
    const states = inputStates(this);
    if (states !== this.#states) this.#checkCases(states);
    // The default applies only to other values. In place of a missing value, the default would look like a reading.
    if (value === null) return this.emit(reading);
    if (value === '') return this.emit({ ...NO_DATA, time });
    const found = this.#cases.find(([key]) => isEqual(value, key, states));
    const result = found?.[1] ?? readingOf(this.props.default).value;
    if (result !== null) this.emit({ ...reading, value: result });
    else this.emit(badReading(`there is no case for ${quote(value)}.`, time));
  }

  #checkCases(states: readonly NamedState[] | undefined): void {
    this.#states = states;
    const keys = this.#cases.map(([key]) => key);
    const reason = unknownState(states, keys);
    this.setFault(
      '(states)',
      reason ? { code: 'bad-value', message: `cases: ${reason}` } : undefined,
    );
  }
}
