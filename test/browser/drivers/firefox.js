import { firefoxOptions } from '../../../scripts/browser.mjs';
import { Driver } from './driver.js';
import * as inWindow from './firefox-window.js';

const BUTTONS = { left: 0, right: 2 };
const TOUCHES = { put: 'touchstart', move: 'touchmove', lift: 'touchend', cancel: 'touchcancel' };

/** The preference behind each media feature, and its number for each value. */
const MEDIA = {
  'prefers-reduced-motion': ['ui.prefersReducedMotion', { reduce: 1 }],
  'prefers-color-scheme': ['layout.css.prefers-color-scheme.content-override', { dark: 0 }],
  'forced-colors': ['browser.display.document_color_use', { active: 2 }],
};

/** Drives Firefox by WebDriver BiDi. What that has no command for runs in the browser's own window. */
export class FirefoxDriver extends Driver {
  static launchOptions = () => ({
    ...firefoxOptions({
      'dom.w3c_touch_events.enabled': 1,
      // With the last file's page in the back-forward cache, touches miss the next one.
      'browser.sessionhistory.max_total_viewers': 0,
      'fission.bfcacheInParent': false,
      // On a busy machine, a tap must not turn into a long press.
      'ui.click_hold_context_menus.delay': 30_000,
      'apz.max_tap_time': 30_000,
    }),
    args: ['--remote-allow-system-access'],
  });

  #fingers = new Map();
  #nudge = 0;

  async #send(method, parameters) {
    return (await this.page.browser().connection.send(method, parameters)).result;
  }

  async #inWindow(task, ...parameters) {
    const { contexts } = await this.#send('browsingContext.getTree', { 'moz:scope': 'chrome' });
    const { result, exceptionDetails } = await this.#send('script.evaluate', {
      expression: `(async () => JSON.stringify(await (${task})(...${JSON.stringify(parameters)})))()`,
      target: { context: contexts.find(({ url }) => url.endsWith('browser.xhtml')).context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value && JSON.parse(result.value);
  }

  #perform(type, ...actions) {
    const context = this.page.mainFrame().browsingContext.id;
    return this.#send('input.performActions', { context, actions: [{ type, id: type, actions }] });
  }

  #to = ({ x, y }) => ({ type: 'pointerMove', x: x + this.#nudge, y });

  async focusPage() {
    await this.#inWindow(inWindow.focusPage);
    await this.page.waitForFunction(() => document.hasFocus());
  }

  mouseMove(point) {
    // Only a move to another place ends a run of clicks, which would else count as a double click.
    this.#nudge = this.#nudge ? 0 : 0.001;
    return this.#perform('pointer', this.#to(point));
  }

  mouseDown(point, button) {
    return this.#perform('pointer', this.#to(point), {
      type: 'pointerDown',
      button: BUTTONS[button],
    });
  }

  mouseUp(point, button) {
    return this.#perform('pointer', this.#to(point), {
      type: 'pointerUp',
      button: BUTTONS[button],
    });
  }

  doubleClick(point) {
    const click = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: BUTTONS.left }));
    return this.#perform('pointer', this.#to(point), ...click, ...click);
  }

  wheel({ x, y }, deltaY) {
    return this.#perform('wheel', { type: 'scroll', x, y, deltaX: 0, deltaY });
  }

  /** Firefox takes touches at any time, so all that is left to do is to lift forgotten fingers. */
  async setTouchScreen() {
    if (this.#fingers.size) await this.touch('cancel', []);
  }

  async touch(action, points) {
    const ends = action === 'lift' || action === 'cancel';
    const named = points.map(({ id = 0, x, y }) => ({ id, x, y }));
    const fingers = ends && !named.length ? [...this.#fingers.values()] : named;
    for (const finger of fingers) {
      if (ends) this.#fingers.delete(finger.id);
      else this.#fingers.set(finger.id, finger);
    }
    await this.#inWindow(inWindow.touch, TOUCHES[action], fingers);
  }

  emulateMedia(name, value) {
    const [preference, numbers] = MEDIA[name];
    return this.#inWindow(inWindow.setPreference, preference, numbers[value]);
  }

  collectGarbage() {
    return this.#inWindow(inWindow.collectGarbage);
  }

  async accessible(role) {
    await this.#inWindow(inWindow.startAccessibility);
    // The page sends the changes of its tree with a frame.
    await this.page.evaluate(async () => {
      for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
    });
    return this.#inWindow(inWindow.accessible, role);
  }
}
