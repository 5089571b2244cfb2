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
import { type LinkHealth, LARGE_MESSAGE_TIMEOUT, Watchdog } from './watchdog.js';

const FIRST_RETRY_DELAY = 500;
const MAX_RETRY_DELAY = 10_000;
/** The delay is at least this long, even if a server asks for less. */
const MIN_RETRY_DELAY = 100;
const MAX_REASON_LENGTH = 200;
const CONNECT_TIMEOUT = 10_000;
const CREDENTIALS_TIMEOUT = 60_000;
/** A connection that lasts this long counts as working, and the retry delay is reset. */
const STABLE_AFTER = 10_000;
/** For this long after a connection timed out, later connections get a longer timeout. */
const LONGER_TIMEOUT_PERIOD = 600_000;

/** The source that a connection belongs to, and reports to. */
export interface ConnectionOwner extends Pick<Link, 'receive' | 'missed' | 'refuse'> {
  readonly protocol: Protocol;
  readonly props: { readonly url?: string; readonly linkTimeout: number };
  readonly credentials: CredentialsCallback | undefined;
  opened(connection: Connection): void;
  closed(): void;
  healthChanged(): void;
}

/** Keeps one connection open. The class connects, runs a watchdog, and reconnects with backoff after a failure. */
export class ReconnectingConnection {
  connection: Connection | undefined;
  /** Why the last attempt ended. */
  failure: Localizable | undefined;
  // When a client reconnects with the same id, a broker drops the old session, and any data that TCP still holds
  // for it.
  readonly id = `cgi${randomId()}`;
  #attempt: AbortController | undefined;
  #watchdog: Watchdog | undefined;
  /** What to report if the present step of an attempt takes too long. */
  #timeoutReason = '';
  /** Set if the server sent something while this attempt was still connecting. `isAnswer` means a reply to a ping. */
  #earlyResponse: { isAnswer: boolean } | undefined;
  /** When a connection last timed out, and how long the watchdog had waited. */
  #lastTimeout = { at: -Infinity, waited: 0 };
  #openedAt = Infinity;
  #retryDelay = FIRST_RETRY_DELAY;
  /** The retry delay that the server has asked for. */
  #serverRetryDelay: number | undefined;
  #shouldConnect = false;
  /** The credentials of the latest attempt. */
  #credentials: Credentials | undefined;
  #isAboutToLogIn = false;
  /** Sequence numbers of the calls of `reconnectIfLoginChanged`. */
  #latestLoginCheck = 0;
  #finishedLoginCheck = 0;
  readonly #retryTimer = new Timer(() => void this.#connect());
  readonly #deadline = new Timer(() => this.#fail(this.#timeoutReason));

  constructor(readonly owner: ConnectionOwner) {}

  /** Closes the present connection and, with `shouldConnect`, opens a new one at once. */
  restart(shouldConnect: boolean, credentials?: Credentials): void {
    this.#shouldConnect = shouldConnect;
    this.#retryDelay = FIRST_RETRY_DELAY;
    this.#serverRetryDelay = undefined;
    this.#credentials = undefined;
    this.#disconnect(undefined);
    if (shouldConnect) void this.#connect(credentials);
  }

  /**
   * Reconnects if the credentials callback now gives another login. A framework may set an equal callback
   * at each render.
   */
  async reconnectIfLoginChanged(): Promise<void> {
    // An attempt that has not yet asked for credentials will use the new callback.
    if (!this.#shouldConnect || this.#isAboutToLogIn) return;
    this.#latestLoginCheck++;
    const loginCheck = this.#latestLoginCheck;
    // Waits for the rest of a render, which may set the callback again.
    await Promise.resolve();
    if (loginCheck !== this.#latestLoginCheck) return;
    const credentials = await askForCredentials(this.owner.credentials);
    // A slow callback must not undo the result of a later callback.
    if (loginCheck < this.#finishedLoginCheck) return;
    this.#finishedLoginCheck = loginCheck;
    if (credentials && this.#shouldConnect && !isSameLogin(credentials, this.#credentials))
      this.restart(true, credentials);
  }

  get health(): LinkHealth {
    return this.#watchdog?.health ?? 'answering';
  }

  /** Calls back once the link has answered a ping, or with the reason why it has not in time. */
  checkLink(callback: (failure?: string) => void): void {
    if (this.#watchdog) this.#watchdog.checkLink(callback);
    else callback('The source is offline.');
  }

  /** Calls back once all that has been sent so far has arrived, unless the link is lost first. */
  afterNextPingReply(callback: () => void): void {
    this.#watchdog?.afterNextPingReply(callback);
  }

  /** Ends the wait of every command that is waiting for a ping. Returns whether any was waiting. */
  endWaits(failure: string): boolean {
    return this.#watchdog?.endWaits(failure) ?? false;
  }

  async #connect(knownCredentials?: Credentials): Promise<void> {
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    this.#deadline.start(now() + CREDENTIALS_TIMEOUT);
    this.#timeoutReason = 'The credentials callback did not answer.';
    const credentials = knownCredentials ?? (await this.#askForLogin(signal));
    if (signal.aborted) return;
    this.#credentials = credentials;
    if (!credentials) return this.#fail('The credentials callback failed.');
    const link = this.#createLink(signal, credentials);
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
    // Waits for the rest of a change, or of the script that made the source and may still set its credentials.
    this.#isAboutToLogIn = true;
    await Promise.resolve();
    this.#isAboutToLogIn = false;
    return signal.aborted ? undefined : askForCredentials(this.owner.credentials);
  }

  #createLink(signal: AbortSignal, credentials: Credentials): Link {
    const { owner } = this;
    const redact = (reason: Localizable) => redacted(reason, credentials);
    return {
      props: owner.props,
      credentials,
      id: this.id,
      signal,
      receive: (topic, payload, info) => signal.aborted || owner.receive(topic, payload, info),
      alive: () => signal.aborted || this.#onResponse(true),
      dataReceived: () => signal.aborted || this.#onResponse(false),
      missed: (reason) => signal.aborted || owner.missed(redact(reason)),
      refuse: (reason, topic) => signal.aborted || owner.refuse(redact(reason), topic),
      retryAfter: (delay) => {
        if (!signal.aborted) this.#serverRetryDelay = Math.max(MIN_RETRY_DELAY, delay);
      },
      expectLargeMessages: () => signal.aborted || this.#watchdog?.expectLargeMessages(),
      afterNextPingReply: (callback) => signal.aborted || this.afterNextPingReply(callback),
      close: (reason) => signal.aborted || this.#fail(redact(reason)),
    };
  }

  #onResponse(isAnswer: boolean): void {
    if (this.#watchdog) this.#watchdog.recordResponse(isAnswer);
    else this.#earlyResponse = { isAnswer };
  }

  #open(protocolConnection: Connection, link: Link): void {
    const guardedConnection = guarded(protocolConnection, link);
    // The timeout may have been caused by a large message, which would never get through with the same timeout.
    const hasTimedOutRecently = now() - this.#lastTimeout.at < LONGER_TIMEOUT_PERIOD;
    const watchdog = new Watchdog({
      timeout: this.owner.props.linkTimeout,
      minimumTimeout: hasTimedOutRecently
        ? Math.min(LARGE_MESSAGE_TIMEOUT, 2 * this.#lastTimeout.waited)
        : 0,
      ping: guardedConnection.ping?.bind(guardedConnection),
      onHealth: () => this.owner.healthChanged(),
      onDead: (waited) => {
        this.#lastTimeout = { at: now(), waited };
        link.close('The server has stopped answering.');
      },
    });
    const connection: Connection = {
      ...guardedConnection,
      subscribe(topics) {
        guardedConnection.subscribe?.(topics);
        watchdog.ping({ mayBeSlow: true });
      },
    };
    this.#deadline.stop();
    this.#openedAt = now();
    this.connection = connection;
    this.failure = undefined;
    this.#watchdog = watchdog;
    // An event stream has no ping, so its watchdog starts with its first data.
    if (this.#earlyResponse) watchdog.recordResponse(this.#earlyResponse.isAnswer);
    else watchdog.start();
    this.owner.opened(connection);
  }

  #fail(reason: Localizable): void {
    if (now() - this.#openedAt >= STABLE_AFTER) this.#retryDelay = FIRST_RETRY_DELAY;
    // Random jitter keeps a plant's screens from all reconnecting at the same moment.
    let delay = this.#retryDelay * (0.5 + Math.random() / 2);
    // The server's delay applies after a working connection. Failed attempts still back off.
    if (this.#serverRetryDelay)
      delay = Math.max(this.#serverRetryDelay, this.connection ? 0 : delay);
    this.#retryDelay = Math.min(MAX_RETRY_DELAY, this.#retryDelay * 2);
    this.#disconnect(reason, now() + delay);
  }

  #disconnect(reason: Localizable | undefined, retryAt = Infinity): void {
    const watchdog = this.#watchdog;
    this.#watchdog = undefined;
    // The watchdog stops first, so that a waiting release is still sent on this connection.
    watchdog?.stop();
    this.connection = undefined;
    this.failure = reason;
    this.#earlyResponse = undefined;
    this.#openedAt = Infinity;
    this.#deadline.stop();
    this.#retryTimer.start(retryAt);
    this.#attempt?.abort();
    this.owner.closed();
  }
}

/** Hides the secrets that a server may repeat in a reason, and shortens a long reason. */
function redacted(reason: Localizable, credentials: Credentials): Localizable {
  const { token, password, username } = credentials;
  const redact = (text: string) =>
    [token, password, username]
      .reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '…') : rest), text)
      .slice(0, MAX_REASON_LENGTH);
  if (typeof reason === 'string') return redact(reason);
  const parameters: Record<string, string | number | Message> = { ...reason.parameters };
  for (const [name, value] of Object.entries(parameters)) {
    if (typeof value === 'string') parameters[name] = redact(value);
    else if (typeof value === 'object') parameters[name] = toMessage(redacted(value, credentials));
  }
  return message(reason.id, parameters);
}

/** Wraps a connection so that an unexpected exception from the protocol closes the link. */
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

const isSameLogin = (a: Credentials, b: Credentials | undefined): boolean =>
  !!b && a.username === b.username && a.password === b.password && a.token === b.token;

/** Returns nothing if the callback fails. Its error is not shown, since the error may hold a secret. */
async function askForCredentials(
  callback: CredentialsCallback | undefined,
): Promise<Credentials | undefined> {
  try {
    return { ...(await callback?.()) };
  } catch {
    return undefined;
  }
}
