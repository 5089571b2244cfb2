import { Lazy } from '../../core/lazy.js';
import type { SceneNode } from '../../core/node.js';
import type { SceneObserver } from '../../core/scene.js';
import { pageColor } from '../../nodes/tokens.js';
import { CanvasPicker } from '../../render/canvas/picker.js';
import { forBehaviors } from '../markup/bound.js';
import type { Stage } from '../stage/stage.js';
import type { SceneInput } from './scene-input.js';

export const INPUT_STYLES = `
.picture { display: block; position: relative; height: 100% }
.input { display: block; position: absolute; inset: 0; contain: strict }
.input > * { position: absolute }
.picture:has(.input.waiting) { opacity: 0.4; cursor: progress; transition: opacity 0s 0.2s }
.input.hovering { cursor: pointer }
.input :focus { outline: none }
.input :focus-visible {
  outline: 2px solid ${pageColor('value')};
  outline-offset: 2px;
  box-shadow: 0 0 0 2px Canvas;
  border-radius: 2px;
}`;

const code = new Lazy(async () => {
  const { SceneInput, focusNode, releaseBeforeChanges } = await import('./scene-input.js');
  Object.assign(forBehaviors, { focus: focusNode, beforeChanges: releaseBeforeChanges });
  return SceneInput;
});

forBehaviors.focus = (node, options) => {
  const retry = () => queueMicrotask(() => forBehaviors.focus!(node, options));
  if (node.props.touchable && !code.problem) code.use(retry);
  return false;
};

const takesInput = (node: SceneNode): boolean =>
  node.props.touchable || node.children.some(takesInput);

/** Gives a scene its input once it has a use for that. A screen that is only watched never fetches it. */
export class LazyInput implements SceneObserver {
  input: SceneInput | undefined;
  #needed = false;
  #due = false;
  #disposed = false;

  constructor(
    readonly stage: Stage,
    readonly layer: HTMLElement,
  ) {
    const { scene, surface } = stage;
    scene.picker = new CanvasPicker(scene, surface.style);
    scene.observers.add(this);
    // The page's own listeners can't be known of.
    layer.onpointerover = this.#connect;
    if (code.value) this.#connect();
    else this.treeChanged();
  }

  treeChanged(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      const { root } = this.stage.scene;
      this.#due = false;
      this.#needed = !!root.heard || takesInput(root);
      if (this.#needed) this.#connect();
    });
  }

  nodeChanged(_: SceneNode, name: string | undefined): void {
    if (name === 'touchable') this.treeChanged();
  }

  dispose(): void {
    this.#disposed = true;
    this.input?.dispose();
  }

  readonly #connect = (): void => {
    if (this.#disposed || this.input) return;
    const { stage, layer } = this;
    const Input = code.use(this.#connect);
    // Until it can be touched, it must not look so.
    layer.classList.toggle('waiting', this.#needed && !Input && !code.problem);
    if (this.#needed) stage.scene.root.flag('(code)', code.problem);
    if (!Input) return;
    stage.scene.observers.delete(this);
    this.input = new Input(stage, layer);
  };
}
