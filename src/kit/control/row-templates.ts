import type { SceneNode } from '../../core/node.js';
import { nestingBoundaries } from '../../markup/binding/binding-map.js';
import { templateIn } from '../../markup/templates/content.js';
import { valuesOfItem } from '../../markup/templates/expansion.js';
import {
  checkExpansionLimits,
  measureExpansion,
  TemplateInstance,
} from '../../markup/templates/template-instance.js';

interface Row {
  readonly item: unknown;
  readonly instance: TemplateInstance;
  readonly wrapper: HTMLElement;
}

/**
 * Keeps a copy of an element's `<template>` child for each row in view, in the slot `row-INDEX`. The copies are
 * children of the element, so the page's CSS applies to them.
 */
export class RowTemplates {
  readonly #rows = new Map<number, Row>();
  #shownTemplate: DocumentFragment | undefined;

  /** @param object The node on which mistakes in the template are reported. */
  constructor(
    readonly object: SceneNode,
    readonly element: HTMLElement,
  ) {}

  get template(): DocumentFragment | undefined {
    const markup = templateIn(this.element)?.content;
    return markup?.hasChildNodes() ? markup : undefined;
  }

  /** Whether this many copies stay within the limit for the size of a page. */
  canCopy(count: number): boolean {
    const { template, element } = this;
    return !template || !measureExpansion(element, template, { count }).problem;
  }

  /** Makes copies for the items at these indices, and removes all others. */
  show(items: readonly unknown[], indices: readonly number[]): void {
    const { template, object, element } = this;
    const count = indices.length;
    const copies = template && count && checkExpansionLimits(object, element, template, { count });
    const canKeepRows = copies && template === this.#shownTemplate;
    const shown = new Set(indices);
    for (const [index, { item, instance, wrapper }] of this.#rows) {
      if (canKeepRows && shown.has(index) && item === items[index]) continue;
      this.#rows.delete(index);
      instance.remove();
      wrapper.remove();
    }
    this.#shownTemplate = template;
    if (!template || !copies) return;
    const outer = TemplateInstance.around(element);
    for (const index of indices.filter((each) => !this.#rows.has(each))) {
      const item = items[index];
      const values = valuesOfItem(item, index);
      const instance = new TemplateInstance(template, { object, values, copies, outer });
      const wrapper = Object.assign(document.createElement('div'), { slot: `row-${index}` });
      nestingBoundaries.add(wrapper);
      wrapper.append(...instance.nodes);
      element.append(wrapper);
      this.#rows.set(index, { item, instance, wrapper });
    }
  }
}
