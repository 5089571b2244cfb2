/** Two presses within this many milliseconds of each other are a double click. */
export const DOUBLE_CLICK = 500;
/** No operator can react to a change on the screen faster than this, in milliseconds. */
export const REACTION_TIME = 500;

/** One press of a pointer or a key, from down to up. */
export interface Press {
  /** When the press began, as a value of `now()`. */
  readonly beganAt: number;
  /**
   * The first press of the double or triple click that this press belongs to. Absent for a first
   * press.
   */
  first?: Press | undefined;
  /** True if the operating system counts the press as the second of a double click. */
  isDoubleClick?: boolean;
  /** True once the pointer has gone up. */
  isOver?: boolean;
  /** True if the operator aimed at a different element than the one that received the press. */
  isUnintended?: boolean;
}

/** The pointer or key event that is being handled. */
export interface OperatorInput {
  /** How many milliseconds ago the input happened. A page that hangs handles input late. */
  readonly age: number;
  /** The age of the input when the page began to handle it. */
  readonly ageAtStart: number;
  /** Absent for a wheel, or a pointer that only hovers. */
  readonly press: Press | undefined;
}

/**
 * The markup layer replaces `current` when it starts to watch input. Without a page, there is no
 * input.
 */
export const operatorInput = { current: (): OperatorInput | undefined => undefined };

/** Runs delayed work as part of a press that is still going on, so that its commands are checked against that press. */
export function runWithPress(press: Press | undefined, work: () => void): void {
  const { current } = operatorInput;
  operatorInput.current = () => ({ press, age: 0, ageAtStart: 0 });
  try {
    work();
  } finally {
    operatorInput.current = current;
  }
}

/**
 * `depth` is above zero while the running code was triggered by a new value or by start-up, and not
 * by an operator or a script of the page. `isAddress` is true if the trigger was the page's URL.
 */
export const automaticCause = { depth: 0, isAddress: false };

export function runAsAutomatic(work: () => void): void {
  automaticCause.depth++;
  try {
    work();
  } finally {
    automaticCause.depth--;
  }
}

/** Runs work as caused by the page's URL. Anyone can send a link, so not even a script may command then. */
export function runAsAddress(work: () => void): void {
  runAsStartUp(work, { isAddress: true });
}

/** Runs automatic work with a cause of its own, whatever the cause of the code that is running now. */
export function runAsStartUp(work: () => void, { isAddress }: { isAddress: boolean }): void {
  const before = automaticCause.isAddress;
  automaticCause.isAddress = isAddress;
  try {
    runAsAutomatic(work);
  } finally {
    automaticCause.isAddress = before;
  }
}

/** Returns a function that runs later work with the same cause as the code that is running now. */
export function captureCause(): typeof runAsAutomatic {
  if (automaticCause.isAddress) return runAsAddress;
  return automaticCause.depth ? runAsAutomatic : (work) => work();
}

/**
 * Runs work as caused by the operator. All input counts as that, even the release of a button that
 * a new value has just disabled.
 */
export function runAsOperator(work: () => void): void {
  const { depth, isAddress } = automaticCause;
  automaticCause.depth = 0;
  automaticCause.isAddress = false;
  try {
    work();
  } finally {
    automaticCause.depth = depth;
    automaticCause.isAddress = isAddress;
  }
}
