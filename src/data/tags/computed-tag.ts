import type { Cancel } from '../../core/clock.js';
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { badReading, NO_DATA, type Reading } from '../../core/reading.js';
import { unknownState } from './compare.js';
import { type Computation, ComputeQueue } from './compute-queue.js';
import { EarlierSamples, type InputReadings } from './earlier-samples.js';
import { evaluateReadings, type Formula, parseFormula } from './formula.js';
import { prefixOf, resolveTagName } from './tag-group.js';
import type { TagSpec } from './tag-spec.js';
import { tagService, type TagStore } from './tag-store.js';
import { Tag } from './tag.js';

/** Text such as `pump1/flow`, outside quotes. A formula reads it as arithmetic, though it may be meant as one name. */
const JOINED_NAMES = /(?<![\w.'"/-])[a-z_][\w.]*([/-][\w.]+)+/gi;

/** What a formula depends on in a tag's declaration: whether there is one, and its states. */
const meaningOf = (spec: TagSpec | undefined) => spec && JSON.stringify(spec.states ?? []);

/** A tag whose value is a formula of other tags. It takes no values from a source, even inside one. */
export class ComputedTag extends Tag implements Computation {
  #formula: Formula | undefined;
  /** The full name of each tag that the formula reads, by the name as it is written there. */
  #inputs = new Map<string, string>();
  #queue: ComputeQueue | undefined;
  /** What the inputs are being watched for. */
  #started: { registration: object | undefined; key: string } | undefined;
  readonly #earlierSamples = new EarlierSamples();
  readonly #cancels: Cancel[] = [];

  override get source(): undefined {
    return undefined;
  }

  /** The full names of the tags that the formula reads. */
  get inputs(): string[] {
    return [...this.#inputs.values()];
  }

  override validate(): string | undefined {
    const formula = parseFormula(this.props.formula ?? '0');
    if (formula instanceof Invalid) return `formula: ${formula.reason}`;
    if (this.props.value !== undefined)
      return 'the tag has both "formula" and "value". Remove one of them.';
    return super.validate();
  }

  override dispose(): void {
    this.#stop();
    super.dispose();
  }

  /** @internal */
  link(): void {
    const store = this.service(tagService);
    const names = this.#namesAsWritten;
    this.#inputs = new Map(names.map((name) => [name, resolveTagName(this, name, store)]));
    const reason = this.#joinedNameMistake(store) ?? this.#comparisonMistake(store);
    const message = `formula: ${reason}`;
    this.setFault('(inputs)', reason ? { code: 'bad-value', message } : undefined);
  }

  /** @internal */
  compute(): void {
    const formula = this.#formula;
    if (!formula || !this.registration || this.mistake) return;
    const { store, name } = this.registration;
    const evaluate = (inputs: InputReadings) =>
      evaluateReadings(formula, [...inputs.values()], (written) => {
        const tag = this.#inputs.get(written)!;
        return [inputs.get(tag)!, store.spec(tag)?.states];
      });
    const newest = new Map(this.inputs.map((tag) => [tag, store.entry(tag)?.reading ?? NO_DATA]));
    this.#earlierSamples.replay(newest, (inputs, { time, earlierBy = 0 }) =>
      store.copy(name, { ...evaluate(inputs), time, earlierBy }),
    );
    store.copy(name, evaluate(newest));
  }

  /** @internal */
  overflowed(): void {
    const message = 'formula: each result changes one of its own inputs. Break the cycle.';
    this.report({ code: 'cycle', message });
    this.publish(badReading(message));
  }

  /** As with a read-only tag of a source, commands are refused, and a value from a script is uncertain. */
  protected override get spec(): TagSpec {
    return { ...super.spec, remote: true, addressKey: 'formula', refresh: this.#queue?.refresh };
  }

  protected override publishSpec(): void {
    const { registration } = this;
    const key = JSON.stringify([this.props.formula, prefixOf(this)]);
    if (registration !== this.#started?.registration || key !== this.#started?.key) {
      this.#stop();
      this.#started = { registration, key };
      if (registration) this.#start(registration.store, registration.name);
    }
    this.#queue?.recompute(this);
    super.publishSpec();
  }

  get #namesAsWritten(): string[] {
    const { names = [], tags = [] } = this.#formula ?? {};
    return [...names, ...tags];
  }

  get #joinedNames(): string[] {
    return this.props.formula?.match(JOINED_NAMES) ?? [];
  }

  #start(store: TagStore, name: string): void {
    const formula = parseFormula(this.props.formula ?? '');
    this.#formula = formula instanceof Invalid ? undefined : formula;
    const queue = ComputeQueue.of(store);
    this.#queue = queue;
    queue.add(name, this);
    // A name may mean the tag with or without the group's prefix, whichever is declared.
    const names = [...this.#namesAsWritten, ...this.#joinedNames];
    for (const input of new Set(names.flatMap((each) => [each, prefixOf(this) + each]))) {
      let spec = store.spec(input);
      const onChange = (reading: Reading) => {
        if (!this.mistake) this.#earlierSamples.add(input, reading);
        const former = spec;
        spec = store.spec(input);
        if (spec !== former && meaningOf(spec) !== meaningOf(former)) queue.relink(this);
        else queue.recompute(this);
      };
      this.#cancels.push(store.watch(input, onChange));
    }
  }

  #stop(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.#queue?.remove(this);
    this.#queue = undefined;
    this.#started = undefined;
  }

  #joinedNameMistake(store: TagStore): string | undefined {
    const name = this.#joinedNames.find((each) => store.spec(resolveTagName(this, each, store)));
    return name && `${quote(name)} is read as arithmetic. For the tag, write tag('${name}').`;
  }

  #comparisonMistake(store: TagStore): string | undefined {
    return this.#formula?.comparisons
      .map(({ name, value }) => unknownState(store.spec(this.#inputs.get(name)!)?.states, [value]))
      .find(Boolean);
  }
}
