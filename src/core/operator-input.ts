/** Two presses within this many milliseconds of each other are a double click. */
export const DOUBLE_CLICK = 500;
/** Nobody can have answered a change on the screen sooner than this, in milliseconds. */
export const REACTION_TIME = 500;

/** One press of a pointer or a key, from down to up. */
export interface Press {
  /** When the operator began it, as a value of `now()`. */
  readonly beganAt: number;
  /** The first press of a double or triple click. Absent if this one follows no other. */
  first?: Press | undefined;
  /** True if it is the second half of a double click by the system's own count. */
  isDoubleClick?: boolean;
  /** True once the pointer has gone up. */
  isOver?: boolean;
  /** True if it was aimed at something other than the element that it has reached. */
  isUnintended?: boolean;
}

/** The pointer or key event that is being handled. */
export interface OperatorInput {
  /** How many milliseconds ago it really happened. A page that hangs handles input late. */
  readonly age: number;
  /** How old it was when the page began to handle it. */
  readonly ageAtStart: number;
  /** Absent for a wheel, or a pointer that only hovers. */
  readonly press: Press | undefined;
}

/** A page replaces `current` when it begins to watch input. With no page, there is none. */
export const operatorInput = { current: (): OperatorInput | undefined => undefined };
