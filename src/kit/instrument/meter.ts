import { labelOf } from '../../i18n/labels.js';
import type { Instrument } from './instrument.js';

/** Writes the ARIA attributes that describe an instrument to assistive technology. */
export class Meter {
  readonly #written: Record<string, string | number | undefined> = {};

  constructor(
    readonly element: Element,
    readonly instrument: Instrument,
  ) {}

  readonly update = (): void => {
    const { reading, settings, props, description } = this.instrument;
    const { min, max } = settings;
    // The `meter` role requires a number inside a range. Screen readers read `aria-valuetext` instead of
    // that number.
    const value = Number(reading.value ?? min);
    const number = Number.isFinite(value) ? value : 0;
    const [low, high] = Number.isFinite(max - min)
      ? [Math.min(min, max), Math.max(min, max)]
      : [Math.min(0, number), Math.max(1, number)];
    // A meter cannot be pressed. In a scene, the instrument has a button of its own.
    const isButton =
      (props.touchable || !!props.opens) &&
      !this.instrument.parent &&
      this.element === this.instrument.host?.element;
    const otherRole = this.instrument.unmeasured ? 'img' : 'meter';
    const role = isButton ? 'button' : otherRole;
    const isMeter = role === 'meter';
    // A picture with no name and no marks says nothing.
    const isSilent = role === 'img' && !props.label && !description;
    this.#write('role', isSilent ? undefined : role);
    const hasAuthorsName = !this.#written['aria-label'] && this.element.hasAttribute('aria-label');
    const defaultName = isMeter && !hasAuthorsName ? this.instrument.defaultName : undefined;
    this.#write('aria-label', labelOf(this.instrument) || (isButton ? props.opens : defaultName));
    this.#write('aria-description', isMeter ? undefined : description || undefined);
    this.#write('aria-valuemin', isMeter ? low : undefined);
    this.#write('aria-valuemax', isMeter ? high : undefined);
    this.#write('aria-valuenow', isMeter ? Math.min(high, Math.max(low, number)) : undefined);
    this.#write('aria-valuetext', isMeter ? description : undefined);
  };

  /** Removes an attribute only if this class wrote it, so that an author's own `aria-label` stays. */
  #write(attribute: string, value: string | number | undefined): void {
    if (value === this.#written[attribute]) return;
    this.#written[attribute] = value;
    if (value === undefined) this.element.removeAttribute(attribute);
    else this.element.setAttribute(attribute, `${value}`);
  }
}
