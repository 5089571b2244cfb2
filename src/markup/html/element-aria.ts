import type { SceneNode } from '../../core/node.js';
import { ARIA, type AriaSource, listSourceOf, statesOf } from '../../input/node-states.js';
import { writeAttribute } from '../safe-writes.js';

/** Gives an element the role and the `aria-` attributes that its node's behaviors ask for. */
export function describeElement(element: HTMLElement, node: SceneNode, signal: AbortSignal): void {
  /** The page's own values of the attributes that have been written. */
  const originals = new Map<string, string | undefined>();
  const write = (attributes: ReturnType<AriaSource['attributes']>) => {
    for (const name in attributes)
      if (!originals.has(name)) originals.set(name, element.getAttribute(name) ?? undefined);
    for (const [name, original] of originals)
      writeAttribute(element, name, attributes[name]?.toString() ?? original);
  };
  const update = () => {
    const attributes: ReturnType<AriaSource['attributes']> = {};
    for (const source of statesOf(node).ariaSources) Object.assign(attributes, source.attributes());
    // The keyboard must reach whatever is announced as a control.
    if (attributes.role && !listSourceOf(node)) attributes.tabindex = 0;
    write(attributes);
  };
  const observer = {
    treeChanged() {},
    nodeChanged: (_: SceneNode, name: string | undefined) => name === ARIA && update(),
  };
  const { observers } = node.ownScene!;
  observers.add(observer);
  update();
  signal.addEventListener('abort', () => {
    observers.delete(observer);
    write({});
  });
}
