import type { SceneNode } from '../core/node.js';
import { quote } from '../core/problem.js';
import { behaviorTypes } from '../core/registry.js';
import { isPointerOrKeyEvent } from '../markup/html/element-input.js';

const words = (text: string) => text.split(' ');

/** The scene itself receives these events when no touchable node is under the pointer. */
const PRESS_EVENTS = words('click pressed touch');
const DRAG_EVENTS = words('drag-start drag drag-end');
const TOUCH_EVENTS = [
  ...PRESS_EVENTS,
  ...DRAG_EVENTS,
  ...words('drag-enter drag-leave drop hover long-click key key-up focus'),
];

/** Nodes name their events only in JSDoc, so a test compares this list with the manifest. */
const NODE_EVENTS = [
  ...words('input change disable scroll scroll-direction caret enter-edit exit-edit'),
  ...words('activate deactivate view-changed resource progress video alarm link error'),
];

/**
 * The names of all events that the library and the registered behaviors send. Input events come
 * first.
 */
export function eventNames(): string[] {
  const ofBehaviors = behaviorTypes().flatMap(({ outputs, suits }) => [...outputs, ...suits]);
  return [...new Set([...TOUCH_EVENTS, ...[...NODE_EVENTS, ...ofBehaviors].sort()])];
}

export type InputProperty = 'touchable' | 'drag';

/**
 * Returns the reason why an element never receives an input event, if there is one.
 * @param hasProperty Whether the element's node, or one of its descendants, has a property.
 */
export function whyEventNeverComes(
  event: string,
  node: SceneNode,
  { localName }: Pick<Element, 'localName'>,
  hasProperty: (property: InputProperty) => boolean,
): string | undefined {
  if (!TOUCH_EVENTS.includes(event)) return undefined;
  if (localName === 'cgi-scene' && PRESS_EVENTS.includes(event)) return undefined;
  const standsAlone = !node.parent && 'naturalSize' in node;
  if (standsAlone && isPointerOrKeyEvent(event)) return undefined;
  if (standsAlone)
    return `no ${quote(event)} comes outside a scene. Put the element in a <cgi-scene>.`;
  const start = `no ${quote(event)} comes, because nothing in the behavior's node`;
  if (!hasProperty('touchable')) return `${start} is touchable. Add "touchable" to the node.`;
  if (DRAG_EVENTS.includes(event) && !hasProperty('drag'))
    return `${start} can be dragged. Add "drag" to the node.`;
  return undefined;
}
