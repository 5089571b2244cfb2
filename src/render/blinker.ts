import { now, Timer } from '../core/clock.js';
import { request } from '../core/loop.js';
import type { SceneNode } from '../core/node.js';
import type { Scene, SceneObserver } from '../core/scene.js';

export const HALF_PERIOD = 500;
/**
 * The opacity of a blinking node in its off phase, which is every odd beat. The node stays legible.
 */
export const DIMMED = 0.35;

/**
 * The number of half periods, or beats, since the clock started. It rounds up a little, because
 * timers may fire slightly early.
 */
export const currentBeat = (): number => Math.floor((now() + 0.5) / HALF_PERIOD);

/** A node's opacity at this moment. `outer` is the combined opacity of its ancestors. */
export const opacityWithin = (outer: number, node: SceneNode): number =>
  outer * Math.min(1, Math.max(0, node.props.opacity)) * (node.dimmed ? DIMMED : 1);

/**
 * Dims the nodes of a scene that have `blink`. The phase comes from the clock, so all scenes blink
 * together.
 */
export class Blinker implements SceneObserver {
  #nodes: SceneNode[] | undefined;
  readonly #dimmed = new Set<SceneNode>();
  readonly #timer = new Timer(() => this.#tick());

  constructor(readonly scene: Scene) {
    scene.observers.add(this);
  }

  treeChanged(): void {
    this.#nodes = undefined;
    this.motionChanged();
  }

  nodeChanged(_: SceneNode, name: string | undefined): void {
    if (name === 'blink') this.treeChanged();
    else if (name === 'hidden' && this.#nodes?.length) this.motionChanged();
  }

  motionChanged(): void {
    // Wait for a frame, so that the tree is searched only once for many changes.
    if (this.scene.motion && this.#nodes?.length !== 0) request('compute', this.#tick);
    else if (this.#timer.running) this.#tick();
  }

  dispose(): void {
    this.scene.observers.delete(this);
    // Restore the dimmed nodes. They may move to another scene, whose blinker would not know that
    // they are dimmed.
    this.#tick();
  }

  readonly #tick = (): void => {
    const isActive = this.scene.motion && this.scene.observers.has(this);
    if (isActive) this.#nodes ??= findBlinking(this.scene.root);
    const blinking = isActive ? this.#nodes!.filter(({ shown }) => shown) : [];
    const beat = currentBeat();
    const toDim = new Set(beat % 2 ? blinking : []);
    for (const node of new Set([...toDim, ...this.#dimmed])) {
      if (node.dimmed === toDim.has(node)) continue;
      node.dimmed = toDim.has(node);
      if (node.dimmed) this.#dimmed.add(node);
      else this.#dimmed.delete(node);
      node.scene?.nodeChanged(node, 'opacity');
    }
    this.#timer.start(blinking.length ? (beat + 1) * HALF_PERIOD : Infinity);
  };
}

function findBlinking(node: SceneNode): SceneNode[] {
  const found = node.children.flatMap(findBlinking);
  if (node.live && node.props.blink) found.push(node);
  return found;
}
