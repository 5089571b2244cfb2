import type { SceneNode } from '../../core/node.js';
import { NodeBinding } from '../binding/node-binding.js';
import { dress } from '../styles.js';
import { STAGE_STYLES } from './stage-styles.js';
import { Stage } from './stage.js';

// In a scene it is painted on that one's canvas, and has a box only to be found by.
const STYLES = `${STAGE_STYLES}
:host(:state(in-scene)) { position: absolute; inset: 0 }`;

/** A node that fills a box. */
export interface Boxed extends SceneNode {
  /** In a scene, or where CSS gives none. */
  readonly naturalSize: {
    readonly width: number;
    readonly height: number;
    readonly rigid?: boolean;
  };
}

/** Puts a node on a page: on a canvas of its own, unless it is in a scene. */
export class StageBinding<N extends Boxed> extends NodeBinding<N> {
  readonly #shadow = this.element.attachShadow({ mode: 'open' });
  readonly #slot = this.#shadow.appendChild(document.createElement('slot'));
  readonly #states = this.element.attachInternals().states;
  #stage: Stage | undefined;

  /** Gives the element these CSS states, and follows a new natural size. */
  reflect(states: readonly string[]): void {
    setStates(this.#states, this.parent ? ['in-scene', ...states] : states);
    if (this.#stage) this.#style();
  }

  protected override fit(): void {
    if (!this.connected || this.parent) this.#closeStage();
    else if (this.#stage) this.#stage.surface.suspect();
    else this.#openStage();
    this.#style();
    super.fit();
  }

  #openStage(): void {
    const [canvas, shelf] = [document.createElement('canvas'), document.createElement('div')];
    this.#slot.before(canvas, shelf);
    this.#stage = new Stage(this.node, { host: this.element, canvas, shelf });
  }

  #closeStage(): void {
    if (!this.#stage) return;
    this.#stage.dispose();
    this.#stage = undefined;
    while (this.#slot.previousSibling) this.#slot.previousSibling.remove();
  }

  #style(): void {
    const { width, height, rigid } = this.node.naturalSize;
    const fixed = rigid ? `:host { height: ${height}px; aspect-ratio: auto !important }` : '';
    if (this.#stage) this.#stage.setStyles(STYLES + fixed, width, height);
    else dress(this.#shadow, STYLES);
  }
}

export function setStates(held: CustomStateSet, states: readonly string[]): void {
  for (const state of [...held]) if (!states.includes(state)) held.delete(state);
  for (const state of states) held.add(state);
}
