import { formatNumber } from '../../core/format-number.js';
import type { Instrument } from './instrument.js';

/** Tells assistive technology what an instrument shows. */
export class Meter {
  readonly #written: Record<string, string | number | undefined> = {};

  constructor(
    readonly element: Element,
    readonly instrument: Instrument,
  ) {}

  readonly update = (): void => {
    const { reading, settings, condition, lang, props } = this.instrument;
    const { min, max, decimals, unit } = settings;
    const { value } = reading;
    const [low, high] = [Math.min(min, max), Math.max(min, max)];
    const number =
      value === null ? [] : [`${formatNumber(value, decimals, lang)} ${unit ?? ''}`.trim()];
    this.#write('role', 'meter');
    this.#write('aria-label', props.label || undefined);
    this.#write('aria-valuemin', low);
    this.#write('aria-valuemax', high);
    // A meter must have a number, inside its range. What is read out in its place is the text.
    this.#write('aria-valuenow', Math.min(high, Math.max(low, value ?? low)));
    this.#write(
      'aria-valuetext',
      [...number, ...condition.statuses.map(({ words }) => words)].join(', '),
    );
  };

  /** Removes only what it wrote, so that an author's own `aria-label` stays. */
  #write(attribute: string, value: string | number | undefined): void {
    if (value === this.#written[attribute]) return;
    this.#written[attribute] = value;
    if (value === undefined) this.element.removeAttribute(attribute);
    else this.element.setAttribute(attribute, `${value}`);
  }
}
