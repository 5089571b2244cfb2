import { type EventDispatcher, routeOf, type RouteStep } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import { SceneNode } from '../../core/node.js';
import { Scene } from '../../core/scene.js';
import { Blinker } from '../../render/blinker.js';
import { bindingOf } from '../binding/binding-map.js';
import { composedChildren } from '../binding/composed-tree.js';
import { deliverThroughDom } from '../events/dom-events.js';
import type { ElementNode } from './element-node.js';
import { elementNodes } from './node-map.js';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** The scenes in which something eases or is animated. The others need no watching. */
const moving = new Set<ElementScene>();
let intersections: IntersectionObserver | undefined;

/** The invisible scene of an HTML element, which its behaviors need for events and motion. */
export class ElementScene extends Scene {
  #blinker: Blinker | undefined;
  #isOnScreen = true;

  constructor(override readonly root: ElementNode) {
    super(root);
    this.dispatcher = deliverAcrossElements;
  }

  override get motion(): boolean {
    if (!moving.has(this) && this.root.element.isConnected) {
      moving.add(this);
      intersections ??= ElementScene.#watchPage();
      intersections.observe(this.root.element);
      this.#updateMotion();
    }
    return super.motion;
  }

  override set motion(motion: boolean) {
    super.motion = motion;
  }

  /** Calls back whenever the element is dimmed or restored. */
  startBlinker(onBlink: () => void): void {
    if (this.#blinker) return;
    this.#blinker = new Blinker(this);
    this.observers.add({
      treeChanged() {},
      nodeChanged: (_, name) => name === 'opacity' && onBlink(),
    });
  }

  /** Lets go of an element that has left the page. The watch starts again when `motion` is read. */
  stopWatching(): void {
    if (!moving.delete(this)) return;
    intersections?.unobserve(this.root.element);
    this.motion = false;
  }

  #updateMotion(): void {
    const { element, writers } = this.root;
    if (!element.isConnected) return this.stopWatching();
    // An element that its own behaviors have taken out of view needs them to bring it back.
    const movesItself = writers.some(({ name }) => /^(x|y|hidden)$/.test(name));
    const isVisible =
      this.#isOnScreen || movesItself || getComputedStyle(element).display === 'contents';
    this.motion = isVisible && !document.hidden && !matchMedia(REDUCED_MOTION).matches;
  }

  static #watchPage(): IntersectionObserver {
    const updateAll = () => moving.forEach((scene) => scene.#updateMotion());
    matchMedia(REDUCED_MOTION).addEventListener('change', updateAll);
    document.addEventListener('visibilitychange', updateAll);
    return new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const scene = elementNodes.get(target)!.scene as ElementScene;
        scene.#isOnScreen = isIntersecting;
        scene.#updateMotion();
      }
    });
  }
}

/** A broadcast continues into the elements and the scenes inside the element. */
const deliverAcrossElements: EventDispatcher = (event, steps) => {
  if (event.strategy !== 'broadcast') return deliverThroughDom(event, steps);
  deliverThroughDom(event, [...steps, ...stepsInside((event.node as ElementNode).element, event)]);
};

function stepsInside(element: Element, event: SceneEvent): RouteStep[] {
  return composedChildren(element).flatMap((child) => {
    const object = bindingOf(child)?.object;
    const root = object instanceof SceneNode && object.ownScene ? (object as SceneNode) : undefined;
    const node = root ?? elementNodes.get(child);
    const steps = node ? routeOf(new SceneEvent(event.name, node, 'broadcast', undefined)) : [];
    return [...steps, ...stepsInside(child, event)];
  });
}
