import { runAsAutomatic } from '../../core/operator-input.js';
import type { CoreObject } from '../../core/core-object.js';
import { applyPending } from '../../core/lifecycle.js';
import { attributeName } from '../../core/property.js';
import { bindingOf } from '../../markup/binding/binding-map.js';
import { writeAttribute } from '../../markup/safe-writes.js';
import { bindingFor, elementFor, isBehavior, ruleOf } from './objects.js';

/** The attribute that holds a property: the author may have used its other name. */
export function attributeFor(object: CoreObject, property: string): string {
  const { alias } = object.schema[property]!;
  return alias && elementFor(object)?.hasAttribute(alias) ? alias : attributeName(property);
}

interface Edit {
  /** The node or the behavior that was changed or added. */
  readonly object: CoreObject | undefined;
  readonly undo: () => void;
}

/** Changes the page's markup, and can change it back. */
export class Edits {
  readonly #made: Edit[] = [];

  get count(): number {
    return this.#made.length;
  }

  /** Whether a behavior is in a rule of which some piece was changed or added. */
  affectRuleOf(behavior: CoreObject): boolean {
    if (!isBehavior(behavior)) return false;
    return this.#made.some(({ object }) => object && ruleOf(object) === ruleOf(behavior));
  }

  /** With no text, the property goes back to its default. */
  set(object: CoreObject, property: string, text: string | undefined): void {
    apply(() => this.#made.push({ object, undo: change(object, property, text) }));
  }

  /** Returns the core object that the element has become. */
  insert(element: Element, parent: Element, before: Element | null): CoreObject | undefined {
    apply(() => parent.insertBefore(element, before));
    const object = bindingOf(element)?.object;
    this.#made.push({ object, undo: () => element.remove() });
    return object;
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
  runAsAutomatic(() => {
    edit();
    applyPending();
  });
}

/** Sets a property, and returns a function that undoes that. */
function change(object: CoreObject, property: string, text: string | undefined): () => void {
  const binding = bindingFor(object);
  if (!binding) {
    const before = object.authored[property];
    object.set(property, text);
    return () => object.set(property, before);
  }
  const { element } = binding;
  const attribute = attributeFor(object, property);
  const written = element.getAttribute(attribute) ?? undefined;
  // A script may have set the element's property, which no attribute shows.
  const given = binding.authoredValue(attribute);
  const write = (markup: string | undefined, value: unknown) => {
    writeAttribute(element, attribute, markup);
    if (binding.authoredValue(attribute) !== value) binding.setProperty(attribute, value);
  };
  write(text, text);
  // If the page has set the property since, its value stays.
  return () => binding.authoredValue(attribute) === text && write(written, given);
}
