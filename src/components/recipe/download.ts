import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { localize, message } from '../../i18n/message.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';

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
