import { now, Timer } from '../../core/clock.js';
import type { MomentaryPhase, TrackedCommand } from '../../data/commands/tracked-command.js';

/** What a jog needs from its button. */
interface JogButton {
  send(isOn: boolean, phase: MomentaryPhase): TrackedCommand | undefined;
  /** Ends a press that has lasted too long. */
  expire(): void;
  /** Ends the press if the button is still held, and shows the refusal. */
  refused(command: TrackedCommand, isHeld: boolean): void;
}

/** The commands of a momentary button: true, repeated if there is a keepalive, and then false exactly once. */
export class Jog {
  #hold: { readonly endsAt: number; readonly keepalive: number } | undefined;
  readonly #timer = new Timer(() => this.#send('keepalive'));

  constructor(readonly button: JogButton) {}

  start(maxHold: number, keepalive = Infinity): void {
    this.#hold = { endsAt: now() + maxHold, keepalive };
    this.#send('press');
  }

  release(): void {
    this.#hold = undefined;
    this.#timer.stop();
    this.button.send(false, 'release');
  }

  #send(phase: MomentaryPhase): void {
    const hold = this.#hold!;
    if (now() >= hold.endsAt) return this.button.expire();
    this.#timer.start(Math.min(hold.endsAt, now() + hold.keepalive));
    const command = this.button.send(true, phase);
    void command?.outcome.then(({ status }) => {
      const isHeld = this.#hold === hold;
      // If the press continued, the machine would start again by itself when the link returned.
      if (status === 'refused' && (isHeld || phase === 'press'))
        this.button.refused(command, isHeld);
    });
  }
}
