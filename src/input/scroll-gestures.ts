import { lineageOf } from '../core/ancestors.js';
import { now } from '../core/clock.js';
import { startUpdates, stopUpdates } from '../core/loop.js';
import type { SceneNode } from '../core/node.js';
import type { Point } from '../nodes/box.js';
import { ScrollArea } from '../nodes/scroll-area.js';
import { popupAround } from '../nodes/view-registry.js';
import { isReachable } from './areas.js';
import { hasMovedFrom } from './drag.js';
import { LongPress } from './long-press.js';
import type { Sample } from './sample.js';
import type { SampleFilter, TouchSession } from './touch-session.js';

/** A pointer that rests for this many milliseconds presses the node under it. */
const REST_TIME = 250;
/** A finger that rested for longer than this many milliseconds before it lifted throws nothing. */
const THROW_GAP = 60;
/** In seconds. The speed of thrown content falls to about a third in this time. */
const GLIDE_TIME = 0.3;
/** In units per second. */
const SLOWEST_GLIDE = 30;

/** A pointer that went down in a scroll area. */
interface Gesture {
  readonly down: Sample;
  /** The innermost touchable node under the pointer. */
  readonly target: SceneNode;
  readonly restTimer: LongPress;
  /** Whether the pointer's `down` has been passed on to the nodes. */
  isPressing: boolean;
  /** Set once the pointer scrolls. */
  scroll?: { area: ScrollArea; last: Sample; time: number; velocity: Point };
}

/** The scroll areas that can move a node, innermost first. A pop-up does not scroll what lies under it. */
export const scrollAreasAround = (node: SceneNode | undefined): ScrollArea[] =>
  lineageOf(node).filter(
    (each): each is ScrollArea =>
      each instanceof ScrollArea && isReachable(each) && popupAround(each) === popupAround(node),
  );

/** Whether a node acts as soon as it is pressed, as a jog or a slider does, or follows the pointer. */
const keepsPointer = (node: SceneNode): boolean =>
  node.props.drag ||
  lineageOf(node).some(({ listenedEvents: names }) => names?.has('pressed') || names?.has('touch'));

/** Decides whether a pointer in a scroll area scrolls or presses, and holds its `down` back until that is known. */
export class ScrollGestures implements SampleFilter {
  readonly #gestures = new Map<number, Gesture>();
  #glide: { area: ScrollArea; velocity: Point } | undefined;

  constructor(readonly session: TouchSession) {}

  filter(sample: Sample): void {
    const { phase, pointerId } = sample;
    const gesture = this.#gestures.get(pointerId);
    if (phase === 'down') return this.#begin({ ...sample });
    if (!gesture || phase === 'leave') return this.session.deliver(sample);
    if (phase === 'move') return this.#move(gesture, { ...sample });
    this.#forget(pointerId);
    if (gesture.scroll) return phase === 'up' ? this.#throw(gesture) : undefined;
    // A quick swipe may report no move between its down and its up.
    if (phase === 'up' && !this.#hasMoved(gesture, sample)) this.#press(gesture);
    if (gesture.isPressing) this.session.deliver(sample);
  }

  cancelAll(): void {
    for (const pointerId of this.#gestures.keys()) this.#forget(pointerId);
    this.stopGlide();
  }

  stopGlide(): void {
    this.#glide = undefined;
    stopUpdates(this.#updateGlide);
  }

  #begin(down: Sample): void {
    this.#forget(down.pointerId);
    const [target] = this.session.areasAt(down);
    const areas = scrollAreasAround(target);
    if (!target || !areas.length) return this.session.deliver(down);
    const restTimer = new LongPress(down, REST_TIME, () => this.#press(gesture));
    const gesture: Gesture = { down, target, restTimer, isPressing: false };
    this.#gestures.set(down.pointerId, gesture);
    // A finger that stops moving content was not aimed at anything in that content.
    const gliding = areas.find((area) => area === this.#glide?.area);
    this.stopGlide();
    if (gliding) this.#startScroll(gesture, gliding);
  }

  #press(gesture: Gesture): void {
    const { down, target, restTimer, isPressing } = gesture;
    restTimer.stop();
    // The content may have changed since the pointer went down.
    if (isPressing || this.session.areasAt(down)[0] !== target) return;
    gesture.isPressing = true;
    this.session.deliver(down);
  }

  #move(gesture: Gesture, sample: Sample): void {
    const { down, target, isPressing } = gesture;
    const mayScroll = !gesture.scroll && !(isPressing && keepsPointer(target));
    if (mayScroll && this.#hasMoved(gesture, sample)) {
      const area = scrollAreasAround(target).find((each) => scrollsAlong(each, down, sample));
      if (area) this.#startScroll(gesture, area);
      else this.#press(gesture);
    }
    if (gesture.scroll) this.#scroll(gesture, sample);
    else if (gesture.isPressing) this.session.deliver(sample);
  }

  #startScroll(gesture: Gesture, area: ScrollArea): void {
    const { down, restTimer } = gesture;
    restTimer.stop();
    gesture.scroll = { area, last: down, time: now(), velocity: { x: 0, y: 0 } };
    // This ends a press with no click, and the hover too.
    this.session.deliver({ ...down, phase: 'cancel' });
  }

  #scroll({ down, scroll }: Gesture, sample: Sample): void {
    const { area, last, time, velocity } = scroll!;
    if (!isReachable(area)) return;
    const [start, from, to] = [
      localPoint(area, down),
      localPoint(area, last),
      localPoint(area, sample),
    ];
    const { right, bottom } = area.viewport;
    // The content follows the pointer, unless the pointer went down on a scroll bar.
    const factorX = start.y > bottom ? 1 + area.range.x / right : -1;
    const factorY = start.x > right ? 1 + area.range.y / bottom : -1;
    const distance = { x: (to.x - from.x) * factorX, y: (to.y - from.y) * factorY };
    const seconds = (now() - time) / 1000;
    const measured = seconds ? { x: distance.x / seconds, y: distance.y / seconds } : velocity;
    const smoothed = { x: (measured.x + velocity.x) / 2, y: (measured.y + velocity.y) / 2 };
    Object.assign(scroll!, { last: sample, time: now(), velocity: smoothed });
    area.scrollBy(distance);
  }

  /** Lets the content glide on after a finger has lifted. */
  #throw({ down, scroll }: Gesture): void {
    const { area, time, velocity } = scroll!;
    if (down.pointerType !== 'touch' || now() - time > THROW_GAP || !area.scene?.motion) return;
    this.#glide = { area, velocity };
    startUpdates(this.#updateGlide);
  }

  readonly #updateGlide = (seconds: number): void => {
    const { area, velocity } = this.#glide!;
    const decay = Math.exp(-seconds / GLIDE_TIME);
    const travel = GLIDE_TIME * (1 - decay);
    this.#glide = { area, velocity: { x: velocity.x * decay, y: velocity.y * decay } };
    const isSlow = Math.hypot(velocity.x, velocity.y) < SLOWEST_GLIDE;
    if (isSlow || !isReachable(area)) return this.stopGlide();
    const hasMoved = area.scrollBy({ x: velocity.x * travel, y: velocity.y * travel });
    if (seconds && !hasMoved) this.stopGlide();
  };

  #hasMoved({ down }: Gesture, sample: Sample): boolean {
    return hasMovedFrom(down, sample, this.session.scene.extent.zoom);
  }

  #forget(pointerId: number): void {
    this.#gestures.get(pointerId)?.restTimer.stop();
    this.#gestures.delete(pointerId);
  }
}

const localPoint = (area: ScrollArea, { x, y }: Point): Point =>
  area.scene!.picker!.toLocal(area, x, y);

/** Whether a move runs mainly in a direction in which an area scrolls. */
function scrollsAlong(area: ScrollArea, from: Point, to: Point): boolean {
  const [start, end] = [localPoint(area, from), localPoint(area, to)];
  return area.range[Math.abs(end.x - start.x) > Math.abs(end.y - start.y) ? 'x' : 'y'] > 0;
}
