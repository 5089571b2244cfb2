import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { NO_DATA } from '../../core/reading.js';
import type { NamedState } from '../../data/tags/states.js';
import { tagService } from '../../data/tags/tag-store.js';
import { unknownState } from '../../data/tags/compare.js';
import { evaluateReadings, type Formula, parseFormula } from '../../data/tags/formula.js';
import { inputStates } from './value.js';

export class ExpressionBehavior extends Behavior.with({
  name: 'Expression',
  role: 'value',
  category: 'Value processing',
  description:
    'Computes a formula from its input and tags. The result has the worst of their qualities.',
  properties: {
    formula: {
      type: 'string',
      required: true,
      description: "The formula, such as `input - tag('inlet')`.",
    },
  },
}) {
  #formula: Formula | undefined;
  #cancels: Cancel[] = [];
  /** For each comparison, the states that the comparison was last checked against. */
  #checkedStates: (readonly NamedState[] | undefined)[] | undefined;

  override validate(): string | undefined {
    const formula = parseFormula(this.props.formula ?? '0');
    if (formula instanceof Invalid) return `formula: ${formula.reason}`;
    const unknownName = [...formula.names].find((name) => name !== 'input');
    if (unknownName)
      return `formula: ${quote(unknownName)} is not a known name. Write input, or tag('${unknownName}').`;
    const lacksInput = formula.names.size && !this.inChain;
    return lacksInput
      ? 'formula: there is no input here. Put the expression in a behavior of type "value".'
      : undefined;
  }

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    this.dispose();
    const formula = parseFormula(this.props.formula ?? '0');
    this.#formula = formula instanceof Invalid ? undefined : formula;
    this.#checkedStates = undefined;
    const tags = [...(this.#formula?.tags ?? [])];
    this.#cancels = tags.map((tag) => this.service(tagService).watch(tag, () => this.process()));
    if (this.input || !this.inChain) this.process();
  }

  override process(input = this.input ?? NO_DATA): void {
    const formula = this.#formula;
    this.#checkComparisons();
    if (!formula) return this.emit(NO_DATA);
    const read = (name: string, isTag: boolean) =>
      isTag ? this.service(tagService).shown(name) : input;
    const readings = [...formula.tags].map((tag) => read(tag, true));
    if (this.inChain) readings.push(input);
    this.emit(
      evaluateReadings(formula, readings, (name, isTag) => [
        read(name, isTag),
        this.#statesOf(name, isTag),
      ]),
    );
  }

  override dispose(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
  }

  #statesOf(name: string, isTag: boolean) {
    return isTag ? this.service(tagService).spec(name)?.states : inputStates(this);
  }

  /** A tag may be declared, or get other states, at any time. */
  #checkComparisons(): void {
    const comparisons = this.#formula?.comparisons ?? [];
    const states = comparisons.map(({ name, isTag }) => this.#statesOf(name, isTag));
    if (this.#checkedStates?.every((checked, i) => checked === states[i])) return;
    this.#checkedStates = states;
    const reason = comparisons
      .map(({ value }, i) => unknownState(states[i], [value]))
      .find(Boolean);
    this.setFault(
      '(states)',
      reason ? { code: 'bad-value', message: `formula: ${reason}` } : undefined,
    );
  }
}
