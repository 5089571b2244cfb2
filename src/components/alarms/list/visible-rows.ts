import { isVisible } from '../../../kit/panel/visibility.js';

/** Knows which rows the operator can see, by the element that holds each row's message. */
export class VisibleRows {
  /** Inside an iframe, only an observer can tell what the outer page has scrolled away. */
  readonly #scrolledAway = new WeakSet<Element>();
  #observed: Element[] = [];
  readonly #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        if (intersectionRatio < 0.5) this.#scrolledAway.add(target);
        else this.#scrolledAway.delete(target);
      }
    },
    { threshold: 0.5 },
  );

  /** Observes exactly these elements from now on. */
  observe(messages: Element[]): void {
    for (const old of this.#observed) if (!messages.includes(old)) this.#observer.unobserve(old);
    for (const message of messages) this.#observer.observe(message);
    this.#observed = messages;
  }

  has(message: Element): boolean {
    return !this.#scrolledAway.has(message) && isVisible(message);
  }
}
