import type { Cancel } from '../../core/clock.js';
import { request } from '../../core/loop.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene } from '../../core/scene.js';
import type { Surface } from '../../render/page/surface.js';
import { standaloneHooks } from '../binding/binding-map.js';
import { NodeBinding } from '../binding/node-binding.js';
import { keepOutOfLayout } from '../layout-styles.js';
import { adoptStyles } from '../styles.js';
import { sharedCanvases } from './shared-canvas.js';
import { SLOT_PROBE_STYLES, STAGE_STYLES } from './stage-styles.js';
import { setStageStyles, startScene, surfaceFor } from './stage.js';

/** A node that fills a box. */
export interface Boxed extends SceneNode {
  /** The size in a scene, or where CSS gives none. */
  readonly naturalSize: {
    readonly width: number;
    readonly height: number;
    readonly rigid?: boolean;
  };
}

/**
 * Puts a node on a page. In a `<cgi-scene>`, the scene paints the node. Elsewhere the node is the root of
 * a scene of its own, which is painted on the canvas of a `<cgi-grid>` or else on the element's own canvas.
 */
export class StageBinding<N extends Boxed> extends NodeBinding<N> {
  readonly #states = this.element.attachInternals().states;
  #scene: Scene | undefined;
  #ownSurface: Surface | undefined;
  #leaveSharedCanvas: Cancel | undefined;

  /** Gives the element these CSS states, and applies a new natural size. */
  reflect(states: readonly string[]): void {
    setStates(this.#states, this.parent ? ['in-scene', ...states] : states);
    this.#applyStyles();
  }

  override listen(name: string): void {
    super.listen(name);
    standaloneHooks.changed?.(this);
  }

  protected override setAuthoredValue(attribute: string, value: unknown): void {
    super.setAuthoredValue(attribute, value);
    if (attribute === 'touchable') standaloneHooks.changed?.(this);
  }

  protected override syncObject(): void {
    const { element } = this;
    this.#leaveSharedCanvas?.();
    this.#leaveSharedCanvas = undefined;
    if (this.connected && !this.parent) this.#showAlone();
    else this.#closeScene();
    if (this.parent) keepOutOfLayout(element);
    super.syncObject();
    standaloneHooks.changed?.(this);
  }

  #showAlone(): void {
    const { element } = this;
    if (!element.shadowRoot)
      element.attachShadow({ mode: 'open' }).append(document.createElement('slot'));
    this.#scene ??= startScene(this.node);
    this.#applyStyles();
    this.#ownSurface?.requestCheck();
    const sharedCanvas = sharedCanvases.get(element.parentNode!);
    if (!sharedCanvas) return this.#setOwnCanvas(true);
    const setOwnCanvas = (hasOwn: boolean) => {
      // `settled()` has checked all other surfaces by now, and must wait for the new one too.
      if (hasOwn && !this.#ownSurface) request('compute', () => this.#ownSurface?.checkLayout());
      this.#setOwnCanvas(hasOwn);
    };
    this.#leaveSharedCanvas = sharedCanvas.add({ element, scene: this.#scene, setOwnCanvas });
  }

  #closeScene(): void {
    if (!this.#scene) return;
    this.#setOwnCanvas(false);
    this.#scene.dispose();
    this.#scene = undefined;
    adoptStyles(this.element.shadowRoot!);
  }

  #setOwnCanvas(hasOwn: boolean): void {
    if (hasOwn === !!this.#ownSurface) return;
    const shadow = this.element.shadowRoot!;
    if (hasOwn) {
      const [canvas, probeHost] = [document.createElement('canvas'), document.createElement('div')];
      shadow.prepend(canvas, probeHost);
      this.#ownSurface = surfaceFor(this.#scene!, { host: this.element, canvas, probeHost });
    } else {
      this.#ownSurface!.dispose();
      this.#ownSurface = undefined;
      shadow.replaceChildren(shadow.lastChild!);
    }
  }

  #applyStyles(): void {
    if (!this.#scene) return;
    const size = this.node.naturalSize;
    const styles = [STAGE_STYLES, SLOT_PROBE_STYLES];
    if (size.rigid)
      styles.push(`:host { height: ${size.height}px; aspect-ratio: auto !important }`);
    if (setStageStyles(this.element.shadowRoot!, styles, size)) this.#ownSurface?.requestCheck();
  }
}

export function setStates(stateSet: CustomStateSet, states: readonly string[]): void {
  for (const state of [...stateSet]) if (!states.includes(state)) stateSet.delete(state);
  for (const state of states) stateSet.add(state);
}
