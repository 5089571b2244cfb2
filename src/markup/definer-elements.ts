import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { LoneBinding } from './binding/lone-binding.js';
import { BlockDefiner, ComponentDefiner } from './templates/definer.js';

/**
 * Defines a type of behavior from others, given in a `<template>` child or a file. `<cgi-property>`
 * children publish its properties, and a `<slot>` takes the behaviors inside each use.
 *
 * @tag cgi-block
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class BlockElement extends DescribingElement {
  /** @internal */
  static readonly kind = BlockDefiner;
  /** @internal */
  readonly binding: Binding = new LoneBinding(this, BlockDefiner);
}

/**
 * Defines a custom element from a `<template>` child or a file. In a scene that is a node, and
 * elsewhere a block of the page. `<cgi-property>` children publish its attributes.
 *
 * @tag cgi-component
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class ComponentElement extends DescribingElement {
  /** @internal */
  static readonly kind = ComponentDefiner;
  /** @internal */
  readonly binding: Binding = new LoneBinding(this, ComponentDefiner);
}
