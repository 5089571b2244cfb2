export const CONTROL_STYLES = `
:host { display: inline-block; position: relative; vertical-align: top; max-width: 100%; -webkit-tap-highlight-color: transparent }
.control { display: flex; flex-direction: column; height: 100%; overflow-wrap: anywhere; user-select: none; -webkit-user-select: none; -webkit-touch-callout: none }
.label { min-width: 0; color: var(--_muted); overflow-wrap: anywhere }
.label:not(:empty) { padding-bottom: 4px }
.status { contain: inline-size; flex: none; font-size: 12px; font-weight: 600; line-height: 16px; overflow-wrap: anywhere }
.status.reserved, .status:has(span) { min-height: 20px; padding-top: 4px }
.status > span, .number, .question { unicode-bidi: plaintext }
.status > span { display: inline-block; margin-inline-end: 4px }
:host(:is(:state(disabled), :state(locked))) .control { --_value: var(--_line); --_ink: var(--_muted) }
:host(:is(:state(disabled), :state(locked))) :is(.body, .body *) { cursor: not-allowed }
:focus-visible { outline: 2px solid var(--_value); outline-offset: 2px }
[popover] {
  inset: auto; margin: 0; padding: 8px; max-width: calc(100vw - 16px); max-height: calc(100vh - 16px); overflow: auto;
  border: 1px solid var(--_line); border-radius: 8px; background: var(--_surface); color: var(--_ink); box-shadow: 0 4px 24px #0004;
}
.option { display: flex; gap: 8px; align-items: center; min-height: 44px; padding: 0 12px; border-radius: 5px; cursor: pointer }
.option.confirmed { background: var(--_value); color: var(--_surface); font-weight: 600 }
.option.requested { outline: 2px dashed var(--_value); outline-offset: -3px }
.option.requested.confirmed { outline-color: var(--_surface) }
.option[aria-disabled='true']:not(.confirmed) { color: var(--_muted) }
:focus-visible .option.active, [popover] .option.active { box-shadow: inset 0 0 0 2px var(--_ink), inset 0 0 0 3px var(--_surface) }
@media (forced-colors: active) {
  .control, [popover] { color: CanvasText; --_value: Highlight; --_surface: Canvas; --_ink: CanvasText; --_line: CanvasText; --_track: Canvas; --_muted: CanvasText }
  .option.confirmed { color: HighlightText }
  .option, .drawn, .drawn * { forced-color-adjust: none }
  .control [popover] button { background: ButtonFace; color: ButtonText }
}`;
