import { now } from '../../core/clock.js';

/** By then, on a link that answers, an echo has come or the broker has dropped the command. */
const LONGEST_ECHO = 5000;

/** Picks out our own commands when a broker hands them back, which MQTT 3.1.1 gives no sign of. */
export class Echoes {
  #expected: { topic: string; payload: Uint8Array; sentAt: number }[] = [];

  expect(topic: string, payload: Uint8Array): void {
    this.#expected.push({ topic, payload, sentAt: now() });
  }

  /** Whether a message is one. Each command comes back only once. */
  take(topic: string, payload: Uint8Array): boolean {
    const index = this.#expected.findIndex(
      (sent) =>
        sent.topic === topic &&
        sent.payload.length === payload.length &&
        sent.payload.every((byte, i) => byte === payload[i]),
    );
    if (index >= 0) this.#expected.splice(index, 1);
    return index >= 0;
  }

  /** Called when the broker has answered. */
  forgetOld(): void {
    this.#expected = this.#expected.filter(({ sentAt }) => now() - sentAt < LONGEST_ECHO);
  }
}
