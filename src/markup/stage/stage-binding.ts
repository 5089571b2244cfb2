import type { SceneNode } from '../../core/node.js';
import { NodeBinding } from '../binding/node-binding.js';
import { keepOutOfLayout } from '../layout-styles.js';
import { adoptStyles } from '../styles.js';
import { STAGE_STYLES } from './stage-styles.js';
import { Stage } from './stage.js';

/** A node that fills a box. */
export interface Boxed extends SceneNode {
  /** In a scene, or where CSS gives none. */
  readonly naturalSize: {
    readonly width: number;
    readonly height: number;
    readonly rigid?: boolean;
  };
}

/** Puts a node on a page: on a canvas of its own, unless it is in a scene. There it needs no shadow root. */
export class StageBinding<N extends Boxed> extends NodeBinding<N> {
  readonly #states = this.element.attachInternals().states;
  #stage: Stage | undefined;

  /** Gives the element these CSS states, and follows a new natural size. */
  reflect(states: readonly string[]): void {
    setStates(this.#states, this.parent ? ['in-scene', ...states] : states);
    this.#style();
  }

  protected override syncObject(): void {
    if (!this.connected || this.parent) this.#closeStage();
    else if (this.#stage) this.#stage.surface.requestCheck();
    else this.#openStage();
    if (this.parent) keepOutOfLayout(this.element);
    this.#style();
    super.syncObject();
  }

  #openStage(): void {
    const { element } = this;
    const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    const [canvas, probeHost] = [document.createElement('canvas'), document.createElement('div')];
    shadow.replaceChildren(canvas, probeHost, document.createElement('slot'));
    this.#stage = new Stage(this.node, { host: element, canvas, probeHost });
  }

  #closeStage(): void {
    if (!this.#stage) return;
    this.#stage.dispose();
    this.#stage = undefined;
    const shadow = this.element.shadowRoot!;
    shadow.replaceChildren(shadow.lastChild!);
    adoptStyles(shadow);
  }

  #style(): void {
    if (!this.#stage) return;
    const { width, height, rigid } = this.node.naturalSize;
    const fixed = rigid ? `:host { height: ${height}px; aspect-ratio: auto !important }` : '';
    this.#stage.setStyles([STAGE_STYLES + fixed], width, height);
  }
}

export function setStates(held: CustomStateSet, states: readonly string[]): void {
  for (const state of [...held]) if (!states.includes(state)) held.delete(state);
  for (const state of states) held.add(state);
}
