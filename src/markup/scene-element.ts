import { Library } from '../core/library.js';
import { SceneNode, type NodeProps } from '../core/node.js';
import type { PropsOf, Schema } from '../core/property.js';
import { touchOptions } from '../input/touch-options.js';
import { Blinker } from '../render/blinker.js';
import { keepOutOfLayout } from './boxless.js';
import { INPUT_STYLES, SceneInput } from './input/scene-input.js';
import { NodeBinding } from './binding/node-binding.js';
import { nodeElement } from './node-element.js';
import { writeAttribute } from './safe-writes.js';
import { describeScene } from './stage/scene-description.js';
import { STAGE_STYLES } from './stage/stage-styles.js';
import { Stage } from './stage/stage.js';
import { preloadFor } from './templates/preload.js';
import { throttled } from './throttle.js';

const properties = {
  /** Width of its coordinate system. */
  width: { type: 'length', min: 1e-6 },
  /** Height of its coordinate system. */
  height: { type: 'length', min: 1e-6 },
  /** Its accessible name. */
  label: { type: 'text', default: '', cosmetic: true },
  /** How it is drawn. */
  mode: { type: 'enum', values: ['2d', '3d'], default: '2d' },
  ...touchOptions,
} as const satisfies Schema;

const space = new Library('3D', () => import('./space/space-stage.js'));
preloadFor('cgi-scene[mode*="3d" i]', space);

const span = (className: string) => Object.assign(document.createElement('span'), { className });

/** The root of a `<cgi-scene>`. It can't be placed, so it has only the scene's own properties. */
export class SceneRoot extends SceneNode<NodeProps & PropsOf<typeof properties>> {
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
export class SceneElement extends nodeElement(SceneRoot) {
  readonly #canvas = document.createElement('canvas');
  readonly #inputLayer = span('input');
  readonly #shelf = document.createElement('div');
  #stage: Stage | undefined;
  #input: SceneInput | undefined;
  #blinker: Blinker | undefined;
  #space: { dispose(): void } | undefined;
  #mode: string | undefined;

  constructor() {
    super();
    const picture = span('picture');
    picture.append(this.#canvas, this.#inputLayer, document.createElement('slot'));
    this.attachShadow({ mode: 'open' }).append(picture, this.#shelf);
  }

  /** @internal */
  override createBinding(root: SceneRoot): NodeBinding<SceneRoot> {
    return new NodeBinding(this, root, () => this.#placed());
  }

  #placed(): void {
    const { mode } = this.binding.node.props;
    if (!this.isConnected || mode !== this.#mode) {
      for (const running of [this.#input, this.#blinker, this.#space, this.#stage])
        running?.dispose();
      this.#stage = this.#input = this.#blinker = this.#space = undefined;
      this.#mode = mode;
    }
    if (!this.isConnected) return;
    keepOutOfLayout(this);
    if (!this.#stage) this.#open(this.binding.node);
    this.#deepen();
    this.#style();
    this.#stage?.surface.suspect();
    // Its language may be new, and with that the words on its badges.
    this.#stage?.scene.treeChanged();
  }

  #open(root: SceneRoot): void {
    this.#describe();
    const [canvas, shelf] = [this.#canvas, this.#shelf];
    const viewBox = () => {
      const { width, height } = root.props;
      return width && height ? { width, height } : undefined;
    };
    const stage = (this.#stage = new Stage(root, { host: this, canvas, shelf, viewBox }));
    const input = (this.#input = new SceneInput(stage, this.#inputLayer));
    this.#blinker = new Blinker(stage.scene);
    root.rebind = () => input.targets.resized();
    stage.scene.observers.add({
      treeChanged: () => throttled(this.#describe),
      nodeChanged: (node, name) => {
        if (node === root) this.#style();
        if (node === root && name === 'mode') this.binding.moved();
        if (node.host && (node === root || !name || name === 'text' || name === 'hidden'))
          throttled(this.#describe);
      },
    });
    throttled(this.#describe);
  }

  readonly #deepen = (): void => {
    const stage = this.#stage;
    const deep = !!stage && this.#mode === '3d';
    const Space = deep ? space.use(this.#deepen)?.SpaceStage : undefined;
    if (Space) this.#space ??= new Space(stage!, this.#inputLayer, this.#input!);
    this.binding.node.flag('(3d)', deep ? space.problem : undefined);
    // What is anchored has no place yet.
    this.#canvas.parentElement!.style.visibility = deep && !Space && !space.problem ? 'hidden' : '';
  };

  #style(): void {
    const { width, height } = this.binding.node.props;
    const [w, h] = width && height ? [width, height] : [300, 150];
    this.#stage?.setStyles(STAGE_STYLES + INPUT_STYLES, w, h);
  }

  readonly #describe = (): void => {
    const root = this.binding.node;
    const { label } = root.props;
    const words = root.live ? describeScene(root).join(', ') : '';
    writeAttribute(this.#canvas, 'role', label || words ? 'img' : undefined);
    writeAttribute(this.#canvas, 'aria-label', label || words || undefined);
    writeAttribute(this.#canvas, 'aria-description', (label && words) || undefined);
  };
}
