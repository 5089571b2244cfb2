import { operatorInput } from '../../core/operator-input.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { afterPress, watchInterruptions } from './interruptions.js';
import { watchTaps } from './taps.js';

/** What gestures need of their control. */
interface Gestured {
  readonly element: HTMLElement;
  /** Its tag's declaration now. */
  spec(): TagSpec | undefined;
  /** Whether one may begin. */
  isOpen(): boolean;
  interrupt(byBlur: boolean): void;
  onEnd(): void;
}

/** What an operator is in the middle of on one control. While there is any, that stays on its tag. */
export class Gestures {
  /** The tag's declaration when the first began. */
  began: TagSpec | undefined;
  readonly #names = new Set<string>();
  #endPress: (() => void) | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(readonly control: Gestured) {
    watchTaps(control.element);
    control.element.addEventListener('pointerdown', (event) => this.#pressed(event), true);
  }

  get underWay(): boolean {
    return this.#names.size > 0;
  }

  /** False if the tag itself has since gone, or been pointed at another device. */
  get onItsDevice(): boolean {
    const { route, orphaned } = this.control.spec() ?? {};
    return route === this.began?.route && orphaned === this.began?.orphaned;
  }

  /** Returns whether it may. */
  begin(name: string): boolean {
    const { control } = this;
    if (operatorInput.current()?.press?.isUnintended || !control.isOpen()) return false;
    if (!this.underWay) this.began = control.spec();
    this.#names.add(name);
    this.#stopWatching ??= watchInterruptions(control.element, (byBlur) =>
      control.interrupt(byBlur),
    );
    return true;
  }

  /** With no names, it ends all. */
  end(...names: string[]): void {
    for (const name of names.length ? names : this.#names) this.#names.delete(name);
    if (!this.underWay) {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
    }
    this.control.onEnd();
  }

  /** A press keeps its tag until the click that follows it. */
  #pressed(event: PointerEvent): void {
    this.#endPress?.();
    if (event.button !== 0 || !this.begin('press')) return;
    this.#endPress = afterPress(() => {
      this.#endPress = undefined;
      this.end('press');
    });
  }
}
