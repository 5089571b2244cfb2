import { afterTest, devtools } from './support.js';

/** A point in an element's box, as a point in the viewport. */
export function at(element, x, y) {
  const { left, top } = element.getBoundingClientRect();
  return { x: left + x, y: top + y };
}

const BUTTONS = { left: 1, right: 2 };
let held = 0;

function sendMouse(type, point, button = 'none') {
  const clickCount = type === 'mouseMoved' ? 0 : 1;
  return devtools('Input.dispatchMouseEvent', {
    type,
    ...point,
    button,
    buttons: held,
    clickCount,
  });
}

/** The real mouse. */
export const mouse = {
  move: (point) => sendMouse('mouseMoved', point, held & 1 ? 'left' : 'none'),
  async down(point, button = 'left') {
    await mouse.move(point);
    held |= BUTTONS[button];
    afterTest(async () => {
      if (held & BUTTONS[button]) await mouse.up(point, button);
      await mouse.move({ x: 790, y: 590 });
    });
    await sendMouse('mousePressed', point, button);
  },
  up(point, button = 'left') {
    held &= ~BUTTONS[button];
    return sendMouse('mouseReleased', point, button);
  },
  async click(point, button) {
    await mouse.down(point, button);
    await mouse.up(point, button);
  },
};

/** Real fingers. Each call lists those that are down afterwards, but `lift` those that go. */
export async function touchScreen() {
  await devtools('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
  afterTest(() => devtools('Emulation.setTouchEmulationEnabled', { enabled: false }));
  const send =
    (type) =>
    (...touchPoints) =>
      devtools('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    put: send('touchStart'),
    move: send('touchMove'),
    lift: send('touchEnd'),
    cancel: send('touchCancel'),
  };
}

const CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  Backspace: 8,
};

const sendKey = (type, key, more) =>
  devtools('Input.dispatchKeyEvent', { type, key, windowsVirtualKeyCode: CODES[key], ...more });

/** The real keyboard. */
export const keyboard = {
  down(key, more) {
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    return sendKey(text ? 'keyDown' : 'rawKeyDown', key, { text, ...more });
  },
  up: (key, more) => sendKey('keyUp', key, more),
  async press(key, more) {
    await keyboard.down(key, more);
    await keyboard.up(key, more);
  },
  async type(text) {
    for (const key of text) await keyboard.press(key);
  },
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
