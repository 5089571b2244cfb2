/** One press of a pointer or a key, from down to up. */
export interface Press {
  /** When the operator began it, as a value of `now()`. */
  readonly beganAt: number;
  /** The first press of a double or triple click. Absent if this one follows no other. */
  first?: Press | undefined;
  /** True if it is the second half of a double click by the system's own count. */
  isDoubleClick?: boolean;
  /** True if it was aimed at something other than the element that it has reached. */
  isStray?: boolean;
}

/** The pointer or key event that is being handled. */
export interface OperatorInput {
  /** How many milliseconds ago it really happened. A page that hangs handles input late. */
  readonly age: number;
  /** Absent for a pointer that only hovers. */
  readonly press: Press | undefined;
}

/** A page replaces `current` when it begins to watch input. With no page, there is none. */
export const operatorInput = { current: (): OperatorInput | undefined => undefined };
