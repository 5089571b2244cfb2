import { deliverInOrder, limitCycles, routeOf } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import type { Host, Service } from '../../core/host.js';
import type { CoreObject } from '../../core/core-object.js';
import type { Problem } from '../../core/problem.js';
import { Scene } from '../../core/scene.js';
import type { Binding } from '../binding/binding.js';
import { composedParent } from '../binding/composed-tree.js';
import { deliverThroughDom, type SceneDomEvent } from './dom-events.js';

export function buttonAround(element: Element): Element | undefined {
  const parent = composedParent(element);
  return parent?.matches('slot, cgi-behavior')
    ? buttonAround(parent)
    : (parent?.closest('button') ?? undefined);
}

/**
 * An invisible scene for a behavior that is outside any scene. The behavior receives the events
 * that bubble up to the document or, inside an HTML button, the clicks of that button.
 */
export class PageScene implements Host {
  readonly element: HTMLElement;
  readonly button: Element | undefined;
  readonly #scene = new Scene();
  readonly #listenedNames = new Set<string>();
  readonly #abort = new AbortController();

  constructor(readonly binding: Binding) {
    this.element = binding.element;
    this.button = buttonAround(this.element);
    this.#scene.dispatcher = deliverThroughDom;
    this.#scene.root.host = this;
  }

  setBehavior(object: CoreObject): void {
    if (object.owner !== this.#scene.root) this.#scene.root.setChildObjects([object]);
  }

  service<T>(service: Service<T>): T | undefined {
    return this.binding.service(service);
  }

  report(problem: Problem, cause?: unknown): void {
    this.binding.report(problem, cause);
  }

  listen(name: string): void {
    if (this.#listenedNames.has(name)) return;
    this.#listenedNames.add(name);
    const { root } = this.#scene;
    const receive = (domEvent: Event) => {
      const { node, detail } = domEvent as SceneDomEvent;
      // The behavior has already received the events that it sent itself.
      if (node === root) return;
      const event = new SceneEvent(name, node ?? root, 'bubble', detail);
      const steps = routeOf(new SceneEvent(name, root, 'direct', detail));
      limitCycles(event, () => deliverInOrder(event, steps));
    };
    const { signal } = this.#abort;
    if (!this.button)
      return this.element.ownerDocument.addEventListener(`cgi-${name}`, receive, { signal });
    this.button.addEventListener(
      name,
      (event) =>
        receive(new CustomEvent(name, { detail: { count: (event as UIEvent).detail || 1 } })),
      { signal },
    );
  }

  dispose(): void {
    this.#abort.abort();
    this.#scene.dispose();
  }
}
