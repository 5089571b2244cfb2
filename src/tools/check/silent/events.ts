import { DispatchBehavior } from '../../../behaviors/actions/dispatch.js';
import { EventHandlerBehavior } from '../../../behaviors/control/event-handler.js';
import { GoToBehavior } from '../../../behaviors/states/go-to.js';
import { SendValueBehavior } from '../../../behaviors/value/send-value.js';
import { Behavior } from '../../../core/behavior.js';
import type { Part } from '../../../core/part.js';
import { quote } from '../../../core/problem.js';
import { behaviorTypes } from '../../../core/registry.js';
import { didYouMean } from '../../../core/suggest.js';
import { Control } from '../../../widgets/controls/control.js';
import type { Item } from '../item.js';

/** Sent only to what is touchable. */
const OPERATOR_EVENTS =
  `touch pressed click hover drag-start drag drag-end drag-enter drag-leave drop
  key key-up focus`.split(/\s+/);

/** Those of nodes and of the page. Behaviors name theirs in their meta. */
const LIBRARY_EVENTS = [
  ...OPERATOR_EVENTS,
  ...`input change disable scroll caret enter-edit exit-edit activate deactivate view-changed
  resource progress video alarm link command error reset-peak`.split(/\s+/),
];

/** Finds handlers that wait for an event which will not come. */
export function checkEvents(items: readonly Item[]): void {
  const sent = new Set(
    items.flatMap(({ part }) =>
      part instanceof DispatchBehavior || part instanceof SendValueBehavior
        ? (part.props.event ?? [])
        : [],
    ),
  );
  const known = new Set([
    ...LIBRARY_EVENTS,
    ...behaviorTypes().flatMap(({ outputs }) => outputs),
    ...sent,
  ]);
  const reached = reachedByTouch(items);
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
    // A node with no element is the page's, which hears all that bubbles out.
    const deaf = part.node.host && !reached.has(part.node) && !item.page.partial;
    if (deaf && OPERATOR_EVENTS.includes(event) && !sent.has(event)) {
      const message = `event: no ${quote(event)} comes, as nothing in its node is touchable. Add "touchable" to the node.`;
      item.report({ code: 'untouchable', message });
    }
  }
}

/** The nodes that are or may become touchable, and all that hold them. */
function reachedByTouch(items: readonly Item[]): Set<unknown> {
  const reached = new Set<unknown>();
  for (const item of items) {
    const { part } = item;
    const takesInput =
      part instanceof Control || item.unknown.has('touchable') || part?.authored.touchable;
    const { property, target } = part?.authored ?? {};
    const enables = part instanceof Behavior && property === 'touchable';
    let node = enables ? ((target ?? part.node) as Part) : takesInput ? part : undefined;
    for (; node && !reached.has(node); node = node.owner) reached.add(node);
  }
  return reached;
}
