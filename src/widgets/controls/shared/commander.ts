import { type Cancel, now, Timer } from '../../../core/clock.js';
import type { Host } from '../../../core/host.js';
import type { Value } from '../../../core/reading.js';
import type { WriteResult } from '../../../data/command.js';
import { watchFeedback } from '../../../data/feedback.js';
import type { Haste, TagSpec } from '../../../data/tag-spec.js';
import { isOnScreen, noteDoubt } from '../../panel/doubts.js';
import type { Seat } from './handover.js';
import { remarkOnRequest } from './remarks.js';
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

export interface Owner {
  readonly origin: Host & { readonly element: Element };
  /** A value of the data, as the operator reads it. */
  words(value: Value): string;
  onChange(): void;
}

/** Those whose command may yet come true. */
const waiting = new Set<Commander>();

/** The life of a control's commands. A pending one never blocks the next, which takes its place. */
export class Commander {
  request: Request | undefined;
  /** Where its control sat when it gave its latest command. */
  seat: Seat | undefined;
  /** When the request last changed, as a value of `now()`. */
  changedAt = 0;
  #owner: Owner | undefined;
  #asked = '';
  #endedUnseen = false;
  #stopWaiting: Cancel | undefined;
  readonly #fade = new Timer(() => this.dismiss());

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** The value asked for, while it may yet come true. */
  get outstanding(): Value | undefined {
    const { status, value } = this.request ?? {};
    return status === 'pending' || status === 'unconfirmed' ? value : undefined;
  }

  /** It has no owner between a control that has left and the next. */
  passTo(owner: Owner | undefined): void {
    this.#owner = owner;
    this.#noteDoubt();
  }

  async send(seat: Seat, value: Value, options: SendOptions = {}): Promise<WriteResult> {
    const request = { target: seat, value, status: 'pending' } as const;
    const dropEarlier = this.#earlierAt(seat);
    this.seat = seat;
    this.#asked = this.#owner?.words(value) ?? '';
    this.#show(request);
    const feedback = (options.via ?? seat.store.spec(seat.tag))?.feedback?.(value);
    const result = await seat.store.write(seat.tag, value, {
      ...options,
      origin: this.#owner?.origin,
    });
    if (result.status !== 'refused') dropEarlier();
    if (this.request !== request) return result;
    this.#show({ ...request, ...result }, !isOnScreen(this.#owner?.origin.element));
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
    this.#owner = undefined;
    this.#show(undefined);
  }

  /** Forgets a command that has ended. */
  dismiss(): void {
    if (this.request && this.request.status !== 'pending') this.#show(undefined);
  }

  /** Its control has shown a refusal, and is now leaving the page. */
  markSeen(): void {
    this.#endedUnseen = false;
    this.#noteDoubt();
  }

  /**
   * Notes the commands of other controls that one to this device overtakes, and returns the means to drop
   * them. A step must not start from one of those. One that is pending on the page still has its say.
   */
  #earlierAt({ store, tag, device }: Seat): () => void {
    const earlier = [...waiting]
      .filter((other) => other !== this && (!other.#owner || other.request!.status !== 'pending'))
      .filter(({ seat }) => seat!.store === store && seat!.tag === tag && seat!.device === device)
      .map((other) => ({ other, seat: other.seat }));
    return () => {
      for (const { other, seat } of earlier) if (other.seat === seat) other.#show(undefined);
    };
  }

  #show(request: Request | undefined, unseen = false): void {
    this.#stopWaiting?.();
    this.#stopWaiting = undefined;
    this.request = request;
    this.changedAt = now();
    this.#endedUnseen = unseen;
    waiting[this.outstanding === undefined ? 'delete' : 'add'](this);
    this.#fade.start(request?.status === 'sent' ? now() + SENT_SHOWN : Infinity);
    this.#noteDoubt();
    this.#owner?.onChange();
  }

  #noteDoubt(): void {
    const { request, seat } = this;
    const doubtful =
      request?.status === 'unconfirmed' || (request?.status === 'refused' && this.#endedUnseen);
    if (!doubtful) return noteDoubt(this, undefined);
    noteDoubt(this, {
      seat: seat!,
      words: (say) => remarkOnRequest(request, this.#asked, say).words,
      element: this.#owner?.origin.element,
    });
  }
}
