import type { Binding } from './binding/binding.js';
import { StandaloneBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';
import { BlockDefiner, ComponentDefiner } from './templates/definer.js';
import { PublishedProperty } from './templates/published-property.js';
import { Repeat } from './templates/repeat.js';

/**
 * Defines a type of behavior that is built from other behaviors, given in a `<template>` child or a
 * file. `<cgi-property>` children declare its properties, and a `<slot>` receives the behaviors
 * nested in each instance.
 *
 * @tag cgi-block
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class BlockElement extends DescribingElement {
  /** @internal */
  static readonly kind = BlockDefiner;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, BlockDefiner);
}

/**
 * Defines a custom element from a `<template>` child or a file. In a scene, the new element is a
 * node. Elsewhere, it is a block of the page. `<cgi-property>` children declare its attributes.
 *
 * @tag cgi-component
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class ComponentElement extends DescribingElement {
  /** @internal */
  static readonly kind = ComponentDefiner;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, ComponentDefiner);
}

/**
 * Publishes a property of a block, a component or a view, which its template uses as `{name}`.
 *
 * @tag cgi-property
 */
export class PropertyElement extends DescribingElement {
  /** @internal */
  static readonly kind = PublishedProperty;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, PublishedProperty);
}

/**
 * Repeats its `<template>` for each item of a list or a range. It has no box or node of its own, so
 * the copies work as if they were written in its place. Rows of a table go `into` its `<tbody>`.
 *
 * @tag cgi-repeat
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class RepeatElement extends DescribingElement {
  /** @internal */
  static readonly kind = Repeat;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, Repeat);

  /** Like the attribute, but takes an array. An object's fields are `{item.name}`. */
  get items(): unknown {
    return this.binding.authoredValue('items');
  }

  set items(items: unknown) {
    this.binding.setProperty('items', items);
  }
}
