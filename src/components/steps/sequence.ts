import { Invalid, toDuration } from '../../core/convert.js';
import type { Schema } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import { isSame, type NamedState, toStates } from '../../data/tags/states.js';
import type { Layout } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { lookOf } from '../../kit/state/looks.js';
import { StepTimer } from './step-timer.js';

const MAX_STEPS = 200;

const properties = {
  /** The steps in order, such as `10: Fill; 20: Heat`. Names with no codes count from 1. By default, the tag's states. */
  steps: { type: 'string' },
  /** The tag in which the PLC counts the time of the present step. With no unit, that time is in seconds. */
  elapsedTag: { type: 'string' },
  /** How long each step should take, such as `2min; 10min; -; 30s`. A dash means no set time. */
  durations: { type: 'string' },
  /** Lists the steps from top to bottom. */
  vertical: { type: 'boolean' },
} as const satisfies Schema;

function toDurations(text = ''): (number | undefined)[] | Invalid {
  const items = text ? text.replace(/[;,]\s*$/, '').split(text.includes(';') ? ';' : ',') : [];
  const durations = items.map((item) => (/^[-–\s]*$/.test(item) ? undefined : toDuration(item)));
  return durations.find((each) => each instanceof Invalid) ?? (durations as (number | undefined)[]);
}

/** The steps of a sequence, and which of them is running. */
export class Sequence extends Instrument.define<typeof properties, Layout, unknown, true>('steps', {
  properties,
  size: ({ vertical }) => (vertical ? [240, 320, 'rigid'] : [640, 120, 'rigid']),
  openRange: true,
  acceptsText: true,
  unpainted: true,
}) {
  steps: readonly NamedState[] = [];
  /** In milliseconds, for each step. */
  durations: readonly (number | undefined)[] = [];
  /** The index of the step that the reading means, or -1. */
  index = -1;
  readonly timer = new StepTimer();
  #timedTag: string | undefined;

  override validate(): string | undefined {
    const steps = this.#findSteps();
    const durations = toDurations(this.props.durations);
    if (steps instanceof Invalid) return `steps: ${steps.reason}`;
    if (durations instanceof Invalid) return `durations: ${durations.reason}`;
    if (steps.length > MAX_STEPS) return `steps: there are more than ${MAX_STEPS}. Show fewer.`;
    const awaitsTag = this.props.tag && !this.spec && this.input.value === null;
    if (!steps.length && !awaitsTag)
      return 'this element needs "steps", or a tag that is declared with "states".';
    if (steps.length && durations.length && durations.length !== steps.length)
      return `durations: there are ${durations.length} for ${steps.length} steps. Write a dash for a step with no set time.`;
    return super.validate();
  }

  override dispose(): void {
    this.timer.reset();
  }

  protected override settingsChanged(): void {
    const steps = this.#findSteps();
    const durations = toDurations(this.props.durations);
    const shown = steps instanceof Invalid || steps.length > MAX_STEPS ? [] : steps;
    const isSameSequence =
      this.props.tag === this.#timedTag && JSON.stringify(shown) === JSON.stringify(this.steps);
    if (!isSameSequence) this.timer.reset();
    this.#timedTag = this.props.tag;
    this.steps = shown;
    this.durations = durations instanceof Invalid ? [] : durations;
  }

  /** A step is a code or a name, and has no unit or range. */
  protected override interpret(input: Reading): Reading {
    return input;
  }

  protected override readingChanged(): void {
    this.index = this.#indexOf(this.reading);
    this.timer.update(this.reading, this.index);
  }

  #indexOf({ value }: Reading): number {
    if (value === null) return -1;
    const { steps } = this;
    const code = this.spec?.states?.find(({ name }) => name === value)?.code ?? value;
    const hasCodes = steps.some((step) => step.code !== step.name);
    const byName = steps.findIndex(({ name }) => isSame(name, value));
    const byCode = steps.findIndex((step) => isSame(step.code, code));
    if (this.spec?.states) return byName >= 0 || !hasCodes ? byName : byCode;
    if (hasCodes) return byCode >= 0 ? byCode : byName;
    return byName >= 0 ? byName : steps.findIndex((_, index) => isSame(`${index + 1}`, value));
  }

  /** Of a tag's states, a first one such as Idle, and any such as Fault, are not steps. */
  #findSteps(): readonly NamedState[] | Invalid {
    if (this.props.steps) return toStates(this.props.steps);
    return (this.spec?.states ?? []).filter(({ name }, index) => {
      const look = lookOf(name);
      return look !== 'fault' && look !== 'failure' && (index > 0 || look !== 'off');
    });
  }
}
