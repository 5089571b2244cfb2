import { html, svg, type TemplateResult } from 'lit';

const EXCLAMATION = svg`<path class="mark" d="M8 5v3.6M8 11.3v.1" />`;

const ICONS = {
  octagon: svg`<path d="M5 .5h6L15.5 5v6L11 15.5H5L.5 11V5Z" />${EXCLAMATION}`,
  diamond: svg`<path d="M8 0l8 8-8 8-8-8Z" />${EXCLAMATION}`,
  triangle: svg`<path d="M8 .5l8 14.5H0Z" /><path class="mark" d="M8 6v3.6M8 12.3v.1" />`,
  square: svg`<rect x="1.5" y="1.5" width="13" height="13" rx="2" />${EXCLAMATION}`,
  question: svg`<circle cx="8" cy="8" r="7.5" /><path class="mark" d="M5.8 6a2.2 2.1 0 1 1 3.2 1.9Q8 8.4 8 9.2M8 12v.1" />`,
  lock: svg`<rect x="2.5" y="7" width="11" height="8" rx="1.5" /><path d="M5 7V5a3 3 0 0 1 6 0v2" fill="none" stroke="currentColor" stroke-width="1.5" />`,
  dot: svg`<circle cx="8" cy="8" r="4.5" />`,
  ring: svg`<circle cx="8" cy="8" r="4.5" fill="none" stroke="currentColor" stroke-width="1.5" />`,
};

export type IconName = keyof typeof ICONS;

/** A small shape to show beside a word, so that colour is never the only cue. It needs `baseStyles`. */
export const icon = (name: IconName): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">${ICONS[name]}</svg>`;
