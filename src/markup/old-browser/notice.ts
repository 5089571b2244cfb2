import { TOO_OLD } from '../../core/browser-support.js';
import { localize, onWordsChanged } from '../../i18n/message.js';
import { languageOf } from '../binding/composed-tree.js';
import { adoptStyles } from '../styles.js';
import { defaultBox } from './default-box.js';

// This CSS must work in Chromium 85, which has no `inset`, `aspect-ratio` or `light-dark()`. So a canvas
// gives the box its shape, and the colours are the system's, which follow the page's colour scheme.
const STYLES = `
:host {
  display: inline-block; position: relative; vertical-align: top; box-sizing: border-box; max-width: 100%;
  min-width: 48px !important; min-height: 30px !important;
}
:host([hidden]:not([hidden='false' i])) { display: none }
canvas { display: block; width: 100%; height: 100% }
div {
  position: absolute; top: 0; right: 0; bottom: 0; left: 0;
  display: flex; flex-direction: column; justify-content: center;
  border: 1px dashed #b055dd; border-radius: 5px; background: Canvas; color: CanvasText;
  font: 11px/1.2 var(--cgi-font, system-ui, sans-serif); letter-spacing: normal; text-align: center; white-space: normal;
}
span:first-child { padding: 0 2px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }`;

interface Notice {
  readonly box: HTMLElement;
  readonly label: HTMLElement;
  readonly words: HTMLElement;
}

const notices = new Map<Element, Notice>();
let resizeObserver: ResizeObserver | undefined;

/** Fills an element's box with its label and the text "Browser too old". */
export function showNotice(element: HTMLElement, shadow: ShadowRoot): void {
  const defaults = defaultBox(element);
  const spacer = Object.assign(document.createElement('canvas'), defaults.spacer);
  spacer.setAttribute('aria-hidden', 'true');
  const box = document.createElement('div');
  const label = box.appendChild(document.createElement('span'));
  const words = box.appendChild(document.createElement('span'));
  label.textContent = element.getAttribute('label');
  words.textContent = wordsFor(element);
  shadow.textContent = '';
  shadow.append(spacer, box);
  adoptStyles(shadow, STYLES, `:host { ${defaults.css} }`);
  notices.set(element, { box, label, words });
  resizeObserver ??= new ResizeObserver((entries) =>
    entries.forEach(({ target }) => fitText(target)),
  );
  // Observing again triggers a first callback, even if the size has not changed.
  resizeObserver.unobserve(element);
  resizeObserver.observe(element);
  onWordsChanged(translateNotices);
}

export function removeNotice(element: Element): void {
  if (notices.delete(element)) resizeObserver?.unobserve(element);
}

const wordsFor = (element: Element): string => localize(TOO_OLD, languageOf(element));

function translateNotices(): void {
  for (const [element, { words }] of notices) words.textContent = wordsFor(element);
}

/** Scales the text with the box. The label is hidden if the box is too small for both. */
function fitText(element: Element): void {
  const { box, label, words } = notices.get(element)!;
  const { clientWidth: width, clientHeight: height } = box;
  const fontSize = Math.max(11, Math.min(width / 10, height / 3, 20));
  box.style.fontSize = `${Math.floor(fontSize)}px`;
  label.hidden = words.offsetHeight + 1.2 * fontSize > height;
}
