import { type Cancel, now } from '../../core/clock.js';
import { EasedMoves, easingOf } from '../../core/easing.js';
import { startUpdates, stopUpdates } from '../../core/loop.js';
import { watchPresence } from '../../core/ancestors.js';
import type { Instrument } from './instrument.js';

const canBeSeenMoving = (instrument: Instrument) => !!instrument.scene?.motion && instrument.shown;

/** Eases an instrument's pointer towards each new position on the scale. */
export class PointerAnimation {
  /** Where the pointer is drawn now, from 0 to 1. */
  fraction: number | null = null;
  #goal: number | null = null;
  /** Present while the pointer is easing. */
  #easing: { moves: EasedMoves<number>; update: (seconds: number) => void } | undefined;

  constructor(readonly instrument: Instrument) {}

  /**
   * With `jump`, or after a missing value, the pointer moves at once. Easing would show values that
   * were never measured.
   */
  moveTo(goal: number | null, jump: boolean): void {
    const from = this.#goal;
    this.#goal = goal;
    if (jump || from === null || goal === null || !this.#shouldEase) this.stop();
    else if (goal !== from) this.#startEasing().add(from, goal);
  }

  /** Puts the pointer at its goal. */
  stop(): void {
    this.fraction = this.#goal;
    if (!this.#easing) return;
    stopUpdates(this.#easing.update);
    this.#easing = undefined;
    this.instrument.scene?.valueChanged(this.instrument);
  }

  get #shouldEase(): boolean {
    return this.instrument.props.ease > 0 && canBeSeenMoving(this.instrument);
  }

  #startEasing(): EasedMoves<number> {
    if (!this.#easing) {
      const moves = new EasedMoves<number>();
      this.#easing = { moves, update: (seconds) => this.#advance(moves, seconds) };
      startUpdates(this.#easing.update);
    }
    return this.#easing.moves;
  }

  #advance(moves: EasedMoves<number>, seconds: number): void {
    const { instrument } = this;
    if (this.#shouldEase) moves.advance((1000 * seconds) / instrument.props.ease);
    if (!this.#shouldEase || !moves.list.length) return this.stop();
    const turn = instrument.definition.circular ? 1 : undefined;
    this.fraction = moves.position(this.#goal!, easingOf('ease-out'), turn);
    instrument.scene?.valueChanged(instrument);
  }
}

/**
 * Repaints an instrument in every frame, while `animates` of its definition returns true and the
 * instrument is visible.
 */
export class EndlessAnimation {
  seconds: number | undefined;
  #unwatch: Cancel | undefined;

  constructor(readonly instrument: Instrument) {}

  /** Starts or stops, after a change of the condition, the properties or the scene. */
  refresh(): void {
    const { instrument } = this;
    this.#unwatch?.();
    const animates = instrument.definition.animates!(instrument.props, instrument.condition);
    if (!animates) return this.stop();
    this.#unwatch = watchPresence(instrument, () => this.#updateRunning());
    this.#updateRunning();
  }

  stop(): void {
    this.#unwatch?.();
    this.#pause();
  }

  #updateRunning(): void {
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
