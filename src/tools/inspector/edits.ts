import type { Part } from '../../core/part.js';
import { applyPending } from '../../core/pending.js';
import { attributeName } from '../../core/property.js';
import { writeAttribute } from '../../elements/safe-writes.js';
import { bindingFor, elementFor } from './parts.js';

/** The attribute that holds a property: the author may have used its other name. */
export function attributeFor(part: Part, property: string): string {
  const { alias } = part.schema[property]!;
  return alias && elementFor(part)?.hasAttribute(alias) ? alias : attributeName(property);
}

/** Changes the page's markup, and can change it back. */
export class Edits {
  readonly #undos: (() => void)[] = [];

  get count(): number {
    return this.#undos.length;
  }

  /** With no text, the property goes back to its default. */
  set(part: Part, property: string, text: string | undefined): void {
    const binding = bindingFor(part);
    if (!binding) {
      const before = part.authored[property];
      this.#undos.push(() => part.set(property, before));
      return part.set(property, text);
    }
    const { element } = binding;
    const attribute = attributeFor(part, property);
    const written = element.getAttribute(attribute) ?? undefined;
    // A script may have set the element's property, which no attribute shows.
    const given = binding.given(attribute);
    const write = (markup: string | undefined, value: unknown) => {
      writeAttribute(element, attribute, markup);
      if (binding.given(attribute) !== value) binding.setProperty(attribute, value);
    };
    write(text, text);
    // What the page has set since is newer than both.
    this.#undos.push(() => binding.given(attribute) === text && write(written, given));
  }

  insert(element: Element, parent: Element, before: Element | null): void {
    parent.insertBefore(element, before);
    this.#undos.push(() => element.remove());
    applyPending();
  }

  undo(): void {
    this.#undos.pop()?.();
  }

  undoAll(): void {
    while (this.count) this.undo();
  }
}
