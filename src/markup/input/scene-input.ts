import { Behavior } from '../../core/behavior.js';
import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Scene } from '../../core/scene.js';
import { TouchSession } from '../../input/touch-session.js';
import { CanvasPicker } from '../../render/canvas/picker.js';
import { bindingOf } from '../binding/binding-map.js';
import type { Stage } from '../stage/stage.js';
import './displays.js';
import { FocusTargets } from './focus-targets.js';
import { listenForKeys } from './key-input.js';
import { PointerInput } from './pointer-input.js';
import { SceneFrame } from './scene-frame.js';

const inputs = new Map<Scene, SceneInput>();

/** Releases a pressed node before a change in markup removes the node, or gives its actions another tag or target. */
export function releaseBeforeChanges(records: readonly MutationRecord[]): void {
  const isRemoved = ({ nearestHost }: SceneNode) => nearestHost?.connected === false;
  for (const { session } of inputs.values()) {
    if (!session.pressing) continue;
    const reboundNodes = records
      .filter(({ attributeName }) => attributeName === 'tag' || attributeName === 'target')
      .map(({ target }) => bindingOf(target)?.object)
      .filter(
        (object): object is Behavior => object instanceof Behavior && object.hasRole('action'),
      )
      .map(({ node }) => node);
    session.interrupt(
      (node) => isRemoved(node) || lineageOf(node).some((each) => reboundNodes.includes(each)),
      isRemoved,
    );
  }
}

/** Gives a touchable node the focus. Returns whether the node can take the focus. */
export const focusNode = (node: SceneNode, options?: FocusOptions): boolean =>
  !!node.scene && !!inputs.get(node.scene)?.targets.focus(node, options);

export const inputOf = (scene: Scene): SceneInput | undefined => inputs.get(scene);

/** Connects a scene on a page to the operator's pointers and keys. */
export class SceneInput {
  readonly targets: FocusTargets;
  readonly session: TouchSession;
  readonly #pointers: PointerInput;
  readonly #abort = new AbortController();
  /** Aborted when the scene leaves the page. */
  readonly signal = this.#abort.signal;

  constructor({ scene, surface }: Stage, layer: HTMLElement) {
    const { host } = surface;
    const { signal } = this;
    scene.picker = new CanvasPicker(scene, surface.style);
    const frame = new SceneFrame(scene, layer);
    const session = new TouchSession(scene, scene.root.props as object);
    this.session = session;
    const focusWithoutRing = (node: SceneNode) =>
      this.targets.focus(node, { preventScroll: true, focusVisible: false });
    this.#pointers = new PointerInput(host, session, frame, focusWithoutRing, signal);
    const guardScrolling = (needed: boolean) =>
      signal.aborted || this.#pointers.guardScrolling(needed);
    const boundsOf = (node: SceneNode) => scene.picker!.boundsOf(node);
    this.targets = new FocusTargets(scene, frame, boundsOf, guardScrolling);
    listenForKeys(this.targets, session, signal);
    inputs.set(scene, this);

    const cancelAll = () => this.cancelAll();
    addEventListener('blur', cancelAll, { signal });
    document.addEventListener('visibilitychange', cancelAll, { signal });
    host.addEventListener('cgi-deactivate', cancelAll, { signal });
    this.targets.treeChanged();
  }

  cancelAll(): void {
    this.#pointers.cancelAll();
  }

  dispose(): void {
    this.cancelAll();
    this.#abort.abort();
    inputs.delete(this.session.scene);
    this.targets.frame.layer.replaceChildren();
  }
}
