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

/** What a protocol knows about a message, besides its payload. */
export interface MessageInfo {
  /** True for a message that the server had stored. Such a message does not show that its sender is alive. */
  readonly retained?: boolean;
  readonly quality?: Quality;
  /** Why the quality is bad. */
  readonly reason?: string;
  /** When the value was measured, in milliseconds since 1970. */
  readonly time?: number;
  /** True if a text payload is the value itself, and must not be parsed as JSON or a number. */
  readonly typed?: boolean;
  /** @internal True if `time` is that of the last change, which may be long ago for a current value. */
  readonly isSnapshot?: boolean;
  /** @internal For a value that is delivered again: when the value first arrived. */
  readonly arrived?: number;
  /** @internal If the message has a later sample: by how many milliseconds this sample is older than the newest. */
  readonly earlierBy?: number | undefined;
  /** @internal The unit and range that the device gives. */
  readonly measurement?: Measurement | undefined;
}

/** One attempt to connect, as seen by a protocol. Once the attempt has ended, these methods do nothing. */
export interface Link<P = object> {
  /** The source's attributes. */
  readonly props: Readonly<P & { url?: string; linkTimeout?: number }>;
  readonly credentials: Credentials;
  /** An id that is the same for every attempt of this source, and unique among all sources and screens. */
  readonly id: string;
  /** Aborts when the attempt ends, for whatever reason. Close the socket then. */
  readonly signal: AbortSignal;
  /** Delivers a message: text or bytes as they arrived, or a value that is already parsed. */
  receive(topic: string, payload: unknown, info?: MessageInfo): void;
  /** Reports that the server has just responded, as by answering `ping`. */
  alive(): void;
  /** @internal Reports data from a server that has not been seen to answer pings. */
  dataReceived(): void;
  /** Reports that a message was lost, so that any value may be out of date. */
  missed(reason: Localizable): void;
  /** Reports that the server has refused a topic or, with none named, something else. */
  refuse(reason: Localizable, topic?: string): void;
  /**
   * @internal Sets the delay before each later attempt, as a server may ask. With `Infinity` there is no
   * further attempt.
   */
  retryAfter(milliseconds: number): void;
  /** @internal Announces messages that may take long to load, during which the link looks silent. */
  expectLargeMessages(): void;
  /** @internal Calls back once all that the server has sent so far has arrived. */
  afterNextPingReply(callback: () => void): void;
  /** Ends the attempt. Another attempt follows after a delay. */
  close(reason: Localizable): void;
}

/** A command to send. */
export interface Command {
  readonly topic: string;
  /** What the device should get: scaled, or a state's code. */
  readonly value: Value;
  /** The value in the tag's format: plain, or filled into its template. */
  readonly payload: string;
  /** The format of `payload`. */
  readonly format: 'text' | 'json';
  /** A unique id, if the tag has `write-expiry`, or `$id` in its template. */
  readonly id?: string;
  /** With `write-expiry`: when the command expires, in milliseconds since 1970. */
  readonly expires?: number;
}

/** What an open connection can do. */
export interface Connection {
  /** Called with the topics of all tags once the connection is open, and later with new topics. */
  subscribe?(topics: string[]): void;
  unsubscribe?(topics: string[]): void;
  /** Sends a command now, and never again. Throw or reject only if no device can have received it. */
  send?(command: Command): void | Promise<void>;
  /** Asks the server for an answer. When the answer arrives, the protocol calls `link.alive()`. */
  ping?(): void;
  /** @internal True if the server passes commands on to other screens, with nothing to mark them as such. */
  readonly relaysCommands?: boolean | undefined;
}

/** A way to reach a plant. The library handles retries, staleness, payloads and the tracking of commands. */
export interface Protocol<S extends Schema = Schema> {
  /** Extra attributes of the source. */
  readonly properties?: S;
  /** Resolves once connected. If this method throws, the error's message is shown as the cause. */
  connect(link: Link<PropsOf<S>>): Connection | Promise<Connection>;
}
