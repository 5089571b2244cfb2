import type { RouteStep } from './dispatch.js';
import type { PropertyWriter } from './property-writer.js';
import type { SceneEvent } from './event.js';
import type { CoreObject } from './core-object.js';
import type { Reading } from './reading.js';

/** The hooks of the inspector. They are all undefined while no inspector is open. */
export const probe: {
  /** Called before an event is delivered. */
  routed?(event: SceneEvent, steps: readonly RouteStep[]): void;
  /** Wraps the call in which a behavior receives an event, tests it or acts on it. */
  call?<T>(object: CoreObject, hook: string, event: SceneEvent, call: () => T): T;
  /** Called when a DOM listener of the page stops an event. */
  stopped?(event: SceneEvent, at: EventTarget | null): void;
  /**
   * The forced reading that chains show instead of a tag's reading. The store still holds the real
   * one.
   */
  forced?(store: object, tag: string): Reading | undefined;
  /**
   * Called with true before a step of a chain processes a forced reading, and with false
   * afterwards.
   */
  carrying?(begins: boolean): void;
  /** Whether a behavior must not send an event, because a forced reading caused it. */
  mutes?(object: CoreObject): boolean;
  /**
   * Whether a forced reading must not be written to a property, because the property does more than
   * display it.
   */
  withholds?(writer: PropertyWriter, reading: Reading): boolean;
  /** The reason why a command must not be sent now, if there is one. */
  refusal?(phase: string | undefined): string | undefined;
} = {};
