import { Configurable } from '../../core/configurable.js';
import type { Host } from '../../core/host.js';
import type { PropertyWriter } from '../../core/property-writer.js';
import { isHealthy, type Reading, withWorseQuality } from '../../core/reading.js';
import { localize } from '../../i18n/message.js';
import { qualityStatus, rangeStatus } from '../../nodes/status.js';
import { languageOf } from '../binding/composed-tree.js';
import { translateLabelIn } from '../language-watch.js';
import type { ElementNode } from './element-node.js';

const textNodesIn = (element: Element) =>
  [...element.childNodes].filter((node) => node instanceof Text);

/** An element's text, without the text of the elements inside it. */
export const ownText = (element: Element): string =>
  textNodesIn(element)
    .map(({ data }) => data)
    .join('');

/** Replaces an element's own text. No node is removed, because a framework may still refer to it. */
export function writeOwnText(element: Element, text: string): void {
  const nodes = textNodesIn(element);
  const kept = nodes.find(({ data }) => data.trim()) ?? nodes[0];
  if (!kept) return element.append(text);
  for (const node of nodes) {
    const data = node === kept ? text : '';
    if (node.data !== data) node.data = data;
  }
}

/** The worst reading of those that must be marked, if there is one. */
export function unhealthyReading(writers: readonly PropertyWriter[]): Reading | undefined {
  const readings = writers
    .filter(({ showsBadge, reading }) => showsBadge && !isHealthy(reading))
    .map(({ reading }) => reading);
  return readings.length ? readings.reduce(withWorseQuality) : undefined;
}

/** The word for the worst unhealthy reading, in the element's language. */
export function statusWord(
  writers: readonly PropertyWriter[],
  element: Element,
): string | undefined {
  const unhealthy = unhealthyReading(writers);
  const status =
    unhealthy && (qualityStatus({ ...unhealthy, arrived: undefined }) ?? rangeStatus(unhealthy));
  return status && localize(status.words, languageOf(element));
}

/**
 * The text that chains show in an element. The word for an unhealthy reading is added to the text, where a
 * screen reader finds the word too.
 */
export function withStatus(
  text: string,
  writers: readonly PropertyWriter[],
  element: Element,
): string {
  const word = statusWord(writers, element);
  const isLabel = writers.length > 0 && writers.every(({ writesLabels }) => writesLabels);
  const shown = isLabel ? translateLabelIn(text, element) : text;
  return word ? `${shown} (${word})` : shown;
}

const inlineTexts = new WeakMap<Element, InlineText>();

/**
 * The value that a `bind` shows at its own place in a line of HTML. The text is inside the behavior's
 * element, so the other children of the owner stay as the page or its framework made them.
 */
export class InlineText extends Configurable<{ text: string }> {
  static override readonly meta = { properties: { text: { type: 'text', default: '' } } } as const;

  static of(element: Element, owner: ElementNode): InlineText {
    if (inlineTexts.get(element)?.owner !== owner)
      inlineTexts.set(element, new InlineText(element, owner));
    return inlineTexts.get(element)!;
  }

  private constructor(
    readonly element: Element,
    readonly owner: ElementNode,
  ) {
    super();
  }

  get nearestHost(): Host | undefined {
    return this.owner.host;
  }

  propertyChanged(): void {
    writeOwnText(this.element, withStatus(this.props.text, this.writers, this.element));
  }

  faultsChanged(): void {}

  writersChanged(): void {
    const unhealthy = unhealthyReading(this.writers);
    if (unhealthy) this.owner.inlineReadings.set(this, unhealthy);
    else this.owner.inlineReadings.delete(this);
    this.propertyChanged();
    this.owner.writersChanged();
  }
}
