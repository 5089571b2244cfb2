/** Moves in leaps. What falls due during one runs at its end, once, as in a tab that was held up. */
export class LeapingClock {
  #time = 0;
  #appointments = new Set();

  get pending() {
    return this.#appointments.size;
  }

  now() {
    return this.#time;
  }

  after(milliseconds, callback) {
    const appointment = { due: this.#time + milliseconds, callback };
    this.#appointments.add(appointment);
    return () => this.#appointments.delete(appointment);
  }

  nextFrame(callback) {
    return this.after(1, callback);
  }

  leap(milliseconds) {
    this.#time += milliseconds;
    const passed = [...this.#appointments].filter(({ due }) => due <= this.#time);
    for (const appointment of passed.sort((a, b) => a.due - b.due))
      if (this.#appointments.delete(appointment)) appointment.callback();
  }
}
