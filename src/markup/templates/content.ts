import { delayFaultsUntil } from '../../core/faults.js';
import type { CoreObject } from '../../core/core-object.js';
import { runAsAddress } from '../../core/operator-input.js';
import { delayStartUps } from '../../core/start-up.js';
import { ResourceRequest } from '../../data/resource-request.js';
import { routedViews } from '../../nodes/view-registry.js';
import { isInSceneWith } from '../binding/completion.js';
import { childrenOf } from '../binding/composed-tree.js';
import { missingMarkup } from './expansion.js';
import type { TemplateValues } from './placeholders.js';
import { openMarkup } from './open-markup.js';
import { preloadMarkup } from './preload.js';
import { checkExpansionLimits, markInstancesStart, TemplateInstance } from './template-instance.js';

type ContentObject = CoreObject<{ src: string | undefined; manager?: string | undefined }>;

export const templateIn = (element: Element): HTMLTemplateElement | undefined =>
  childrenOf(element).find((child) => child instanceof HTMLTemplateElement);

/**
 * Gets an element's markup from its `src` or its `<template>` child, and calls `onChange` when the
 * markup changes.
 */
export class Content {
  markup: DocumentFragment | undefined;
  #loadedSource: unknown;
  readonly #request: ResourceRequest<DocumentFragment>;
  readonly #childObserver = new MutationObserver(() => this.refresh());

  constructor(
    readonly object: ContentObject,
    readonly element: Element,
    readonly onChange: () => void,
    /**
     * Set if the markup is required. Tests whether an element uses the markup, and so must wait for
     * the file to load.
     */
    readonly isUse?: (element: Element) => boolean,
  ) {
    this.#request = new ResourceRequest(object, {
      open: openMarkup,
      done: (markup) => this.#onLoaded(markup),
      followsLocations: false,
    });
  }

  /** The load that is in progress, if any. */
  get pending(): Promise<void> | undefined {
    return this.#request.pending;
  }

  /** The file that the markup comes from, if any. */
  get origin(): string | undefined {
    return this.object.props.src;
  }

  refresh(): void {
    const { object, element } = this;
    const { src, manager } = object.props;
    this.#childObserver.observe(element, { childList: true });
    // The HTML parser inserts a template first, and fills in its content afterwards.
    if (element.ownerDocument.readyState === 'loading') {
      return element.ownerDocument.addEventListener(
        'readystatechange',
        this.#onReadyStateChange,
        true,
      );
    }
    const template = src ? undefined : templateIn(element);
    const source = src ? `${manager} ${src}` : (template ?? null);
    const hasContent = !!template?.content.hasChildNodes();
    const isMissing = !src && !hasContent && (this.isUse ?? template);
    object.setFault('(template)', isMissing ? missingMarkup(!!template) : undefined);
    if (source === this.#loadedSource && (src || hasContent === !!this.markup)) return;
    this.#loadedSource = source;
    this.#request.cancel();
    if (!src) return this.#setMarkup(hasContent ? template?.content : undefined);
    this.#request.load(src, manager);
    delayFaultsUntil(this.#request.pending!);
    const { isUse } = this;
    if (isUse) delayStartUps(this.#request.pending!, () => isInSceneWith(isUse));
    if (this.markup) this.#setMarkup(undefined);
  }

  /** Forgets the markup. The next `refresh` loads it again. */
  drop(): void {
    this.#childObserver.disconnect();
    this.element.ownerDocument.removeEventListener(
      'readystatechange',
      this.#onReadyStateChange,
      true,
    );
    this.#request.cancel();
    this.markup = undefined;
    this.#loadedSource = undefined;
  }

  readonly #onReadyStateChange = (): void => this.refresh();

  /** The uses of a file may be in a view that the URL opened while the file was loading. They may not command either. */
  #onLoaded(markup: DocumentFragment | undefined): void {
    const openViews = [...routedViews].filter(({ props }) => props.active);
    const mayServeAddress = !!this.isUse && openViews.some((view) => view.isOpenedByAddress);
    if (mayServeAddress) runAsAddress(() => this.#setMarkup(markup));
    else this.#setMarkup(markup);
  }

  #setMarkup(markup: DocumentFragment | undefined): void {
    this.markup = markup;
    if (markup) preloadMarkup(this.object, markup);
    this.onChange();
  }
}

/** Appends one instance of the content to its element, if the markup is ready and within the limits. */
export function appendInstance(
  { object, element, markup, origin }: Content,
  values?: TemplateValues,
): TemplateInstance | undefined {
  if (!markup) object.setFault('(expansion)', undefined);
  const copies = markup && checkExpansionLimits(object, element, markup, { origin });
  if (!markup || !copies) return undefined;
  const instance = new TemplateInstance(markup, {
    object,
    values,
    copies,
    origin,
    outer: TemplateInstance.around(element),
  });
  markInstancesStart(element);
  element.append(...instance.nodes);
  return instance;
}
