import { quote } from '../core/problem.js';
import { behaviorTypes } from '../core/registry.js';

const words = (text: string) => text.split(' ');

/** A scene gets these itself, where no node takes them. */
const PRESS_EVENTS = words('click pressed touch');
const DRAG_EVENTS = words('drag-start drag drag-end');
const TOUCH_EVENTS = [
  ...PRESS_EVENTS,
  ...DRAG_EVENTS,
  ...words('drag-enter drag-leave drop hover key key-up focus'),
];

/** Nodes name their events only in JSDoc, so a test compares these with the manifest. */
const NODE_EVENTS = [
  ...words('input change disable scroll caret enter-edit exit-edit'),
  ...words('activate deactivate view-changed resource progress video alarm link error'),
];

/** All that the library and the registered behaviors send, with the operator's first. */
export function eventNames(): string[] {
  const ofBehaviors = behaviorTypes().flatMap(({ outputs, suits }) => [...outputs, ...suits]);
  return [...new Set([...TOUCH_EVENTS, ...[...NODE_EVENTS, ...ofBehaviors].sort()])];
}

export type InputProperty = 'touchable' | 'drag';

/** Says why an operator's event can't come to an element, given what it or a node in it has. */
export function whyUnheard(
  event: string,
  { localName }: Pick<Element, 'localName'>,
  has: (property: InputProperty) => boolean,
): string | undefined {
  const unheard = (lack: string, property: InputProperty) =>
    has(property)
      ? undefined
      : `no ${quote(event)} comes, as nothing in its node ${lack}. Add "${property}" to the node.`;
  if (!TOUCH_EVENTS.includes(event)) return undefined;
  if (localName === 'cgi-scene' && PRESS_EVENTS.includes(event)) return undefined;
  return (
    unheard('is touchable', 'touchable') ??
    (DRAG_EVENTS.includes(event) ? unheard('can be dragged', 'drag') : undefined)
  );
}
