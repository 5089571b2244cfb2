import { type Cancel, now } from '../../core/clock.js';
import { EasedMoves, easingOf } from '../../core/easing.js';
import { startUpdates, stopUpdates } from '../../core/loop.js';
import { watchPresence } from '../../core/ancestors.js';
import type { Instrument } from './instrument.js';

const canBeSeenMoving = (instrument: Instrument) => !!instrument.scene?.motion && instrument.shown;

/** Eases an instrument's pointer towards each new place on its scale. */
export class PointerAnimation {
  /** Where the pointer is drawn now, from 0 to 1. */
  fraction: number | null = null;
  #goal: number | null = null;
  readonly #moves = new EasedMoves<number>();

  constructor(readonly instrument: Instrument) {}

  /** With `jump`, or from no value, the pointer is there at once: easing would show values that were never measured. */
  moveTo(goal: number | null, jump: boolean): void {
    const from = this.#goal;
    this.#goal = goal;
    if (jump || from === null || goal === null || !this.#eases) this.stop();
    else if (goal !== from) {
      if (!this.#moves.list.length) startUpdates(this.#update);
      this.#moves.add(from, goal);
    }
  }

  /** Puts the pointer at its goal. */
  stop(): void {
    this.fraction = this.#goal;
    if (!this.#moves.list.length) return;
    this.#moves.clear();
    stopUpdates(this.#update);
    this.instrument.scene?.valueChanged(this.instrument);
  }

  get #eases(): boolean {
    return this.instrument.props.ease > 0 && canBeSeenMoving(this.instrument);
  }

  readonly #update = (seconds: number): void => {
    const { instrument } = this;
    if (this.#eases) this.#moves.advance((1000 * seconds) / instrument.props.ease);
    else this.#moves.clear();
    const turn = instrument.definition.circular ? 1 : undefined;
    this.fraction = this.#moves.position(this.#goal!, easingOf('ease-out'), turn);
    if (!this.#moves.list.length) stopUpdates(this.#update);
    instrument.scene?.valueChanged(instrument);
  };
}

/** Repaints an instrument in every frame, for as long as its definition asks for that and it can be seen. */
export class EndlessAnimation {
  seconds: number | undefined;
  #unwatch: Cancel | undefined;

  constructor(readonly instrument: Instrument) {}

  /** Starts or stops, after a change of the condition, the properties or the scene. */
  refresh(): void {
    const { instrument } = this;
    this.#unwatch?.();
    const wanted = instrument.definition.animates!(instrument.props, instrument.condition);
    if (wanted) this.#unwatch = watchPresence(instrument, () => this.#follow());
    if (wanted) this.#follow();
    else this.stop();
  }

  stop(): void {
    this.#unwatch?.();
    this.#pause();
  }

  #follow(): void {
    if (canBeSeenMoving(this.instrument)) startUpdates(this.#update, true);
    else this.#pause();
  }

  #pause(): void {
    stopUpdates(this.#update);
    if (this.seconds === undefined) return;
    this.seconds = undefined;
    this.instrument.repaintValue();
  }

  readonly #update = (): void => {
    this.seconds = (now() % 6e4) / 1000;
    this.instrument.repaintValue();
  };
}
