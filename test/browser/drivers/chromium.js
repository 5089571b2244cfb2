import { chromeArguments, chromePath } from '../../../scripts/browser.mjs';
import { Driver } from './driver.js';

const BUTTONS = { left: 1, right: 2 };
const TOUCHES = { put: 'touchStart', move: 'touchMove', lift: 'touchEnd', cancel: 'touchCancel' };

/** Drives Chromium by the DevTools protocol. */
export class ChromiumDriver extends Driver {
  static launchOptions = () => ({
    executablePath: chromePath(),
    // With the last file's page in that cache, touches reach the next one as bare clicks.
    args: [...chromeArguments, '--disable-back-forward-cache'],
  });

  #session;
  #held = 0;

  async #send(method, parameters) {
    this.#session ??= await this.page.createCDPSession();
    return this.#session.send(method, parameters);
  }

  #mouse(type, more) {
    return this.#send('Input.dispatchMouseEvent', { type, buttons: this.#held, ...more });
  }

  focusPage() {
    return this.page.bringToFront();
  }

  mouseMove(point) {
    return this.#mouse('mouseMoved', { ...point, button: this.#held & 1 ? 'left' : 'none' });
  }

  mouseDown(point, button, clickCount = 1) {
    this.#held |= BUTTONS[button];
    return this.#mouse('mousePressed', { ...point, button, clickCount });
  }

  mouseUp(point, button, clickCount = 1) {
    this.#held &= ~BUTTONS[button];
    return this.#mouse('mouseReleased', { ...point, button, clickCount });
  }

  async doubleClick(point) {
    for (const count of [1, 2]) {
      await this.mouseDown(point, 'left', count);
      await this.mouseUp(point, 'left', count);
    }
  }

  wheel(point, deltaY) {
    return this.#mouse('mouseWheel', { ...point, deltaX: 0, deltaY });
  }

  setTouchScreen(enabled) {
    return this.#send('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 });
  }

  touch(action, touchPoints) {
    return this.#send('Input.dispatchTouchEvent', { type: TOUCHES[action], touchPoints });
  }

  emulateMedia(name, value) {
    return this.#send('Emulation.setEmulatedMedia', { features: value ? [{ name, value }] : [] });
  }

  collectGarbage() {
    return this.#send('HeapProfiler.collectGarbage');
  }

  async accessible(role) {
    const { nodes } = await this.#send('Accessibility.getFullAXTree');
    return nodes
      .filter((node) => !node.ignored && node.role?.value === role)
      .map((node) => ({
        name: node.name?.value,
        description: node.description?.value,
        value: node.value?.value,
        ...Object.fromEntries(node.properties.map(({ name, value }) => [name, value.value])),
      }));
  }
}
