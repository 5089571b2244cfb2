import { now, Timer } from '../../core/clock.js';
import {
  type Localizable,
  type Message,
  message,
  messageOfError,
  toMessage,
} from '../../i18n/message.js';
import type { Connection, Credentials, CredentialsCallback, Link, Protocol } from '../protocol.js';
import { randomId } from './encode.js';
import { askForCredentials, isSameLogin } from './login.js';
import { type LinkHealth, LONGEST_MESSAGE_TIME, Watchdog } from './watchdog.js';

const FIRST_WAIT = 500;
const LONGEST_WAIT = 10_000;
/** Whatever a server asks for. */
const SHORTEST_WAIT = 100;
const LONGEST_REASON = 200;
const CONNECT_TIMEOUT = 10_000;
const CREDENTIALS_TIMEOUT = 60_000;
/** A connection that lasts this long has worked, and the waits start afresh. */
const STEADY = 10_000;
/** For this long after a connection fell silent, the next ones are waited for longer. */
const SILENCE_REMEMBERED = 600_000;

/** What a line needs of its source, and tells it. */
export interface LineOwner extends Pick<Link, 'receive' | 'missed' | 'refuse'> {
  readonly protocol: Protocol;
  readonly props: { readonly url?: string; readonly linkTimeout: number };
  readonly credentials: CredentialsCallback | undefined;
  opened(connection: Connection): void;
  closed(): void;
  healthChanged(): void;
}

/** Keeps one connection open: it dials, watches, and after a loss dials again. */
export class Line {
  connection: Connection | undefined;
  /** Why the last attempt ended. */
  failure: Localizable | undefined;
  // With the same id, a broker drops the old session, and whatever TCP still holds for that.
  readonly id = `cgi${randomId()}`;
  #attempt: AbortController | undefined;
  #watchdog: Watchdog | undefined;
  /** What to report if the present step of an attempt takes too long. */
  #timeoutReason = '';
  /** Whether the server was heard while this attempt was still connecting, and if so, by an answer. */
  #heard: { isAnswer: boolean } | undefined;
  /** The last time that a connection was given up as silent, and how long that had been waited for. */
  #silence = { at: -Infinity, waited: 0 };
  #openedAt = Infinity;
  #wait = FIRST_WAIT;
  /** The wait before an attempt that the server has asked for. */
  #serverWait: number | undefined;
  #wanted = false;
  /** Those of the latest attempt. */
  #credentials: Credentials | undefined;
  #isAboutToAsk = false;
  /** These number the calls of `reviewLogin`. */
  #reviews = 0;
  #finishedReview = 0;
  readonly #redial = new Timer(() => void this.#dial());
  readonly #deadline = new Timer(() => this.#lose(this.#timeoutReason));

  constructor(readonly owner: LineOwner) {}

  /** Drops what there is, and with `wanted` dials at once. */
  restart(wanted: boolean, credentials?: Credentials): void {
    this.#wanted = wanted;
    this.#wait = FIRST_WAIT;
    this.#serverWait = undefined;
    this.#credentials = undefined;
    this.#hangUp(undefined);
    if (wanted) void this.#dial(credentials);
  }

  /** Connects anew if the owner's callback now gives another login. A framework may set an equal one at each render. */
  async reviewLogin(): Promise<void> {
    // An attempt that has yet to ask will ask the new callback.
    if (!this.#wanted || this.#isAboutToAsk) return;
    const review = ++this.#reviews;
    // Lets the rest of a render come first, which may set it again.
    await Promise.resolve();
    if (review !== this.#reviews) return;
    const credentials = await askForCredentials(this.owner.credentials);
    // A slow callback must not undo what a later one has done.
    if (review < this.#finishedReview) return;
    this.#finishedReview = review;
    if (credentials && this.#wanted && !isSameLogin(credentials, this.#credentials))
      this.restart(true, credentials);
  }

  get health(): LinkHealth {
    return this.#watchdog?.health ?? 'answering';
  }

  /** Calls back once the link has answered a ping, or with the reason why it has not in time. */
  check(then: (failure?: string) => void): void {
    if (this.#watchdog) this.#watchdog.check(then);
    else then('The source is offline.');
  }

  /** Calls back once all that has been sent so far has arrived, unless the link is lost first. */
  afterAnswer(then: () => void): void {
    this.#watchdog?.afterAnswer(then);
  }

  /** Ends the wait of each command. Returns whether there was one. */
  endWaits(failure: string): boolean {
    return this.#watchdog?.endWaits(failure) ?? false;
  }

  async #dial(given?: Credentials): Promise<void> {
    const { signal } = (this.#attempt = new AbortController());
    this.#deadline.start(now() + CREDENTIALS_TIMEOUT);
    this.#timeoutReason = 'The credentials callback did not answer.';
    const credentials = given ?? (await this.#askForLogin(signal));
    if (signal.aborted) return;
    this.#credentials = credentials;
    if (!credentials) return this.#lose('The credentials callback failed.');
    const link = this.#link(signal, credentials);
    this.#deadline.start(now() + CONNECT_TIMEOUT);
    this.#timeoutReason = 'The server did not answer.';
    try {
      const connection = await this.owner.protocol.connect(link);
      if (!signal.aborted) this.#open(connection, link);
    } catch (error) {
      link.close(messageOfError(error));
    }
  }

  async #askForLogin(signal: AbortSignal): Promise<Credentials | undefined> {
    // Lets the rest of a change, or of the script that made the source, come first.
    this.#isAboutToAsk = true;
    await Promise.resolve();
    this.#isAboutToAsk = false;
    return signal.aborted ? undefined : askForCredentials(this.owner.credentials);
  }

  #link(signal: AbortSignal, credentials: Credentials): Link {
    const { owner } = this;
    const censor = (reason: Localizable) => censored(reason, credentials);
    return {
      props: owner.props,
      credentials,
      id: this.id,
      signal,
      receive: (topic, payload, info) => signal.aborted || owner.receive(topic, payload, info),
      alive: () => signal.aborted || this.#hear(true),
      heard: () => signal.aborted || this.#hear(false),
      missed: (reason) => signal.aborted || owner.missed(censor(reason)),
      refuse: (reason, topic) => signal.aborted || owner.refuse(censor(reason), topic),
      retryAfter: (wait) => signal.aborted || (this.#serverWait = Math.max(SHORTEST_WAIT, wait)),
      expectLargeMessages: () => signal.aborted || this.#watchdog?.expectLargeMessages(),
      afterAnswer: (then) => signal.aborted || this.afterAnswer(then),
      close: (reason) => signal.aborted || this.#lose(censor(reason)),
    };
  }

  #hear(isAnswer: boolean): void {
    if (this.#watchdog) this.#watchdog.alive(isAnswer);
    else this.#heard = { isAnswer };
  }

  #open(given: Connection, link: Link): void {
    const safe = guarded(given, link);
    // The silence may have been a large message, which would then never get through.
    const wasSilent = now() - this.#silence.at < SILENCE_REMEMBERED;
    const watchdog = new Watchdog({
      timeout: this.owner.props.linkTimeout,
      minimumPatience: wasSilent ? Math.min(LONGEST_MESSAGE_TIME, 2 * this.#silence.waited) : 0,
      ping: safe.ping?.bind(safe),
      onHealth: () => this.owner.healthChanged(),
      onDead: (waited) => {
        this.#silence = { at: now(), waited };
        link.close('The server has stopped answering.');
      },
    });
    const connection: Connection = {
      ...safe,
      subscribe(topics) {
        safe.subscribe?.(topics);
        watchdog.ping({ mayBeSlow: true });
      },
    };
    this.#deadline.stop();
    this.#openedAt = now();
    this.connection = connection;
    this.failure = undefined;
    this.#watchdog = watchdog;
    // A stream has no ping, and must be watched from its start.
    if (this.#heard) watchdog.alive(this.#heard.isAnswer);
    else watchdog.start();
    this.owner.opened(connection);
  }

  #lose(reason: Localizable): void {
    if (now() - this.#openedAt >= STEADY) this.#wait = FIRST_WAIT;
    // Spread, so that a plant's screens don't all come back at the same moment.
    let wait = this.#wait * (0.5 + Math.random() / 2);
    // The server's own wait holds after a connection. Attempts that fail still grow rarer.
    if (this.#serverWait) wait = Math.max(this.#serverWait, this.connection ? 0 : wait);
    this.#wait = Math.min(LONGEST_WAIT, this.#wait * 2);
    this.#hangUp(reason, now() + wait);
  }

  #hangUp(reason: Localizable | undefined, redialAt = Infinity): void {
    const watchdog = this.#watchdog;
    this.#watchdog = undefined;
    // First, so that a release which is waiting its turn still leaves.
    watchdog?.stop();
    this.connection = undefined;
    this.failure = reason;
    this.#heard = undefined;
    this.#openedAt = Infinity;
    this.#deadline.stop();
    this.#redial.start(redialAt);
    this.#attempt?.abort();
    this.owner.closed();
  }
}

/** Hides the secrets that a server may repeat in a reason, and shortens a long reason. */
function censored(reason: Localizable, credentials: Credentials): Localizable {
  const { token, password, username } = credentials;
  const censor = (text: string) =>
    [token, password, username]
      .reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '…') : rest), text)
      .slice(0, LONGEST_REASON);
  if (typeof reason === 'string') return censor(reason);
  const parameters: Record<string, string | number | Message> = { ...reason.parameters };
  for (const [name, value] of Object.entries(parameters)) {
    if (typeof value === 'string') parameters[name] = censor(value);
    else if (typeof value === 'object') parameters[name] = toMessage(censored(value, credentials));
  }
  return message(reason.id, parameters);
}

/** A protocol that throws where it has no right to has lost its link. */
function guarded(connection: Connection, link: Link): Connection {
  const guard = <A extends unknown[]>(method: ((...args: A) => void) | undefined) =>
    method &&
    ((...args: A) => {
      try {
        method(...args);
      } catch (error) {
        link.close(messageOfError(error));
      }
    });
  return {
    subscribe: guard(connection.subscribe?.bind(connection)),
    unsubscribe: guard(connection.unsubscribe?.bind(connection)),
    ping: guard(connection.ping?.bind(connection)),
    send: connection.send?.bind(connection),
    relaysCommands: connection.relaysCommands,
  };
}
