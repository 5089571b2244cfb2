import { afterTest, drive } from './support.js';

/** A point in an element's box, as a point in the viewport. */
export function at(element, x, y) {
  const { left, top } = element.getBoundingClientRect();
  return { x: left + x, y: top + y };
}

const held = new Set();

/** The real mouse. */
export const mouse = {
  move: (point) => drive('mouseMove', point),
  async down(point, button = 'left') {
    await mouse.move(point);
    held.add(button);
    afterTest(async () => {
      if (held.has(button)) await mouse.up(point, button);
      await mouse.move({ x: 790, y: 590 });
    });
    await drive('mouseDown', point, button);
  },
  up(point, button = 'left') {
    held.delete(button);
    return drive('mouseUp', point, button);
  },
  async click(point, button) {
    await mouse.down(point, button);
    await mouse.up(point, button);
  },
  doubleClick: (point) => drive('doubleClick', point),
  wheel: (point, distance) => drive('wheel', point, distance),
};

/** Real fingers. Each call lists those that are down afterwards, but `lift` those that go. */
export async function touchScreen() {
  await drive('setTouchScreen', true);
  afterTest(() => drive('setTouchScreen', false));
  const send =
    (action) =>
    (...points) =>
      drive('touch', action, points);
  return { put: send('put'), move: send('move'), lift: send('lift'), cancel: send('cancel') };
}

const heldKeys = new Set();

/** The real keyboard. A key that is down already repeats. */
export const keyboard = {
  down(key) {
    heldKeys.add(key);
    afterTest(() => heldKeys.has(key) && keyboard.up(key));
    return drive('keyDown', key);
  },
  up(key) {
    heldKeys.delete(key);
    return drive('keyUp', key);
  },
  /** Presses keys together, such as `'Shift', 'Tab'`. */
  async press(...keys) {
    for (const key of keys) await keyboard.down(key);
    for (const key of keys.reverse()) await keyboard.up(key);
  },
  type: (text) => drive('type', text),
};

/** Logs the events that reach an element as `node name what`, such as `lamp pressed true`. */
export function logEvents(element, ...names) {
  const log = [];
  for (const name of names) {
    element.addEventListener(`cgi-${name}`, ({ target, detail }) => {
      log.push(`${target.id} ${name} ${detail.phase ?? detail.value ?? detail.count ?? ''}`.trim());
    });
  }
  return log;
}
