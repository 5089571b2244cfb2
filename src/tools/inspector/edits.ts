import { runAsAutomatic } from '../../core/operator-input.js';
import type { CoreObject } from '../../core/core-object.js';
import { applyPending } from '../../core/lifecycle.js';
import { attributeName } from '../../core/property.js';
import { bindingOf } from '../../markup/binding/binding-map.js';
import { writeAttribute } from '../../markup/safe-writes.js';
import { bindingFor, elementFor, isBehavior, ruleOf } from './objects.js';

/**
 * The name of the attribute that sets a property. The author may have used the property's alias.
 */
export function attributeFor(object: CoreObject, property: string): string {
  const { alias } = object.schema[property]!;
  return alias && elementFor(object)?.hasAttribute(alias) ? alias : attributeName(property);
}

interface Edit {
  /** The node or the behavior that was changed or added. */
  readonly object: CoreObject | undefined;
  readonly undo: () => void;
}

/** Makes changes to the page's markup, and keeps a history so that they can be undone. */
export class Edits {
  readonly #history: Edit[] = [];

  get count(): number {
    return this.#history.length;
  }

  /** Whether any behavior in the same rule as this behavior was changed or added. */
  affectRuleOf(behavior: CoreObject): boolean {
    if (!isBehavior(behavior)) return false;
    return this.#history.some(({ object }) => object && ruleOf(object) === ruleOf(behavior));
  }

  /** With no text, the property goes back to its default. */
  set(object: CoreObject, property: string, text: string | undefined): void {
    apply(() => {
      const undo = setProperty(object, property, text);
      this.#history.push({ object, undo });
    });
  }

  /** Inserts an element, and returns its core object. */
  insert(element: Element, parent: Element, before: Element | null): CoreObject | undefined {
    apply(() => parent.insertBefore(element, before));
    const object = bindingOf(element)?.object;
    this.#history.push({ object, undo: () => element.remove() });
    return object;
  }

  undo(): void {
    apply(() => this.#history.pop()?.undo());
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

/** Sets a property, and returns a function that undoes the change. */
function setProperty(object: CoreObject, property: string, text: string | undefined): () => void {
  const binding = bindingFor(object);
  if (!binding) {
    const previous = object.authored[property];
    object.set(property, text);
    return () => object.set(property, previous);
  }
  const { element } = binding;
  const attribute = attributeFor(object, property);
  const previousAttribute = element.getAttribute(attribute) ?? undefined;
  // A script may have set the element's property, which no attribute shows.
  const previousValue = binding.authoredValue(attribute);
  const write = (markup: string | undefined, value: unknown) => {
    writeAttribute(element, attribute, markup);
    if (binding.authoredValue(attribute) !== value) binding.setProperty(attribute, value);
  };
  write(text, text);
  // If the page has set the property since the edit, the page's value is kept.
  return () => binding.authoredValue(attribute) === text && write(previousAttribute, previousValue);
}
