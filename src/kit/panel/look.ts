import { html, svg, type TemplateResult } from 'lit';
import { PALETTE, pageColor, type Token } from '../../nodes/tokens.js';

const EXCLAMATION = svg`<path class="mark" d="M8 5v3.6M8 11.3v.1" />`;

const SIGNS = {
  octagon: svg`<path d="M5 .5h6L15.5 5v6L11 15.5H5L.5 11V5Z" />${EXCLAMATION}`,
  diamond: svg`<path d="M8 0l8 8-8 8-8-8Z" />${EXCLAMATION}`,
  triangle: svg`<path d="M8 .5l8 14.5H0Z" /><path class="mark" d="M8 6v3.6M8 12.3v.1" />`,
  square: svg`<rect x="1.5" y="1.5" width="13" height="13" rx="2" />${EXCLAMATION}`,
  question: svg`<circle cx="8" cy="8" r="7.5" /><path class="mark" d="M5.8 6a2.2 2.1 0 1 1 3.2 1.9Q8 8.4 8 9.2M8 12v.1" />`,
  lock: svg`<rect x="2.5" y="7" width="11" height="8" rx="1.5" /><path d="M5 7V5a3 3 0 0 1 6 0v2" fill="none" stroke="currentColor" stroke-width="1.5" />`,
  dot: svg`<circle cx="8" cy="8" r="4.5" />`,
  ring: svg`<circle cx="8" cy="8" r="4.5" fill="none" stroke="currentColor" stroke-width="1.5" />`,
};

export type Sign = keyof typeof SIGNS;

/** A shape that goes with a word, so that colour is never the only cue. */
export const sign = (name: Sign): TemplateResult =>
  html`<svg class="sign" viewBox="0 0 16 16" aria-hidden="true">${SIGNS[name]}</svg>`;

/** Hides something from the eye, but not from a screen reader. */
export const SPOKEN =
  'position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)';

const colors = Object.keys(PALETTE).map((name) => `--_${name}: ${pageColor(name as Token)};`);

export const PANEL_STYLES = `
:host {
  ${colors.join(' ')}
  display: block; box-sizing: border-box; color: var(--_ink);
  font: 14px/1.3 var(--cgi-font, system-ui, sans-serif); font-variant-numeric: tabular-nums;
}
:host([hidden]:not([hidden='false' i])) { display: none }
* { box-sizing: border-box }
p { margin: 0 }
.notice { padding: 12px }
.muted { color: var(--_muted) }
.value { color: var(--_value) }
.warning { color: var(--_warning) }
.alarm { color: var(--_alarm) }
.quality { color: var(--_quality) }
.sign { width: 1.15em; height: 1.15em; flex: none; vertical-align: -0.2em; fill: currentColor }
.mark { fill: none; stroke: var(--_surface); stroke-width: 1.7; stroke-linecap: round }
.clipped { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.spoken { ${SPOKEN} }
button, select, input {
  min-height: 44px; padding: 0 12px; border: 1px solid var(--_line); border-radius: 6px;
  background: var(--_surface); color: var(--_ink); font: inherit;
}
button { min-width: 44px; font-weight: 600; white-space: nowrap; cursor: pointer; touch-action: manipulation }
button[aria-disabled='true'] { border-color: var(--_track); color: var(--_muted); font-weight: 400; cursor: default }
input::placeholder { color: var(--_muted) }
:focus-visible { outline: 2px solid var(--_value); outline-offset: -2px }
@media (forced-colors: active) { .mark { stroke: Canvas } }`;
