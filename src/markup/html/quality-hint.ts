import { writeAttribute } from '../safe-writes.js';

/** Adds the word for an unhealthy reading to an element's tooltip and description, after the page's own text. */
export class QualityHint {
  readonly #attributes = new Map<string, { own: string | undefined; shown: string | undefined }>();

  constructor(readonly element: Element) {}

  /** With no word, the page's own values come back. */
  show(word: string | undefined): void {
    const title = this.#add('title', word);
    // A description takes the place of the title for screen readers, so it must repeat the title.
    this.#add('aria-description', word, title);
  }

  /** Returns the page's own value. */
  #add(name: string, word: string | undefined, fallback?: string): string | undefined {
    const present = this.element.getAttribute(name) ?? undefined;
    const last = this.#attributes.get(name);
    // Any value other than the one that was written here has come from the page.
    const own = last && last.shown === present ? last.own : present;
    const text = own || fallback;
    const marked = text ? `${text} (${word})` : word;
    const shown = word ? marked : own;
    this.#attributes.set(name, { own, shown });
    writeAttribute(this.element, name, shown);
    return own;
  }
}
