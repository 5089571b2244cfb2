// The rules of template expansion that need no DOM. The page and the checker both use them.
import type { CoreObject } from '../../core/core-object.js';
import type { Problem } from '../../core/problem.js';
import { attributeName, type Schema } from '../../core/property.js';
import type { TemplateValues } from './placeholders.js';

/** A fragment or an element: a DOM node on a page, and a parsed node in the checker. */
export interface MarkupParent {
  readonly children: Iterable<MarkupElement>;
}

export interface MarkupElement extends MarkupParent {
  readonly localName: string;
  getAttribute(name: string): string | null;
}

interface MarkupTemplate<M> extends MarkupElement {
  readonly content: M;
}

/** The content of a `<template>`, or nothing for any other element. */
export const contentOf = <M extends MarkupParent>(element: MarkupElement): M | undefined =>
  element.localName === 'template' ? (element as MarkupTemplate<M>).content : undefined;

/** The markup that a loaded file provides. A file that is a single `<template>` provides its content. */
export function markupOfFile<M extends MarkupParent>(file: M): M {
  const [first, second] = file.children;
  if (!first) throw new Error('the file contains no element');
  return (second ? undefined : contentOf<M>(first)) ?? file;
}

export const missingMarkup = (hasTemplate: boolean): Problem => ({
  code: 'missing-attribute',
  message: hasTemplate
    ? 'the <template> is empty, because React and Vue do not fill templates. Put the markup in a file, and name the file in "src".'
    : 'the element needs a <template> inside it, or the attribute "src".',
});

/** Braces inside a script or a style sheet are not placeholders. */
export const takesPlaceholders = ({ localName }: MarkupElement): boolean =>
  localName !== 'script' && localName !== 'style';

export interface InstanceOptions<I> {
  /**
   * The repeat, view or other object that made the instance. Mistakes are reported on this object.
   */
  readonly object: CoreObject;
  /** Without values, braces are plain text. */
  readonly values?: TemplateValues | undefined;
  /** The enclosing instance, if its names and ids apply in this one. They do not inside a shadow root. */
  readonly outer?: I | undefined;
  /** The number of such instances on the page, counting the repeats around them. */
  readonly copies: number;
  /** The `src` of the file that the template came from. */
  readonly origin?: string | undefined;
}

/** One copy of a template. A subclass makes the elements. */
export abstract class BaseInstance {
  protected values: TemplateValues;

  constructor(readonly options: InstanceOptions<BaseInstance>) {
    this.values = options.values ?? new Map();
  }

  /** This instance and its outer instances, from the innermost out. */
  get withOuter(): this[] {
    return [this, ...((this.options.outer?.withOuter ?? []) as this[])];
  }

  /** The number of elements in this instance that load a given file. */
  abstract countWithSource(src: string): number;

  /**
   * The values for the placeholders. The values of this instance override those of the outer
   * instances.
   */
  get scope(): TemplateValues {
    const { outer } = this.options;
    return outer ? new Map([...outer.scope, ...this.values]) : this.values;
  }
}

/**
 * A list whose entries are computed when they are read, because the list may be too long to store.
 */
export interface LazyList<T> {
  readonly length: number;
  at(index: number): T;
}

/** The placeholder values for one item of a repeat or a list. */
export const valuesOfItem = (item: unknown, index: unknown, name = 'item'): TemplateValues =>
  new Map([
    ['index', index],
    [name, item],
  ]);

/** The placeholder values for one use of a block or a component. */
export const valuesOfUse = ({ props }: CoreObject, properties: Schema): Map<string, unknown> =>
  new Map(Object.keys(properties).map((name) => [attributeName(name), Reflect.get(props, name)]));

/** Returns an array unchanged. Text is split on commas or, if it has none, on spaces. */
export function itemsIn(items: unknown): readonly unknown[] | undefined {
  if (typeof items !== 'string') return Array.isArray(items) ? items : undefined;
  return items
    .split(items.includes(',') ? ',' : /\s/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The number of values in a range, both ends included. */
export const lengthOfRange = (from: number, to: number, step: number): number =>
  Math.max(0, Math.floor((to - from) / step + 1e-9) + 1);
