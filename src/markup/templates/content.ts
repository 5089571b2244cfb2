import { holdFaults } from '../../core/faults.js';
import type { Part } from '../../core/part.js';
import type { Problem } from '../../core/problem.js';
import { holdStartUps } from '../../core/start-up.js';
import { ResourceRequest } from '../../data/resource-request.js';
import { childrenOf } from '../binding/composed-tree.js';
import { isInSceneWith } from '../binding/completion.js';
import { openMarkup } from './open-markup.js';
import { preloadMarkup } from './preload.js';

type Holder = Part<{ src: string | undefined; manager?: string | undefined }>;

export const templateIn = (element: Element): HTMLTemplateElement | undefined =>
  childrenOf(element).find((child) => child instanceof HTMLTemplateElement);

export const noMarkup = (hasTemplate: boolean): Problem => ({
  code: 'missing-attribute',
  message: hasTemplate
    ? 'its <template> is empty, as React and Vue leave them. Put the markup in a file, and give it as src.'
    : 'it needs a <template> inside it, or the attribute "src".',
});

/** Gets an element's markup from its `src` or its `<template>` child, and tells when that is new. */
export class Content {
  markup: DocumentFragment | undefined;
  #from: unknown;
  readonly #request: ResourceRequest<DocumentFragment>;
  readonly #children = new MutationObserver(() => this.refresh());

  constructor(
    readonly part: Holder,
    readonly element: Element,
    readonly onChange: () => void,
    /** For a template that other markup depends on: whether an element is a use of it. */
    readonly isUse?: (element: Element) => boolean,
  ) {
    const done = (markup: DocumentFragment | undefined) => this.#take(markup);
    this.#request = new ResourceRequest(part, { open: openMarkup, done, followsLocations: false });
  }

  /** What is on its way, if anything. */
  get pending(): Promise<void> | undefined {
    return this.#request.pending;
  }

  /** Tells apart the files that markup can come from. */
  get origin(): string | undefined {
    return this.part.props.src;
  }

  refresh(): void {
    const { part, element } = this;
    const { src, manager } = part.props;
    this.#children.observe(element, { childList: true });
    // The parser fills a template after it has placed it.
    if (element.ownerDocument.readyState === 'loading') {
      return element.ownerDocument.addEventListener('readystatechange', this.#resume, true);
    }
    const template = src ? undefined : templateIn(element);
    const from = src ? `${manager} ${src}` : (template ?? null);
    const filled = !!template?.content.hasChildNodes();
    const lacking = !src && !filled && (this.isUse ?? template);
    part.flag('(template)', lacking ? noMarkup(!!template) : undefined);
    if (from === this.#from && (src || filled === !!this.markup)) return;
    this.#from = from;
    this.#request.cancel();
    if (!src) return this.#take(filled ? template?.content : undefined);
    this.#request.load(src, manager);
    holdFaults(this.#request.pending!);
    const { isUse } = this;
    if (isUse) holdStartUps(this.#request.pending!, () => isInSceneWith(isUse));
    if (this.markup) this.#take(undefined);
  }

  /** Forgets the markup. The next `refresh` gets it afresh. */
  drop(): void {
    this.#children.disconnect();
    this.element.ownerDocument.removeEventListener('readystatechange', this.#resume, true);
    this.#request.cancel();
    this.markup = this.#from = undefined;
  }

  readonly #resume = (): void => this.refresh();

  #take(markup: DocumentFragment | undefined): void {
    this.markup = markup;
    if (markup) preloadMarkup(this.part, markup);
    this.onChange();
  }
}
