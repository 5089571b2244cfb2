import { isVisible } from '../../../kit/panel/visibility.js';

/** Tracks which rows the operator can see. A row is identified by the element that holds its message. */
export class VisibleRows {
  /** Inside an iframe, only an observer can detect that the outer page has scrolled a row out of view. */
  readonly #outOfView = new WeakSet<Element>();
  #observed: Element[] = [];
  readonly #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) {
        if (intersectionRatio < 0.5) this.#outOfView.add(target);
        else this.#outOfView.delete(target);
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
    return !this.#outOfView.has(message) && isVisible(message);
  }
}
