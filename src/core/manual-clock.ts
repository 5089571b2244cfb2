import { type Cancel, type Clock, FRAME_MILLISECONDS } from './clock.js';

interface Appointment {
  readonly due: number;
  readonly callback: () => void;
}

/** A clock that stands still until `advance` is called. Give it to `setClock`. */
export class ManualClock implements Clock {
  #time = 0;
  readonly #appointments = new Set<Appointment>();

  /** How many timers and frames are waiting. An idle page has none. */
  get pending(): number {
    return this.#appointments.size;
  }

  now(): number {
    return this.#time;
  }

  after(milliseconds: number, callback: () => void): Cancel {
    const appointment = { due: this.#time + milliseconds, callback };
    this.#appointments.add(appointment);
    return () => this.#appointments.delete(appointment);
  }

  nextFrame(callback: () => void): Cancel {
    return this.after(FRAME_MILLISECONDS, callback);
  }

  /** Moves time forward, and runs each timer and frame at the time when it is due. */
  advance(milliseconds: number): void {
    const end = this.#time + milliseconds;
    for (let next = this.#firstDueBy(end); next; next = this.#firstDueBy(end)) {
      this.#appointments.delete(next);
      this.#time = next.due;
      next.callback();
    }
    this.#time = end;
  }

  #firstDueBy(end: number): Appointment | undefined {
    let first: Appointment | undefined;
    for (const appointment of this.#appointments) {
      if (first ? appointment.due < first.due : appointment.due <= end) first = appointment;
    }
    return first;
  }
}
