import { type Cancel, now, Timer } from '../../../core/clock.js';
import type { Host } from '../../../core/host.js';
import type { Value } from '../../../core/reading.js';
import type { WriteResult } from '../../../data/command.js';
import { watchFeedback } from '../../../data/feedback.js';
import type { Haste, TagSpec } from '../../../data/tag-spec.js';
import type { Target } from './tag-watch.js';

/** How long "Sent" is shown. What went wrong stays until the operator acts again. */
const SENT_SHOWN = 3000;

/** The operator's latest command, and how it stands. */
export interface Request {
  readonly target: Target | undefined;
  readonly value: Value;
  readonly status: WriteResult['status'] | 'pending';
  readonly reason?: string | undefined;
}

export interface SendOptions {
  /** Why it may not be sent. It is then refused, and on record. */
  readonly refusal?: string | undefined;
  readonly haste?: Haste | undefined;
  readonly via?: TagSpec | undefined;
}

interface Owner {
  readonly origin: Host;
  onChange(): void;
}

/** The life of a control's commands. A pending one never blocks the next, which takes its place. */
export class Commander {
  request: Request | undefined;
  /** When the request last changed, as a value of `now()`. */
  changedAt = 0;
  #stopWaiting: Cancel | undefined;
  readonly #fade = new Timer(() => this.dismiss());

  /** @param owner There is none between a control that has left and the next. */
  constructor(public owner: Owner | undefined) {}

  /** The value asked for, while it may yet come true. */
  get outstanding(): Value | undefined {
    const { status, value } = this.request ?? {};
    return status === 'pending' || status === 'unconfirmed' ? value : undefined;
  }

  async send(target: Target, value: Value, options: SendOptions = {}): Promise<WriteResult> {
    const request = { target, value, status: 'pending' } as const;
    this.#show(request);
    const feedback = (options.via ?? target.store.spec(target.tag))?.feedback?.(value);
    const result = await target.store.write(target.tag, value, {
      ...options,
      origin: this.owner?.origin,
    });
    if (this.request !== request) return result;
    this.#show({ ...request, ...result });
    // Feedback that comes after its time still settles the doubt.
    if (result.status === 'unconfirmed' && feedback) {
      this.#stopWaiting = watchFeedback(feedback, () =>
        this.#show({ ...request, status: 'confirmed' }),
      );
    }
    return result;
  }

  /** For what never got as far as a command. */
  refuse(target: Target | undefined, value: Value, reason: string): void {
    this.#show({ target, value, status: 'refused', reason });
  }

  dispose(): void {
    this.owner = undefined;
    this.#show(undefined);
  }

  /** Forgets a command that has ended. */
  dismiss(): void {
    if (this.request && this.request.status !== 'pending') this.#show(undefined);
  }

  #show(request: Request | undefined): void {
    this.#stopWaiting?.();
    this.#stopWaiting = undefined;
    this.request = request;
    this.changedAt = now();
    this.#fade.start(request?.status === 'sent' ? now() + SENT_SHOWN : Infinity);
    this.owner?.onChange();
  }
}
