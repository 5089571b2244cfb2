import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { localize, message } from '../../i18n/message.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import type { Parameter } from '../../kit/control/held-edits.js';

/** One value that was sent. It refers to no control, since a download outlasts its screen. */
export interface DownloadRow {
  readonly label: string;
  readonly oldText: string;
  readonly newText: string;
  readonly command: TrackedCommand;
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

  constructor(rows: readonly DownloadRow[]) {
    this.#rows = rows;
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

  /**
   * The rows that a further download takes over, so that a second attempt at the rest gives the outcome of the whole
   * recipe. A failed value is left out if the device has it after all.
   */
  rowsBeside(parameters: readonly Parameter[]): DownloadRow[] {
    if (this.isAbandoned || !this.hasFailure) return [];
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
    if (this.#count('refused') === counts.total)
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

  #count(status: TrackedCommand['status']): number {
    return this.#rows.filter(({ command }) => command.status === status).length;
  }
}
