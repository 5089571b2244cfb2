import { Color } from 'three/src/math/Color.js';
import { setClock, systemClock } from '../../core/clock.js';
import { ManualClock } from '../../core/manual-clock.js';
import { definedElements } from '../../markup/define.js';

/**
 * The members of every HTML element. An attribute with such a name is never reported as a
 * misspelling.
 */
const ELEMENT_MEMBERS = `accessKey after animate append attributes autocapitalize autocorrect
  autofocus before blur children className click closest contains contentEditable dataset dir
  draggable focus hidden id inert innerText inputMode lang matches nonce normalize part popover
  prefix prepend remove role scroll slot spellcheck style tabIndex tagName textContent title
  translate`.split(/\s+/);

const COLOR_KEYWORDS = new Set([
  ...Object.keys(Color.NAMES),
  ...`transparent currentcolor inherit initial unset revert revert-layer accentcolor accentcolortext
  activetext buttonborder buttonface buttontext canvas canvastext field fieldtext graytext highlight
  highlighttext linktext mark marktext selecteditem selecteditemtext visitedtext`.split(/\s+/),
]);

const COLOR_SYNTAX =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|contrast-color|light-dark|var|env)\(.*\))$/s;

function isColor(text: string): boolean {
  const css = text.trim().toLowerCase();
  return COLOR_KEYWORDS.has(css) || COLOR_SYNTAX.test(css);
}

/** Provides the few browser APIs that the library's validation needs, and stops the clock. */
export function installBrowserStubs(): void {
  class HTMLElement {}
  for (const name of ELEMENT_MEMBERS) Reflect.set(HTMLElement.prototype, name, undefined);
  Object.assign(globalThis, {
    HTMLElement,
    CSS: { supports: (_property: 'color', text: string) => isColor(text) },
    customElements: {
      get: (name: string) => definedElements.get(name),
      define: (name: string, element: CustomElementConstructor) =>
        definedElements.set(name, element),
    },
  });
  const stoppedClock = new ManualClock();
  setClock(stoppedClock);
  // The library loader uses the system clock for its timeout, so that clock is stopped too.
  systemClock.after = (milliseconds, callback) => stoppedClock.after(milliseconds, callback);
}
