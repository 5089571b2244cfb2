import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { LoneBinding } from './binding/lone-binding.js';
import { Repeat } from './templates/repeat.js';

/**
 * Repeats its `<template>` for each item of a list or a range. It has no box or node of its own, so
 * the copies work as if they were written in its place.
 *
 * @tag cgi-repeat
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class RepeatElement extends DescribingElement {
  /** @internal */
  static readonly kind = Repeat;
  /** @internal */
  readonly binding: Binding = new LoneBinding(this, Repeat);

  /** Like the attribute, but takes an array. An object's fields are `{item.name}`. */
  get items(): unknown {
    return this.binding.given('items');
  }

  set items(items: unknown) {
    this.binding.setProperty('items', items);
  }
}
