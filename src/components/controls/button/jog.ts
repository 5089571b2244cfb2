import { now, Timer } from '../../../core/clock.js';
import type { MomentaryPhase, TrackedCommand } from '../../../data/commands/tracked-command.js';

/** What a jog needs of its button. */
interface JogButton {
  send(on: boolean, phase: MomentaryPhase): TrackedCommand | undefined;
  /** Ends the press, as it has lasted too long. */
  expire(): void;
  /** Ends the press if it is still `held`, and shows why it has had no effect. */
  refused(command: TrackedCommand, held: boolean): void;
}

/** The commands of a momentary button: true, perhaps again and again, and then false exactly once. */
export class Jog {
  #hold: { readonly ends: number; readonly keepalive: number } | undefined;
  readonly #timer = new Timer(() => this.#send('keepalive'));

  constructor(readonly button: JogButton) {}

  start(maxHold: number, keepalive = Infinity): void {
    this.#hold = { ends: now() + maxHold, keepalive };
    this.#send('press');
  }

  release(): void {
    this.#hold = undefined;
    this.#timer.stop();
    this.button.send(false, 'release');
  }

  #send(phase: MomentaryPhase): void {
    const hold = this.#hold!;
    if (now() >= hold.ends) return this.button.expire();
    this.#timer.start(Math.min(hold.ends, now() + hold.keepalive));
    const command = this.button.send(true, phase);
    void command?.outcome.then(({ status }) => {
      const held = this.#hold === hold;
      // Were it to go on, the machine would start again by itself when the link is back.
      if (status === 'refused' && (held || phase === 'press')) this.button.refused(command, held);
    });
  }
}
