import { lineageOf } from '../core/ancestors.js';
import type { SceneNode } from '../core/node.js';
import type { Sample } from './sample.js';

/** Whether a pointer has moved too far for a click, in CSS pixels. A finger wobbles more than a mouse. */
export const isDragDistance = (distance: number, pointerType: string): boolean =>
  distance >= (pointerType === 'touch' ? 10 : 4);

/** Whether a pointer has moved too far for a click, in a scene with `zoom` CSS pixels per unit. */
export const hasMovedFrom = (down: Sample, sample: Sample, zoom: number): boolean =>
  isDragDistance(Math.hypot(sample.x - down.x, sample.y - down.y) * zoom, sample.pointerType);

/** What a drag needs from the touch session. */
interface DragSession {
  areasAt(sample: Sample): SceneNode[];
  send(node: SceneNode, name: string, sample: Sample, extraDetail: object): unknown;
}

/** Turns a touch that moves far enough into drag events for its node, and drop events for others. */
export class Drag {
  started = false;
  readonly #origin: Sample;
  readonly #dragOffset: ((to: Sample) => object) | undefined;
  #dropTarget: SceneNode | undefined;

  constructor(
    readonly source: SceneNode,
    down: Sample,
    readonly session: DragSession,
  ) {
    this.#origin = { ...down };
    this.#dragOffset = source.scene?.picker?.grab?.(source, down);
  }

  move(sample: Sample): void {
    if (!this.started) {
      if (!hasMovedFrom(this.#origin, sample, this.source.scene?.extent.zoom ?? 1)) return;
      this.started = true;
      this.#send(this.source, 'drag-start', sample);
    }
    this.#send(this.source, 'drag', sample);
    this.#setDropTarget(this.#targetAt(sample), sample);
  }

  end(sample: Sample): void {
    if (!this.started) return;
    const target = sample.phase === 'up' ? this.#targetAt(sample) : undefined;
    // `drag-leave` is sent before `drop`, so that a handler of `drag-leave` cannot undo the effect of the drop.
    this.#setDropTarget(undefined, sample);
    if (target) this.#send(target, 'drop', sample);
    this.#send(this.source, 'drag-end', sample, { dropped: !!target, value: target?.props.label });
  }

  #targetAt(sample: Sample): SceneNode | undefined {
    return this.session.areasAt(sample).find((area) => !lineageOf(area).includes(this.source));
  }

  #setDropTarget(target: SceneNode | undefined, sample: Sample): void {
    const before = this.#dropTarget;
    if (target === before) return;
    this.#dropTarget = target;
    if (before) this.#send(before, 'drag-leave', sample);
    if (target) this.#send(target, 'drag-enter', sample);
  }

  #send(node: SceneNode, name: string, sample: Sample, extraDetail?: object): void {
    const [dx, dy] = [sample.x - this.#origin.x, sample.y - this.#origin.y];
    this.session.send(node, name, sample, {
      source: this.source,
      value: this.source.props.label,
      dx,
      dy,
      ...this.#dragOffset?.(sample),
      ...extraDetail,
    });
  }
}
