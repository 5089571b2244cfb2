import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { watchPresence } from '../../core/presence.js';

/** Moves a symbol while that is wanted and can be seen. It gives the seconds to go by. */
export class Motion extends Behavior.with({ name: 'Motion', role: 'control' }) {
  #wanted = false;
  #unwatch: Cancel | undefined;

  constructor(readonly move: (seconds: number) => void) {
    super();
  }

  want(wanted: boolean): void {
    this.#wanted = wanted;
    if (wanted && this.live && this.node.scene?.motion && this.node.shown)
      this.startFrames({ endless: true });
    else this.stopFrames();
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    this.dispose();
    this.#unwatch = watchPresence(this.node, () => this.want(this.#wanted));
    this.want(this.#wanted);
  }

  override update(): void {
    this.move((now() % 6e4) / 1000);
  }

  override dispose(): void {
    this.#unwatch?.();
  }
}
