import type { Cancel } from '../../core/clock.js';
import { commandFor } from './encode.js';
import { ReceivedMessage } from './message.js';
import type { Settings } from './settings.js';

/** Knows the topics that a page's tags write to, where other screens with the same tags write too. */
export class CommandTopics {
  readonly #writers = new Map<string, Set<Settings>>();

  add(topic: string, settings: Settings): Cancel {
    const writers = this.#writers.get(topic) ?? new Set();
    this.#writers.set(topic, writers.add(settings));
    return () => {
      if (writers.delete(settings) && !writers.size) this.#writers.delete(topic);
    };
  }

  /** Whether a message has the form of a command to its topic. A report with other fields is the device's. */
  mayCarry(topic: string, message: ReceivedMessage): boolean {
    const writers = this.#writers.get(topic);
    if (!writers) return false;
    return [...writers].some(
      (settings) =>
        new ReceivedMessage(commandFor('', topic, 0, settings).payload).shape === message.shape,
    );
  }
}
