import type { Value } from '../../core/reading.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { localize, message } from '../../i18n/message.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import type { Parameter } from '../../kit/control/held-edits.js';
import type { Review } from './review.js';

/** One value that was sent. It refers to no control, since a download outlasts its screen. */
export interface DownloadRow {
  readonly label: string;
  readonly oldText: string;
  readonly newText: string;
  readonly command: TrackedCommand;
}

/** What a parameter's device should report after a download. */
interface Expected {
  readonly target: string;
  /** Undefined if the download says nothing about the value. */
  readonly value: Value | undefined;
  readonly command: TrackedCommand | undefined;
}

const isFailure = ({ command: { status } }: DownloadRow) =>
  status === 'refused' || status === 'unconfirmed';

/** The commands that one review has led to, and their outcome as a whole. Late feedback can still change the outcome. */
export class Download {
  /** When the values were sent, in milliseconds since 1970. */
  readonly time = Date.now();
  /** True once the operator has discarded the edits or loaded others, so that no later download completes this one. */
  isAbandoned = false;
  readonly #rows: readonly DownloadRow[];
  readonly #expected: ReadonlyMap<string, Expected>;
  /** True if a command of an earlier attempt may have reached the device. */
  readonly #followsAttempt: boolean;

  /**
   * @param review The review that has led to the commands.
   * @param earlier The download before this one. If that failed, this one is a further attempt at the rest.
   */
  constructor(
    review: Review,
    commands: ReadonlyMap<Parameter, TrackedCommand>,
    earlier: Download | undefined,
  ) {
    const attempt = earlier?.hasFailure && !earlier.isAbandoned ? earlier : undefined;
    const rows = review.rows.flatMap(({ parameter, oldText, newText }) => {
      const command = commands.get(parameter);
      return command ? { label: parameter.label, oldText, newText, command } : [];
    });
    this.#rows = [...(attempt ? attempt.#rowsBeside(review.parameters) : []), ...rows];
    this.#followsAttempt = !!attempt && !attempt.#hasSentNothing;
    const commandsByTag = new Map(this.#rows.map(({ command }) => [command.request.tag, command]));
    this.#expected = new Map(
      review.parameters.map(({ tag, target, held, reading }) => {
        const command = commandsByTag.get(tag);
        const unchanged = held ?? (review.messageTarget ? reading.value! : undefined);
        const value = command ? command.request.feedback?.value : unchanged;
        return [tag, { target, value, command }];
      }),
    );
  }

  /** The failures come first, so that they need no scrolling. */
  get rows(): DownloadRow[] {
    return [...this.#rows.filter(isFailure), ...this.#rows.filter((row) => !isFailure(row))];
  }

  get isPending(): boolean {
    return this.#count('pending') > 0;
  }

  get hasFailure(): boolean {
    return this.#rows.some(isFailure);
  }

  /** False once a value's control has gone, or shows another device. */
  isAbout(parameters: readonly Parameter[]): boolean {
    const targets = new Map(parameters.map(({ tag, target }) => [tag, target]));
    return [...this.#expected].every(
      ([tag, { target, command }]) => !command || targets.get(tag) === target,
    );
  }

  /** The parameters that had the recipe's value and now have another, as after a command from a second station. */
  changedSince(parameters: readonly Parameter[]): Parameter[] {
    return parameters.filter((present) => {
      const { tag, reading } = present;
      const { target, value, command } = this.#expected.get(tag) ?? {};
      if (target !== present.target || value === undefined || reading.quality !== 'good')
        return false;
      const hadValue =
        !command || (command.status === 'confirmed' && command.request.feedback?.tag === tag);
      return hadValue && !present.hasReadingOf({ ...present, reading: { ...reading, value } });
    });
  }

  /**
   * The rows that a further download takes over, so that a second attempt at the rest gives the outcome of the whole
   * recipe. A failed value is left out if the device has it after all.
   */
  #rowsBeside(parameters: readonly Parameter[]): DownloadRow[] {
    const byTag = new Map(parameters.map((parameter) => [parameter.tag, parameter]));
    return this.#rows.filter((row) => {
      const { tag, value } = row.command.request;
      const parameter = byTag.get(tag);
      return !parameter?.isChanged && !(isFailure(row) && parameter?.held === value);
    });
  }

  has(command: TrackedCommand): boolean {
    return this.#rows.some((row) => row.command === command);
  }

  /** Only a download whose every value is confirmed is called complete. */
  describe(lang: string | undefined): StatusMessage {
    const counts = { n: this.#count('confirmed'), total: this.#rows.length };
    const words = (id: string) => localize(message(id, counts), lang);
    if (this.#hasSentNothing)
      return { words: words('Nothing was sent'), color: 'warning', symbol: 'octagon' };
    if (this.hasFailure) {
      const incomplete = words('Download incomplete: {n} of {total} confirmed');
      return { words: incomplete, color: 'alarm', symbol: 'diamond' };
    }
    if (this.isPending)
      return { words: words('Sending: {n} of {total} confirmed'), color: 'value', symbol: 'ring' };
    if (counts.n < counts.total)
      return {
        words: words('Sent, but only {n} of {total} can be confirmed'),
        color: 'ink',
        symbol: 'question',
      };
    return {
      words: words('Download complete: {n} of {total} confirmed'),
      color: 'ink',
      symbol: 'dot',
    };
  }

  get #hasSentNothing(): boolean {
    return !this.#followsAttempt && this.#count('refused') === this.#rows.length;
  }

  #count(status: TrackedCommand['status']): number {
    return this.#rows.filter(({ command }) => command.status === status).length;
  }
}
