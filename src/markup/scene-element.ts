import {
  css,
  type CSSResult,
  html,
  LitElement,
  nothing,
  type TemplateResult,
  unsafeCSS,
} from 'lit';
import { Library } from '../core/library.js';
import { SceneNode, type NodeProps } from '../core/node.js';
import type { PropsOf, Schema } from '../core/property.js';
import { labelOf } from '../i18n/labels.js';
import { touchOptions } from '../input/touch-options.js';
import { pageColor } from '../nodes/tokens.js';
import { Blinker } from '../render/blinker.js';
import { keepOutOfLayout } from './layout-styles.js';
import { SceneInput } from './input/scene-input.js';
import { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';
import { describeScene } from './stage/scene-description.js';
import { STAGE_STYLES } from './stage/stage-styles.js';
import { setStageStyles, type Stage, startScene, surfaceFor } from './stage/stage.js';
import { preloadFor } from './templates/preload.js';
import { throttled } from './throttle.js';

const properties = {
  /** The width of the scene's coordinate system. */
  width: { type: 'length', min: 1e-6 },
  /** The height of the scene's coordinate system. */
  height: { type: 'length', min: 1e-6 },
  /** The scene's accessible name. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Whether the scene is drawn in 2D or in 3D. */
  mode: { type: 'enum', values: ['2d', '3d'], default: '2d' },
  ...touchOptions,
} as const satisfies Schema;

const space = new Library('3D', () => import('./space/space-stage.js'));
preloadFor('cgi-scene[mode*="3d" i]', space);

/** The root node of a `<cgi-scene>`. The root has no position, so it has only the scene's own properties. */
export class SceneRoot extends SceneNode<NodeProps & PropsOf<typeof properties>> {
  static override readonly meta = { kind: 'scene', properties };

  override validate(): string | undefined {
    const { width, height } = this.props;
    return !width === !height ? undefined : 'a scene needs both a width and a height, or neither.';
  }
}

/**
 * A drawing made of nodes, on one canvas. `width` and `height` are its coordinate system, like an
 * SVG viewBox, and CSS gives its size on the page.
 *
 * @tag cgi-scene
 * @slot - Nodes, instruments and behaviors.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in the scene, or in any element inside the scene.
 */
export class SceneElement extends nodeElement(SceneRoot, LitElement) {
  static override styles: CSSResult[] = [
    unsafeCSS(STAGE_STYLES),
    css`
      .picture {
        display: block;
        position: relative;
        height: 100%;
      }
      @media print {
        .picture {
          container-type: size;
          --_on-paper: ;
        }
      }
      .picture.waiting {
        visibility: hidden;
      }
      .input {
        display: block;
        position: absolute;
        inset: 0;
        contain: strict;
      }
      .input > * {
        position: absolute;
      }
      .input.hovering {
        cursor: pointer;
      }
      .input.hovering [role='group'] {
        cursor: auto;
      }
      .input :focus {
        outline: none;
      }
      .input :focus-visible {
        outline: 2px solid ${unsafeCSS(pageColor('value'))};
        outline-offset: 2px;
        box-shadow: 0 0 0 2px Canvas;
        border-radius: 2px;
      }
    `,
  ];

  #stage: Stage | undefined;
  #input: SceneInput | undefined;
  #blinker: Blinker | undefined;
  #space: { dispose(): void } | undefined;
  #mode: string | undefined;
  /** True until the 3D library has loaded. Nodes that are anchored in 3D have no place before that. */
  #waitsFor3d = false;

  /** @internal */
  override createBinding(root: SceneRoot): NodeBinding<SceneRoot> {
    return new NodeBinding(this, root, () => this.#onPlaced());
  }

  protected override render(): TemplateResult {
    const root = this.binding.node;
    const label = labelOf(root);
    const words = root.live ? describeScene(root).join(', ') : '';
    // prettier-ignore
    return html`<span class="picture ${this.#waitsFor3d ? 'waiting' : ''}"><canvas
        role=${label || words ? 'img' : nothing}
        aria-label=${label || words || nothing}
        aria-description=${(label && words) || nothing}
      ></canvas><span class="input"></span><slot></slot></span><div></div>`;
  }

  /** Nodes start as soon as they are placed, so the canvas cannot wait for Lit's next update. */
  readonly #renderNow = (): void => {
    this.requestUpdate();
    this.performUpdate();
  };

  #onPlaced(): void {
    const { mode } = this.binding.node.props;
    if (!this.isConnected || mode !== this.#mode) {
      const { surface, scene } = this.#stage ?? {};
      for (const running of [this.#input, this.#blinker, this.#space, surface, scene])
        running?.dispose();
      this.#stage = this.#input = this.#blinker = this.#space = undefined;
      this.#mode = mode;
    }
    if (!this.isConnected) return;
    keepOutOfLayout(this);
    if (!this.#stage) this.#startStage(this.binding.node);
    this.#start3d();
    this.#applySize();
    this.#stage?.surface.requestCheck();
    // The language may have changed, and with it the words on the badges.
    this.#stage?.scene.treeChanged();
  }

  #startStage(root: SceneRoot): void {
    this.#renderNow();
    const canvas = this.renderRoot.querySelector('canvas')!;
    const probeHost = this.renderRoot.lastElementChild as HTMLElement;
    const viewBox = () => {
      const { width, height } = root.props;
      return width && height ? { width, height } : undefined;
    };
    const scene = startScene(root);
    const stage = { scene, surface: surfaceFor(scene, { host: this, canvas, probeHost }, viewBox) };
    const input = new SceneInput(stage, this.#inputLayer);
    this.#stage = stage;
    this.#input = input;
    this.#blinker = new Blinker(scene);
    root.rebind = () => input.targets.resized();
    scene.observers.add({
      treeChanged: () => throttled(this.#renderNow),
      nodeChanged: (node, name) => {
        if (node === root) this.#applySize();
        if (node === root && name === 'mode') this.binding.moved();
        if (node.host && (node === root || !name || name === 'text' || name === 'hidden'))
          throttled(this.#renderNow);
      },
    });
    throttled(this.#renderNow);
  }

  get #inputLayer(): HTMLElement {
    return this.renderRoot.querySelector('.input')!;
  }

  readonly #start3d = (): void => {
    const stage = this.#stage;
    const is3d = !!stage && this.#mode === '3d';
    const Space = is3d ? space.use(this.#start3d)?.SpaceStage : undefined;
    if (Space) this.#space ??= new Space(stage!, this.#inputLayer, this.#input!);
    this.binding.node.setFault('(3d)', is3d ? space.problem : undefined);
    const waited = this.#waitsFor3d;
    this.#waitsFor3d = is3d && !Space && !space.problem;
    if (this.#waitsFor3d !== waited) this.#renderNow();
  };

  #applySize(): void {
    const { width, height } = this.binding.node.props;
    const size = width && height ? { width, height } : { width: 300, height: 150 };
    if (this.#stage && setStageStyles(this.shadowRoot!, SceneElement.styles, size))
      this.#stage.surface.requestCheck();
  }
}
