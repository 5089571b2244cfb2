import { html, LitElement, nothing, type TemplateResult, unsafeCSS } from 'lit';
import { SceneNode, type Placement } from '../core/node.js';
import type { PropsOf, Schema } from '../core/property.js';
import { NodeBinding } from './markup/node-binding.js';
import { nodeElement } from './node-element.js';
import { describeScene } from './scene-description.js';
import { STAGE_STYLES } from './stage-styles.js';
import { Stage } from './stage.js';
import { throttled } from './throttle.js';

const properties = {
  width: { type: 'length', min: 1e-6, description: 'Width of its coordinate system.' },
  height: { type: 'length', min: 1e-6, description: 'Height of its coordinate system.' },
  label: { type: 'text', default: '', cosmetic: true, description: 'Its accessible name.' },
  mode: { type: 'enum', values: ['2d'], default: '2d', description: 'How it is drawn.' },
} as const satisfies Schema;

/** The root of a `<cgi-scene>`. It can't be placed, so it has only the scene's own properties. */
export class SceneRoot extends SceneNode<Placement & PropsOf<typeof properties>> {
  static override readonly meta = { kind: 'scene', properties };

  override validate(): string | undefined {
    const { width, height } = this.props;
    return !width === !height ? undefined : 'give it both a width and a height, or neither.';
  }
}

/**
 * A drawing made of nodes, on one canvas. `width` and `height` are its coordinate system, like an
 * SVG viewBox, and CSS gives its size on the page.
 *
 * @tag cgi-scene
 * @slot - Nodes, instruments and behaviors.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it or in anything that it holds.
 */
export class SceneElement extends nodeElement(SceneRoot, LitElement) {
  static override styles = unsafeCSS(STAGE_STYLES);

  #stage: Stage | undefined;

  /** @internal */
  override createBinding(root: SceneRoot): NodeBinding<SceneRoot> {
    return new NodeBinding(this, root, () => this.#placed());
  }

  override render(): TemplateResult {
    const root = this.binding.node;
    const { label } = root.props;
    const words = root.live ? describeScene(root).join(', ') : '';
    return html`<canvas
        role=${label || words ? 'img' : nothing}
        aria-label=${label || words || nothing}
        aria-description=${(label && words) || nothing}
      ></canvas>
      <div></div>
      <slot></slot>`;
  }

  #placed(): void {
    if (!this.isConnected) {
      this.#stage?.dispose();
      this.#stage = undefined;
    } else if (this.#stage) this.#stage.surface.suspect();
    else this.#open(this.binding.node);
  }

  #open(root: SceneRoot): void {
    this.#renderNow();
    const canvas = this.renderRoot.querySelector('canvas')!;
    const shelf = this.renderRoot.querySelector('div')!;
    const viewBox = () => {
      const { width, height } = root.props;
      return width && height ? { width, height } : undefined;
    };
    const stage = (this.#stage = new Stage(root, { host: this, canvas, shelf, viewBox }));
    const resize = () => stage.setNaturalSize(viewBox()?.width ?? 300, viewBox()?.height ?? 150);
    stage.scene.observers.add({
      treeChanged: () => throttled(this.#renderNow),
      nodeChanged: (node, name) => {
        if (node === root) resize();
        if (node.host && (node === root || !name || name === 'text' || name === 'hidden'))
          throttled(this.#renderNow);
      },
    });
    resize();
    throttled(this.#renderNow);
  }

  readonly #renderNow = (): void => {
    this.requestUpdate();
    this.performUpdate();
  };
}
