import type { Service } from '../core/host.js';
import type { PropsOf, Schema } from '../core/property.js';
import type { Quality, Value } from '../core/reading.js';
import { type Localizable } from '../i18n/message.js';
import type { Measurement } from './tags/tag-spec.js';

export interface Credentials {
  readonly username?: string;
  readonly password?: string;
  readonly token?: string;
}

export type CredentialsCallback = () => Credentials | undefined | Promise<Credentials | undefined>;

export const credentialsService: Service<CredentialsCallback | undefined> = { fallback: undefined };

/** What a protocol knows about a message, beside its payload. */
export interface MessageInfo {
  /** True for a stored message, which says nothing of whether its sender is alive. */
  readonly retained?: boolean;
  readonly quality?: Quality;
  /** Why it is bad. */
  readonly reason?: string;
  /** When it was measured, in milliseconds since 1970. */
  readonly time?: number;
  /** True if a payload that is text is the value itself, and no JSON or number. */
  readonly typed?: boolean;
  /** @internal True if `time` is that of the last change, which may be long ago for a current value. */
  readonly isSnapshot?: boolean;
  /** @internal For a value that is repeated: when it first came. */
  readonly arrived?: number;
  /** @internal If a later sample came with it: by how many milliseconds it is older than the newest. */
  readonly earlierBy?: number | undefined;
  /** @internal The unit and range that the device gives. */
  readonly measurement?: Measurement | undefined;
}

/** One attempt to connect, as a protocol sees it. Once it has ended, its methods do nothing. */
export interface Link<P = object> {
  /** The source's attributes. */
  readonly props: Readonly<P & { url?: string; linkTimeout?: number }>;
  readonly credentials: Credentials;
  /** The same for every attempt of this source, and for no other source anywhere. */
  readonly id: string;
  /** Aborts when the attempt ends, for whatever reason. Close the socket then. */
  readonly signal: AbortSignal;
  /** Hands over a message: text or bytes as they came, or a value that is already parsed. */
  receive(topic: string, payload: unknown, info?: MessageInfo): void;
  /** Says that the other end has just proved to be there, as by answering `ping`. */
  alive(): void;
  /** @internal Says that data has come from a server that has not been seen to answer pings. */
  heard(): void;
  /** Says that a message was lost, so that any value may be out of date. */
  missed(reason: Localizable): void;
  /** Says that the server refuses something: a topic, or with none named, something else. */
  refuse(reason: Localizable, topic?: string): void;
  /** @internal Sets the wait before each later attempt, as a server may ask. With `Infinity` there is none. */
  retryAfter(milliseconds: number): void;
  /** @internal Says that messages may come that take long to load, during which the link looks silent. */
  expectLargeMessages(): void;
  /** @internal Calls back once all that the server has sent so far has arrived. */
  afterAnswer(then: () => void): void;
  /** Ends the attempt. Another follows, after a wait. */
  close(reason: Localizable): void;
}

/** A command on its way out. */
export interface Command {
  readonly topic: string;
  /** What the device should get: scaled, or a state's code. */
  readonly value: Value;
  /** That in the tag's form: plain, or filled into its template. */
  readonly payload: string;
  /** Which of the two `payload` is. */
  readonly format: 'text' | 'json';
  /** With `write-expiry`, or `$id` in its template: what tells it from every other command. */
  readonly id?: string;
  /** With `write-expiry`: when it is too late, in milliseconds since 1970. */
  readonly expires?: number;
}

/** What an open connection can do. */
export interface Connection {
  /** Called with the topics of all tags once it is open, and later with those that are new. */
  subscribe?(topics: string[]): void;
  unsubscribe?(topics: string[]): void;
  /** Sends it now, and never again. To throw or reject says that no device can have got it. */
  send?(command: Command): void | Promise<void>;
  /** Asks the other end for an answer, upon which the protocol calls `link.alive()`. */
  ping?(): void;
  /** @internal True if the server passes commands on to other screens, with nothing to mark them as such. */
  readonly relaysCommands?: boolean | undefined;
}

/** A way to reach a plant. Retries, staleness, payloads and the life of a command are done for it. */
export interface Protocol<S extends Schema = Schema> {
  /** Attributes of its own. */
  readonly properties?: S;
  /** Resolves once it is connected. If it throws, the message is shown as the cause. */
  connect(link: Link<PropsOf<S>>): Connection | Promise<Connection>;
}
