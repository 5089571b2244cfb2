/** What a counter has gained from one value to the next. */
export interface Step {
  readonly amount: number;
  /** True if the values allow another explanation, with another amount. */
  readonly isGuess?: boolean;
}

/** A counter that falls by less than this share of its value has not been reset. */
const SMALL_FALL = 0.1;
/** A step is plausible if it is at most this many times the largest recent step. */
const PLAUSIBLE_STEPS = 3;
/** With each step, the steps before it count for this share. */
const MEMORY = 0.9;
/** A wrap by less than this share of the counter's values needs no earlier steps to be plausible. */
const SMALL_WRAP = 0.01;

/** Follows a device's counter through resets, wraps, and values that come back from the past. */
export class Counter {
  /** The value from which the next gain is counted. */
  #base: number | undefined;
  #largestGain = 0;
  /** From a reset until the next gain: the value before the reset. */
  #beforeReset: number | undefined;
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

  #isPlausible(gain: number): boolean {
    return gain <= PLAUSIBLE_STEPS * this.#largestGain;
  }

  #rise(base: number, value: number): Step {
    const before = this.#beforeReset;
    // A device that restarts may report 0 before it has restored its counter, perhaps from an earlier copy.
    const isRestored =
      before !== undefined &&
      value >= (1 - SMALL_FALL) * before &&
      !this.#isPlausible(value - base);
    if (!isRestored) return this.#gain(value, value - base);
    return { ...this.#gain(Math.max(value, before), Math.max(0, value - before)), isGuess: true };
  }

  #fall(base: number, value: number, isUncertain: boolean): Step {
    const { rollover = Infinity } = this;
    const wrapped = value - base + rollover;
    const isNearEnd = wrapped <= SMALL_FALL * rollover || this.#isPlausible(wrapped);
    const mayBeWrap = !!this.rollover && wrapped >= 0 && wrapped <= rollover / 2 && isNearEnd;
    if (mayBeWrap) {
      const isGuess = wrapped > SMALL_WRAP * rollover && !this.#isPlausible(wrapped);
      // A leap to just above zero is more likely a reset.
      const isLikelyReset = isGuess && value >= 0 && this.#isPlausible(value);
      if (!isLikelyReset) return { ...this.#gain(value, wrapped), isGuess };
    }
    // The base stays, so that the way back up is not counted a second time.
    const isSmall = base - value < SMALL_FALL * Math.abs(base);
    if (isSmall || isUncertain) return { amount: 0, isGuess: true };
    const isReset = value >= 0 && value <= base / 2;
    this.#base = value;
    this.#beforeReset = isReset ? base : undefined;
    return isReset ? { amount: value, isGuess: mayBeWrap } : { amount: 0, isGuess: true };
  }

  #gain(value: number, amount: number): Step {
    this.#base = value;
    this.#beforeReset = undefined;
    this.#largestGain = Math.max(amount, MEMORY * this.#largestGain);
    return { amount };
  }
}
