import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { LoneBinding } from './binding/lone-binding.js';
import { BlockDefiner, ComponentDefiner } from './templates/definer.js';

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
  readonly binding: Binding = new LoneBinding(this, BlockDefiner);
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
  readonly binding: Binding = new LoneBinding(this, ComponentDefiner);
}
