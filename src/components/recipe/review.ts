import { DASHES } from '../../core/property-writer.js';
import type { Parameter } from '../../kit/control/held-edits.js';

/** One line of a review or a download. The texts are fixed when the review begins. */
export interface ReviewRow {
  readonly parameter: Parameter;
  readonly oldText: string;
  readonly newText: string;
}

/** What the operator is shown before a download. Only these rows are sent, and only while they still hold. */
export class Review {
  /** The parameters when the review began. */
  readonly parameters: readonly Parameter[];
  /** The values that are sent, with the changed ones first. */
  readonly rows: readonly ReviewRow[];
  /** The labels of the parameters that have changed since. A change counts even if it is undone again. */
  readonly outdated = new Set<string>();
  #current = new Map<string, Parameter>();

  /** @param messageTarget Identifies the tag that gets all values as one message, if there is such a tag. */
  constructor(
    parameters: readonly Parameter[],
    readonly messageTarget: string | undefined,
  ) {
    this.parameters = parameters;
    const changed = parameters.filter(({ isChanged }) => isChanged);
    const others = parameters.filter(
      ({ isChanged, refusal }) => !isChanged && (messageTarget ?? refusal),
    );
    this.rows = [...changed, ...others].map(toRow);
    this.compare(parameters);
  }

  /** Notes how the present parameters differ from the reviewed ones. */
  compare(parameters: readonly Parameter[]): void {
    this.#current = new Map(parameters.map((parameter) => [parameter.tag, parameter]));
    const reviewed = new Set(this.parameters.map(({ tag }) => tag));
    for (const earlier of this.parameters) {
      const present = this.#current.get(earlier.tag);
      if (!present || !this.#isSame(earlier, present)) this.outdated.add(earlier.label);
    }
    for (const { tag, label, isChanged } of parameters)
      if (!reviewed.has(tag) && (isChanged || this.messageTarget)) this.outdated.add(label);
  }

  /** A row's parameter as it was at the last `compare`. */
  currentOf({ parameter }: ReviewRow): Parameter {
    return this.#current.get(parameter.tag) ?? parameter;
  }

  /** True if a message lacks a value, because the device reports no good one and the operator has given none. */
  lacksValue(row: ReviewRow): boolean {
    const { held, reading } = this.currentOf(row);
    return !!this.messageTarget && held === undefined && reading.quality !== 'good';
  }

  /** True if a control refuses its value, has invalid input, or has no value for a message. */
  get hasRefusal(): boolean {
    const isRefused = [...this.#current.values()].some(({ refusal }) => refusal);
    return isRefused || this.rows.some((row) => this.lacksValue(row));
  }

  #isSame(earlier: Parameter, present: Parameter): boolean {
    if (earlier.held !== present.held || earlier.isChanged !== present.isChanged) return false;
    const isSent = earlier.isChanged || !!this.messageTarget;
    if (!isSent) return !present.refusal || !!earlier.refusal;
    return (
      earlier.target === present.target &&
      earlier.name === present.name &&
      present.hasReadingOf(earlier)
    );
  }
}

function toRow(parameter: Parameter): ReviewRow {
  const { reading, held } = parameter;
  const oldText = reading.value === null ? DASHES : parameter.format(reading.value);
  return { parameter, oldText, newText: held === undefined ? oldText : parameter.format(held) };
}
