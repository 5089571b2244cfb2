import type { Step } from './dispatch.js';
import type { Drive } from './drive.js';
import type { SceneEvent } from './event.js';
import type { Part } from './part.js';
import type { Reading } from './reading.js';

/** The points at which an inspector listens in. While none is open, all are empty. */
export const probe: {
  /** An event is setting out. */
  routed?(event: SceneEvent, steps: readonly Step[]): void;
  /** Makes the call by which a behavior hears an event, tests it or acts on it. */
  call?<T>(part: Part, hook: string, event: SceneEvent, call: () => T): T;
  /** A listener of the page has stopped an event. */
  stopped?(event: SceneEvent, at: EventTarget | null): void;
  /** What chains show in place of a tag's reading. The store itself keeps the truth. */
  forced?(store: object, tag: string): Reading | undefined;
  /** Told with true before a step of a chain takes a forced reading, and with false after. */
  carrying?(begins: boolean): void;
  /** Whether a behavior must send no event, because a forced reading is its cause. */
  mutes?(part: Part): boolean;
  /** Whether a forced reading must be kept from a property, because that is no display. */
  withholds?(drive: Drive, reading: Reading): boolean;
  /** Why a command must not leave now. */
  refusal?(phase: string | undefined): string | undefined;
} = {};
