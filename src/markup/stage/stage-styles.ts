import { PROBE_STYLES, THEME_PROBE } from '../../render/page/page-style.js';

// Forced colours do not apply to a canvas, so the tokens are set here. Shapes and words still distinguish
// the states.
export const forcedColors = (selector: string): string =>
  `@media (forced-colors: active) { ${selector} {
--cgi-page: Canvas; --cgi-surface: Canvas; --cgi-track: color-mix(in srgb, Canvas, CanvasText 25%);
--cgi-ink: CanvasText; --cgi-muted: CanvasText; --cgi-line: CanvasText; --cgi-value: SelectedItem;
--cgi-warning: LinkText; --cgi-alarm: LinkText; --cgi-quality: LinkText; } }`.replaceAll(
    ';',
    ' !important;',
  );

export const FORCED_COLORS = forcedColors(':host');

/**
 * These CSS properties act only on an element's own pixels. In a `<cgi-grid>`, an element with any other
 * value needs its own canvas.
 */
export const PLAIN_STYLE = {
  opacity: '1',
  visibility: 'visible',
  transform: 'none',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
  filter: 'none',
  'clip-path': 'none',
  'mask-image': 'none',
  'z-index': 'auto',
  zoom: '1',
};

// A change of `zoom` shows as a resize.
const PROBED = Object.keys(PLAIN_STYLE).filter((name) => name !== 'zoom');

/** In an element with no canvas, the slot is the probe for the theme and for the properties above. */
export const SLOT_PROBE_STYLES = `slot:only-child { ${THEME_PROBE};
  ${PROBED.map((name) => `${name}: inherit`).join('; ')};
  transition: 1ms allow-discrete; transition-property: text-shadow, outline-offset, ${PROBED.join()} }`;

/** For an element that shows a scene. Like an image, it has a natural size that CSS may override. */
export const STAGE_STYLES = `
:host { display: inline-block; position: relative; vertical-align: top; max-width: 100%; min-width: 0; min-height: 0; contain: inline-size }
:host([hidden]:not([hidden='false' i])) { display: none }
canvas { display: block; width: 100%; height: 100%; contain: size }
slot, div { display: block; position: absolute; inset: 0; contain: strict; pointer-events: none }
slot { font-size: 0 }
@media print { :host { break-inside: avoid } canvas { object-fit: contain } }
${PROBE_STYLES}
${FORCED_COLORS}`;

/** The declarations that lay out a `<cgi-grid>`, in an old browser too. */
export const GRID_LAYOUT = `
display: grid; grid-template-columns: repeat(auto-fill, minmax(min(160px, 100%), 1fr));
grid-auto-rows: max-content; align-content: start; align-items: start; gap: 8px`;
