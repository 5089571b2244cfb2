import { css } from 'lit';
import { cornerStyles, popupStyles } from '../panel/styles.js';

/** The styles of every control: the frame, the label, the status line, pop-ups and options. */
export const controlStyles = css`
  :host {
    display: inline-block;
    position: relative;
    vertical-align: top;
    max-width: 100%;
    -webkit-tap-highlight-color: transparent;
  }
  .control {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow-wrap: anywhere;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  .status-area {
    display: contents;
  }
  .label {
    min-width: 0;
    color: var(--_muted);
    overflow-wrap: anywhere;
  }
  .label:not(:empty) {
    padding-bottom: 4px;
  }
  .status {
    contain: inline-size;
    flex: none;
    font-size: 12px;
    font-weight: 600;
    line-height: 16px;
    overflow-wrap: anywhere;
  }
  .status.reserved,
  .status:has(span) {
    min-height: 20px;
    padding-top: 4px;
  }
  .status > span,
  .number,
  .question {
    unicode-bidi: plaintext;
  }
  .status > span {
    display: inline-block;
    margin-inline-end: 4px;
  }
  :host(:is(:state(disabled), :state(locked))) .control {
    --_value: var(--_line);
    --_ink: var(--_muted);
  }
  :host(:is(:state(disabled), :state(locked))) :is(.body, .body *) {
    cursor: not-allowed;
  }
  :focus-visible {
    outline: 2px solid var(--_value);
    outline-offset: 2px;
  }
  ${popupStyles}
  .option {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 44px;
    padding: 0 12px;
    border-radius: 5px;
    cursor: pointer;
  }
  .option.confirmed {
    background: var(--_value);
    color: var(--_surface);
    font-weight: 600;
  }
  .option.requested {
    outline: 2px dashed var(--_value);
    outline-offset: -3px;
  }
  :host(:state(held)) .control :is(.field, .dropdown.body) {
    border-style: dashed;
    outline: 2px dashed var(--_value);
    outline-offset: -2px;
  }
  :host(:state(held)) .control .dropdown.body {
    color: var(--_value);
  }
  .option.requested.confirmed {
    outline-color: var(--_surface);
  }
  .option[aria-disabled='true']:not(.confirmed) {
    color: var(--_muted);
  }
  :focus-visible .option.active,
  [popover] .option.active {
    box-shadow:
      inset 0 0 0 2px var(--_ink),
      inset 0 0 0 3px var(--_surface);
  }
  @media (forced-colors: active) {
    .control,
    [popover] {
      color: CanvasText;
      --_value: Highlight;
      --_surface: Canvas;
      --_ink: CanvasText;
      --_line: CanvasText;
      --_track: Canvas;
      --_muted: CanvasText;
    }
    .option.confirmed {
      color: HighlightText;
    }
    .option,
    .drawn,
    .drawn * {
      forced-color-adjust: none;
    }
    .control [popover] button {
      background: ButtonFace;
      color: ButtonText;
    }
  }
`;

/** The styles that sliders and knobs share. */
export const rangeStyles = css`
  .number {
    font-size: 16px;
    font-weight: 600;
    white-space: nowrap;
  }
  :host(:is(:state(stale), :state(uncertain))) .number {
    color: var(--_muted);
  }
  .body {
    position: relative;
    border-radius: 8px;
    cursor: pointer;
    touch-action: pan-y pinch-zoom;
  }
  .body:focus-visible {
    outline-offset: -2px;
  }
  .frame {
    position: absolute;
  }
  ${cornerStyles}
  .thumb {
    position: absolute;
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    margin: -22px;
  }
  .thumb::before {
    content: '';
    box-sizing: border-box;
    width: 26px;
    height: 26px;
    border: 2px solid var(--_value);
    border-radius: 50%;
    background: var(--_surface);
  }
  .thumb.requested::before {
    border-style: dashed;
  }
  :host(:is(:state(stale), :state(uncertain))) .thumb:not(.requested)::before {
    border-color: var(--_line);
  }
`;

/** The styles that text fields and number fields share. */
export const fieldStyles = css`
  :host {
    width: 220px;
  }
  .field {
    display: flex;
    flex: 1;
    gap: 6px;
    align-items: center;
    min-width: 0;
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
  }
  .field:has(:focus-visible) {
    outline: 2px solid var(--_value);
    outline-offset: -1px;
  }
  input {
    flex: 1;
    width: 0;
    min-height: 42px;
    padding: 0;
    border: 0;
    background: none;
    font-size: 16px;
    user-select: text;
    -webkit-user-select: text;
  }
  input:focus-visible {
    outline: none;
  }
  :host(:is(:state(stale), :state(uncertain))) input {
    color: var(--_muted);
  }
  :host(:is(:state(draft), :state(held))) input {
    color: var(--_value);
  }
  :host(:state(draft)) .field:has(:focus-visible) {
    outline-style: dashed;
  }
  :host(:state(pending)) .field {
    border: 1px dashed var(--_value);
  }
  .field:has([aria-invalid='true']) {
    border-color: var(--_alarm);
    outline-color: var(--_alarm);
  }
`;
