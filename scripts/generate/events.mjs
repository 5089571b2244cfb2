// The events that whole families of elements share. JSDoc has those of single elements.
import { behaviorTypes } from 'cgi-elements';
import 'cgi-elements/physics';

const event = (name, text, description) => ({ name, type: { text }, description });
const sceneEvent = (name, detail, description) =>
  event(`cgi-${name}`, `SceneDomEvent<${detail}>`, description);
const pointerEvent = (name, fields, description) =>
  sceneEvent(name, fields ? `PointerDetail & { ${fields} }` : 'PointerDetail', description);

const KEY =
  "Pick<KeyboardEvent, 'key' | 'code' | 'repeat' | `${'ctrl' | 'alt' | 'shift' | 'meta'}Key`> & { displayId: string }";
const DRAG = 'dx: number; dy: number';
const DRAGGED = 'source: SceneNode; value: string';

export const ERROR_EVENT = event('cgi-error', 'CustomEvent<Problem>', 'A mistake in it.');

export const RESOURCE_EVENT = sceneEvent(
  'resource',
  "{ phase: 'loaded' | 'failed'; resource: string }",
  'Its file has loaded, or failed to.',
);

export const INPUT_EVENTS = [
  pointerEvent(
    'touch',
    "phase: 'down' | 'move' | 'up' | 'cancel'",
    'A pointer goes down on it, moves, goes up or is cancelled.',
  ),
  pointerEvent('pressed', 'value: boolean', 'The first pointer goes down on it, or the last up.'),
  pointerEvent('click', 'count: number; long: boolean', 'The last pointer goes up while on it.'),
  pointerEvent('long-click', '', 'A pointer has stayed down on it for the long-click-time.'),
  pointerEvent('hover', 'value: boolean', 'A mouse or a pen enters or leaves.'),
  pointerEvent('drag-start', DRAG, 'A drag of it begins.'),
  pointerEvent('drag', DRAG, 'It is dragged on.'),
  pointerEvent('drag-end', `${DRAG}; dropped: boolean; value?: string`, 'A drag of it ends.'),
  pointerEvent('drag-enter', DRAGGED, 'A drag comes over it.'),
  pointerEvent('drag-leave', DRAGGED, 'A drag leaves it.'),
  pointerEvent('drop', DRAGGED, 'A drag ends on it.'),
  sceneEvent('key', KEY, 'A key goes down while it has focus.'),
  sceneEvent('key-up', KEY, 'A key goes up while it has focus.'),
  sceneEvent('focus', '{ value: boolean }', 'It gains or loses focus.'),
];

export const CONTROL_EVENTS = [
  event('cgi-command', 'CustomEvent<CommandRecord>', 'A command of it has ended.'),
  sceneEvent('key', KEY, 'A key goes down while it has focus.'),
  sceneEvent(
    'disable',
    'object',
    'It is disabled or locked. Sent only if a behavior waits for it.',
  ),
];

/** Of the controls that have a value to change, which is all but the button. */
export const VALUE_EVENTS = [
  event('input', 'Event', 'The operator is changing it.'),
  event('change', 'Event', 'The operator has committed a value.'),
  sceneEvent('input', '{ value: Value }', 'Like `input`, with the value.'),
  sceneEvent('change', '{ value: Value }', 'Like `change`, with the value.'),
];

const senders = (name) =>
  behaviorTypes()
    .filter(({ outputs }) => outputs.includes(name))
    .map(({ type }) => `\`${type}\``);

/** These are fired on the behavior's node, and bubble. */
export const BEHAVIOR_EVENTS = [...new Set(behaviorTypes().flatMap(({ outputs }) => outputs))].map(
  (name) =>
    event(
      `cgi-${name}`,
      name === 'command' ? 'CustomEvent<CommandRecord>' : 'SceneDomEvent<Record<string, unknown>>',
      `Sent by a behavior in it: ${senders(name).join(' or ')}.`,
    ),
);
