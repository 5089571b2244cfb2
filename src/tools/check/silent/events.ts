import { DispatchBehavior } from '../../../behaviors/actions/dispatch.js';
import { EventHandlerBehavior } from '../../../behaviors/control/event-handler.js';
import { GoToBehavior } from '../../../behaviors/states/go-to.js';
import { SendValueBehavior } from '../../../behaviors/value/send-value.js';
import { Behavior } from '../../../core/behavior.js';
import type { Part } from '../../../core/part.js';
import { quote } from '../../../core/problem.js';
import { didYouMean } from '../../../core/suggest.js';
import { Control } from '../../../kit/control/control.js';
import { eventNames, type InputProperty, whyUnheard } from '../../events.js';
import type { Item } from '../item.js';

/** Finds handlers that wait for an event which will not come. */
export function checkEvents(items: readonly Item[]): void {
  const sent = new Set(
    items.flatMap(({ part }) =>
      part instanceof DispatchBehavior || part instanceof SendValueBehavior
        ? (part.props.event ?? [])
        : [],
    ),
  );
  const known = new Set([...eventNames(), ...sent]);
  const holders = { touchable: nodesWith('touchable', items), drag: nodesWith('drag', items) };
  for (const item of items) {
    const { part } = item;
    if (!(part instanceof EventHandlerBehavior || part instanceof GoToBehavior)) continue;
    const { event } = part.props;
    if (!event || !part.live || part.fault) continue;
    const hint = known.has(event) ? '' : didYouMean(event, known);
    if (hint)
      item.report({
        code: 'misspelt-event',
        message: `event: nothing here sends ${quote(event)}.${hint}`,
      });
    const { node } = part;
    // A node with no element is the page's, which hears all that bubbles out.
    if (!node.host || item.page.partial || sent.has(event)) continue;
    const reason = whyUnheard(event, node.host as Item, (name) => holders[name].has(node));
    if (reason) item.report({ code: 'untouchable', message: `event: ${reason}` });
  }
}

/** The nodes that have a property or may get it, and all that hold them. */
function nodesWith(property: InputProperty, items: readonly Item[]): Set<Part> {
  const nodes = new Set<Part>();
  const add = (node: Part | undefined) => {
    for (; node && !nodes.has(node); node = node.owner) nodes.add(node);
  };
  for (const { part, unknown } of items) {
    if (unknown.has(property) || part?.authored[property]) add(part);
    else if (part instanceof Control && property === 'touchable') add(part);
    else if (part instanceof Behavior && part.authored.property === property)
      add((part.authored.target ?? part.node) as Part);
  }
  return nodes;
}
