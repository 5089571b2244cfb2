import { isVisible } from '../../kit/panel/visibility.js';

/** Knows which messages of a list the operator can really see. */
export class RowsInSight {
  /** In a frame, only an observer knows what the page around it has scrolled away. */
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

  /** Call it after each render. */
  follow(messages: Element[]): void {
    for (const gone of this.#observed) if (!messages.includes(gone)) this.#observer.unobserve(gone);
    for (const message of messages) this.#observer.observe(message);
    this.#observed = messages;
  }

  has(message: Element): boolean {
    return !this.#outOfView.has(message) && isVisible(message);
  }
}
