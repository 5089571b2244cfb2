import { css, type CSSResult, unsafeCSS } from 'lit';
import { PALETTE, pageColor, type Token } from '../../nodes/tokens.js';
import { DIMMED } from '../../render/blinker.js';

/** A colour token for a `css` template: the page's `--cgi-ink`, say, or else its default. */
export const themeColor = (name: Token): CSSResult => unsafeCSS(pageColor(name));

/** Declarations that hide an element from the eye, but not from a screen reader. */
export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
`;

/** `--_ink` is the page's `--cgi-ink` or its default, and so on for each colour token. */
const colorVariables = Object.keys(PALETTE).map(
  (name) => `--_${name}: ${pageColor(name as Token)};`,
);

/** The default look of panels and controls: colours, font, buttons, fields and a few utility classes. */
export const baseStyles = css`
  :host {
    ${unsafeCSS(colorVariables.join(' '))}
    display: block;
    box-sizing: border-box;
    color: var(--_ink);
    font: 14px/1.3 var(--cgi-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
  }
  :host([hidden]:not([hidden='false' i])) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  .notice {
    padding: 12px;
  }
  .muted {
    color: var(--_muted);
  }
  .value {
    color: var(--_value);
  }
  .warning {
    color: var(--_warning);
  }
  .alarm {
    color: var(--_alarm);
  }
  .quality {
    color: var(--_quality);
  }
  .icon {
    width: 1.15em;
    height: 1.15em;
    flex: none;
    vertical-align: -0.2em;
    fill: currentColor;
  }
  .mark {
    fill: none;
    stroke: var(--_surface);
    stroke-width: 1.7;
    stroke-linecap: round;
  }
  .blink-off .blink > .icon,
  .blink-off .blink:not(:has(> .icon)) {
    opacity: ${DIMMED};
  }
  .truncate {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .visually-hidden {
    ${visuallyHidden}
  }
  button,
  select,
  input {
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
    color: var(--_ink);
    font: inherit;
  }
  button {
    min-width: 44px;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button[aria-disabled='true'] {
    border-color: var(--_track);
    color: var(--_muted);
    font-weight: 400;
    cursor: default;
  }
  input::placeholder {
    color: var(--_muted);
  }
  :focus-visible {
    outline: 2px solid var(--_value);
    outline-offset: -2px;
  }
  @media (forced-colors: active) {
    .mark {
      stroke: Canvas;
    }
  }
`;
