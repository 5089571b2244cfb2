import { at, mouse } from './operator.js';

export const inside = (control, selector) => control.shadowRoot.querySelector(selector);

const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();

/** The line beneath a control. */
export const status = (control) => textOf(inside(control, '.status'));

/** A point in an element, as shares of its box. */
export function within(element, across = 0.5, down = 0.5) {
  const { width, height } = element.getBoundingClientRect();
  return at(element, across * width, down * height);
}

export const click = (control, selector = '.body') =>
  mouse.click(within(inside(control, selector)));

/** The library's notice of failed commands, wherever it is. */
export function notice(root = document) {
  const inShadows = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? (notice(shadowRoot) ?? []) : [],
  );
  return root.querySelector('.cgi-notice') ?? inShadows[0];
}

/** The failed commands that the notice or a link status lists. */
export const failuresIn = (element) =>
  [...(element?.shadowRoot.querySelectorAll('.failure b') ?? [])].map(textOf);
