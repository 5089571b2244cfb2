/** The page or the thread hung, or died. */
export class Halt extends Error {}

/** Runs tasks in a page or a thread from outside it, and replaces one that hangs or dies. */
export class Watchdog {
  #subject;

  /** `start` gives `{ run(task, input), stop(), wornOut }`. */
  constructor(start, patience) {
    this.start = start;
    this.patience = patience;
  }

  async run(task, input) {
    if (this.#subject?.wornOut) await this.stop();
    const subject = (this.#subject ??= await this.start());
    let timer;
    const hang = new Promise((_, reject) => {
      const halt = () => reject(new Halt(`it hangs: no answer in ${this.patience / 1000} s`));
      timer = setTimeout(halt, this.patience);
    });
    try {
      const began = performance.now();
      const result = await Promise.race([subject.run(task, input), hang]);
      return { result, milliseconds: performance.now() - began };
    } catch (error) {
      if (error instanceof Halt) await this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async stop() {
    await this.#subject?.stop();
    this.#subject = undefined;
  }
}
