import { asByValue } from '../../core/cause.js';
import type { Part } from '../../core/part.js';
import { applyPending } from '../../core/pending.js';
import { attributeName } from '../../core/property.js';
import { bindingOf } from '../../markup/binding/bound.js';
import { writeAttribute } from '../../markup/safe-writes.js';
import { bindingFor, elementFor, isBehavior, ruleOf } from './parts.js';

/** The attribute that holds a property: the author may have used its other name. */
export function attributeFor(part: Part, property: string): string {
  const { alias } = part.schema[property]!;
  return alias && elementFor(part)?.hasAttribute(alias) ? alias : attributeName(property);
}

interface Edit {
  /** The node or the behavior that was changed or added. */
  readonly part: Part | undefined;
  readonly undo: () => void;
}

/** Changes the page's markup, and can change it back. */
export class Edits {
  readonly #made: Edit[] = [];

  get count(): number {
    return this.#made.length;
  }

  /** Whether a behavior is in a rule of which some piece was changed or added. */
  affectRuleOf(behavior: Part): boolean {
    if (!isBehavior(behavior)) return false;
    return this.#made.some(({ part }) => part && ruleOf(part) === ruleOf(behavior));
  }

  /** With no text, the property goes back to its default. */
  set(part: Part, property: string, text: string | undefined): void {
    apply(() => this.#made.push({ part, undo: change(part, property, text) }));
  }

  /** Returns the part that the element has become. */
  insert(element: Element, parent: Element, before: Element | null): Part | undefined {
    apply(() => parent.insertBefore(element, before));
    const part = bindingOf(element)?.part;
    this.#made.push({ part, undo: () => element.remove() });
    return part;
  }

  undo(): void {
    apply(() => this.#made.pop()?.undo());
  }

  undoAll(): void {
    while (this.count) this.undo();
  }
}

/** An edit does not count as operator input, so a timer that it starts or a view that it closes cannot send commands. */
function apply(edit: () => void): void {
  applyPending();
  asByValue(() => {
    edit();
    applyPending();
  });
}

/** Sets a property, and returns a function that undoes that. */
function change(part: Part, property: string, text: string | undefined): () => void {
  const binding = bindingFor(part);
  if (!binding) {
    const before = part.authored[property];
    part.set(property, text);
    return () => part.set(property, before);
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
  // If the page has set the property since, its value stays.
  return () => binding.given(attribute) === text && write(written, given);
}
