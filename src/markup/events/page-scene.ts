import { deliverInOrder, limitCycles, routeOf } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import type { Host, Service } from '../../core/host.js';
import type { Part } from '../../core/part.js';
import type { Problem } from '../../core/problem.js';
import { Scene } from '../../core/scene.js';
import type { Binding } from '../binding/binding.js';
import { composedParent } from '../binding/composed-tree.js';
import { deliverThroughDom, type SceneDomEvent } from './dom-events.js';

export function buttonAround(element: Element): Element | undefined {
  const above = composedParent(element);
  return above?.matches('slot, cgi-behavior')
    ? buttonAround(above)
    : (above?.closest('button') ?? undefined);
}

/**
 * An invisible scene for a behavior that is outside any scene. The behavior receives the events
 * that bubble up to the document or, inside an HTML button, the clicks of that button.
 */
export class PageScene implements Host {
  readonly element: HTMLElement;
  readonly button: Element | undefined;
  readonly #scene = new Scene();
  readonly #heard = new Set<string>();
  readonly #ending = new AbortController();

  constructor(readonly binding: Binding) {
    this.element = binding.element;
    this.button = buttonAround(this.element);
    this.#scene.courier = deliverThroughDom;
    this.#scene.root.host = this;
  }

  hold(part: Part): void {
    if (part.owner !== this.#scene.root) this.#scene.root.setParts([part]);
  }

  service<T>(service: Service<T>): T | undefined {
    return this.binding.service(service);
  }

  report(problem: Problem, cause?: unknown): void {
    this.binding.report(problem, cause);
  }

  listen(name: string): void {
    if (this.#heard.has(name)) return;
    this.#heard.add(name);
    const { root } = this.#scene;
    const hear = (domEvent: Event) => {
      const { node, detail } = domEvent as SceneDomEvent;
      // The behavior has already received the events that it sent itself.
      if (node === root) return;
      const event = new SceneEvent(name, node ?? root, 'bubble', detail);
      const steps = routeOf(new SceneEvent(name, root, 'direct', detail));
      limitCycles(event, () => deliverInOrder(event, steps));
    };
    const { signal } = this.#ending;
    if (!this.button)
      return this.element.ownerDocument.addEventListener(`cgi-${name}`, hear, { signal });
    this.button.addEventListener(
      name,
      (event) => hear(new CustomEvent(name, { detail: { count: (event as UIEvent).detail || 1 } })),
      { signal },
    );
  }

  dispose(): void {
    this.#ending.abort();
    this.#scene.dispose();
  }
}
