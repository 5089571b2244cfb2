import { css, type CSSResult, unsafeCSS } from 'lit';
import { PALETTE, pageColor, type Token } from '../../nodes/tokens.js';
import { DIMMED } from '../../render/blinker.js';

/** A colour token for a `css` template. `ink` gives the page's `--cgi-ink`, or else the default of that token. */
export const themeColor = (name: Token): CSSResult => unsafeCSS(pageColor(name));

/** Declarations that hide an element on the screen, but not from a screen reader. */
export const visuallyHidden = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
`;

/** Declarations for the button that confirms or resumes. They need `baseStyles`. */
export const primaryButton = css`
  border-color: var(--_value);
  background: var(--_value);
  color: var(--_surface);
`;

/** The look of the pop-up of a `PopupController`. It needs `baseStyles`. */
export const popupStyles = css`
  [popover] {
    inset: auto;
    margin: 0;
    padding: 8px;
    max-width: calc(100vw - 16px);
    max-height: calc(100vh - 16px);
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_surface);
    color: var(--_ink);
    box-shadow: 0 4px 24px #0004;
  }
`;

/** Moves three empty `<s>` children of an element with the class `corners` to the corners that `pointInBox` needs. */
export const cornerStyles = css`
  .corners > s {
    position: absolute;
    left: 0;
    top: 0;
  }
  .corners > s:nth-of-type(2) {
    left: 100%;
  }
  .corners > s:nth-of-type(3) {
    top: 100%;
  }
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
    /* A background often shows a state, such as the chosen option. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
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
  .nowrap {
    white-space: nowrap;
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
