import { Invalid } from './convert.js';
import type { PropertyWriter } from './property-writer.js';
import { Faults } from './faults.js';
import type { Host } from './host.js';
import { type Problem, quote } from './problem.js';
import { attributeName, defaultOf, parseProperty, perSchema, type Schema } from './property.js';
import { didYouMean } from './suggest.js';

type Props = Record<string, unknown>;

const defaultsOf = perSchema((entries) =>
  Object.fromEntries(entries.map(([name, meta]) => [name, defaultOf(meta)])),
);
const NO_WRITERS: readonly PropertyWriter[] = [];

/**
 * The base class of objects with typed properties. It parses their values and records their faults.
 */
export abstract class Configurable<P extends object = object> {
  static readonly meta: { readonly properties: Schema } = { properties: {} };

  /** The current values. Change them with `set`. */
  readonly props: Readonly<P>;
  /** The writers through which chains, animations and interactors set properties of this object. */
  writers = NO_WRITERS;
  /**
   * For each property that has a writer, the authored value, which is restored when the last writer
   * is released.
   */
  #authored?: Props;
  #faults?: Faults;
  #reported?: Set<string>;
  #constructed = false;

  constructor(props: { readonly [Name in keyof P]?: unknown } = {}) {
    this.props = { ...defaultsOf(this.schema) } as P;
    for (const name in props) this.set(name, props[name]);
    this.#constructed = true;
  }

  get schema(): Schema {
    return (this.constructor as typeof Configurable).meta.properties;
  }

  /**
   * A mistake in the configuration. While there is one, the object must not appear to be working.
   */
  get fault(): Problem | undefined {
    return this.#faults?.serious;
  }

  /** Sets a property from a typed value or an attribute's text. `undefined` restores its default. */
  set(name: string, raw: unknown): void {
    const { schema } = this;
    const meta = Object.hasOwn(schema, name) && schema[name];
    if (!meta) {
      const hint = didYouMean(name, Object.keys(schema));
      const message = `there is no property ${quote(name)}.${hint}`;
      return this.setFault(name, { code: 'unknown-attribute', message });
    }
    let value = parseProperty(meta, raw);
    let problem: Problem | undefined;
    if (value instanceof Invalid) {
      problem = { code: 'bad-value', message: `${attributeName(name)}: ${value.reason}` };
      value = defaultOf(meta);
    }
    // The fault is set before the default value is applied, and cleared only after a valid value is
    // applied.
    if (problem) this.setFault(name, problem, meta.cosmetic);
    if (this.#authored && name in this.#authored) this.#authored[name] = value;
    if (this.writers.length) this.#applyUnlessWritten(name, value);
    else this.applyValue(name, value);
    if (!problem) this.setFault(name, undefined);
  }

  #applyUnlessWritten(name: string, value: unknown): void {
    const writers = this.writers.filter((writer) => writer.name === name);
    const replaced = writers.find((writer) => writer.untilSet);
    if (replaced) replaced.release();
    else if (writers.every((writer) => writer.value === undefined)) this.applyValue(name, value);
  }

  /**
   * Records a lasting mistake under a topic, or clears the topic. Each mistake is reported once.
   */
  setFault(topic: string, problem: Problem | undefined, cosmetic = false): void {
    if (!problem && !this.#faults) return;
    this.#faults ??= new Faults((fault) => {
      if (this.nearestHost?.connected === false) return false;
      this.#reportToHost(fault);
      return true;
    });
    if (this.#faults.set(topic, problem, cosmetic) && this.#constructed) this.faultsChanged();
  }

  /** Reports something that went wrong while running, once for each topic. */
  report(problem: Problem, topic: string = problem.code, cause?: unknown): void {
    if (this.#reported?.has(topic)) return;
    this.#reported ??= new Set();
    this.#reported.add(topic);
    // Deferred, because an error listener could change the tree in the middle of the current work.
    const host = this.nearestHost;
    queueMicrotask(() => this.#reportToHost(problem, cause, host));
  }

  /** @internal */
  abstract get nearestHost(): Host | undefined;
  /** @internal */
  abstract propertyChanged(name: string): void;
  /** @internal */
  abstract faultsChanged(): void;
  /**
   * @internal Called when a writer is added or removed, or when the quality of its reading changes.
   */
  abstract writersChanged(): void;

  /** @internal Whether a property has a wrong value, or was given under a misspelt name. */
  hasFaultIn(property: string): boolean {
    return !!this.#faults?.topics.some((topic) => topic.split('?')[0] === property);
  }

  /**
   * @internal Tries again to report the faults that could not be reported while the element was
   * disconnected.
   */
  retryFaults(): void {
    this.#faults?.queue();
  }

  /** @internal The authored properties: the values that they would have without any writer. */
  get authored(): Props {
    return { ...this.props, ...this.#authored };
  }

  /**
   * @internal For an object whose properties are not known in advance: adds a property, or returns
   * the reason why it cannot.
   */
  addProperty?(attribute: string): string | undefined;

  /**
   * @internal For an HTML element: where a value is shown if no property is named. `writer` is the
   * host of a behavior that is inside the element.
   */
  defaultOutput?(writer?: Host): { target: Configurable; property: string };

  /** @internal Puts a parsed value into `props`. */
  applyValue(name: string, value: unknown): void {
    const props = this.props as Props;
    if (props[name] === value && this.schema[name]?.type !== 'value') return;
    props[name] = value;
    if (this.#constructed) this.propertyChanged(name);
  }

  /** @internal */
  addWriter(writer: PropertyWriter): void {
    this.#authored ??= {};
    const authored = this.#authored;
    if (!(writer.name in authored)) authored[writer.name] = (this.props as Props)[writer.name];
    this.writers = [...this.writers, writer];
    this.writersChanged();
  }

  /** @internal */
  removeWriter(writer: PropertyWriter): void {
    const { name } = writer;
    const authored = this.#authored ?? {};
    this.writers = this.writers.filter((other) => other !== writer);
    const remaining = this.writers.filter((other) => other.name === name);
    const successor = remaining.sort((a, b) => a.rank - b.rank).at(-1);
    const value = successor?.value ?? authored[name];
    if (!successor) delete authored[name];
    this.applyValue(name, value);
    this.writersChanged();
  }

  #reportToHost(problem: Problem, cause?: unknown, host = this.nearestHost): void {
    if (host?.report) host.report(problem, cause);
    else console.error(`cgi-elements: ${problem.message}`, cause ?? this);
  }
}
