/** What a counter has gained from one value to the next. */
export interface Step {
  readonly amount: number;
  /** True if the values allow another explanation, with another amount. */
  readonly isGuess?: boolean;
}

/** A counter that falls by less than this share of its value has not been reset. */
const SMALL_FALL = 0.1;
/** A step is plausible if it is at most this many times the step before it. */
const PLAUSIBLE_STEPS = 3;

/** Follows a device's counter through resets, wraps, and values that come back from the past. */
export class Counter {
  /** The value from which the next gain is counted. */
  #base: number | undefined;
  #lastGain = 0;
  /** While the counter reads 0: its value before that. */
  #beforeZero: number | undefined;
  /** True while the only value so far is an uncertain one. A retained value can be days old. */
  #mayBeOld = false;

  /** @param rollover How many values the counter has, such as 65536. */
  constructor(readonly rollover: number | undefined) {}

  step(value: number, isUncertain: boolean): Step {
    const base = this.#base;
    if (base === undefined || value === base) {
      this.#mayBeOld = isUncertain && (base === undefined || this.#mayBeOld);
      this.#base = value;
      return { amount: 0 };
    }
    if (this.#mayBeOld) {
      this.#mayBeOld = false;
      this.#base = value;
      return { amount: 0, isGuess: true };
    }
    return value > base ? this.#rise(base, value) : this.#fall(base, value, isUncertain);
  }

  #rise(base: number, value: number): Step {
    const before = this.#beforeZero;
    // A device that restarts may report 0 before it has restored its counter.
    const isRestored =
      before !== undefined && value >= before && before > PLAUSIBLE_STEPS * this.#lastGain;
    return isRestored
      ? { ...this.#gain(value, value - before), isGuess: true }
      : this.#gain(value, value - base);
  }

  #fall(base: number, value: number, isUncertain: boolean): Step {
    const { rollover = Infinity } = this;
    const wrapped = value - base + rollover;
    const plausible = Math.max(SMALL_FALL * rollover, PLAUSIBLE_STEPS * this.#lastGain);
    if (this.rollover && wrapped >= 0 && wrapped <= Math.min(plausible, rollover / 2))
      return this.#gain(value, wrapped);
    // The base stays, so that the way back up is not counted a second time.
    const isSmall = base - value < SMALL_FALL * Math.abs(base);
    if (isSmall || isUncertain) return { amount: 0, isGuess: true };
    this.#base = value;
    this.#beforeZero = value === 0 ? base : undefined;
    const isReset = value >= 0 && value <= base / 2;
    return isReset ? { amount: value } : { amount: 0, isGuess: true };
  }

  #gain(value: number, amount: number): Step {
    this.#base = value;
    this.#beforeZero = undefined;
    this.#lastGain = amount || this.#lastGain;
    return { amount };
  }
}
