// The classes and functions for writing instruments and symbols. This entry registers no element.
export { modulo } from '../core/easing.js';
export { watchPresence } from '../core/ancestors.js';
export { rangeOf, withRange } from '../core/reading.js';
export { recordingTime } from '../data/history/timeline.js';
export { type Trace, traceOf, type Window } from '../data/history/trace.js';
export { LIMITS, type Measurement } from '../data/tags/tag-spec.js';
/** Functions for boxes, points and arcs, for the layouts of instruments. */
export * as geometry from '../kit/geometry.js';
export {
  type Condition,
  conditionColor,
  limitBands,
  type Look,
} from '../kit/instrument/condition.js';
export {
  type Extent,
  type Frame,
  type InstrumentDefinition,
  type InstrumentProps,
  type Layout,
  logProperty,
  type StaticPaint,
  type ValuePaint,
} from '../kit/instrument/definition.js';
export { defineInstrument, instrumentElement } from '../kit/instrument/instrument-element.js';
export { Instrument, type InstrumentKind } from '../kit/instrument/instrument.js';
export { LinearTrack } from '../kit/instrument/linear-track.js';
export {
  paintArc,
  paintScale,
  paintShape,
  paintText,
  paintTurned,
} from '../kit/instrument/paint.js';
export { Recorder } from '../kit/instrument/recorder.js';
export {
  fractionOn,
  setpointFraction,
  type Settings,
  toDisplayValue,
} from '../kit/instrument/settings.js';
export { frameOf } from '../kit/instrument/shared-layout.js';
export {
  aroundStrip,
  fontFor,
  fullLine,
  inReadingDirection,
  type Slot,
  stacked,
  type TextLayout,
} from '../kit/instrument/text-layout.js';
export { LOOK_NAMES, type LookName, lookOf } from '../kit/state/looks.js';
export { type MarkPlaces, paintMarks } from '../kit/state/mark-painter.js';
export { type EquipmentData, markProperties, withMarks } from '../kit/state/marks.js';
export { type Port, type Side, slotBetweenLeads, withLineWidths } from '../kit/state/ports.js';
export type { SymbolDrawing } from '../kit/state/symbol-drawing.js';
export { circlePath, SIGNS } from '../kit/state/signs.js';
export {
  type IconLayout,
  stackedIcon,
  stateColor,
  StateInstrument,
} from '../kit/state/state-instrument.js';
export {
  defineSymbol,
  type SymbolDefinition,
  symbolKind,
  symbolProperties,
} from '../kit/state/symbol.js';
export { throttled } from '../markup/throttle.js';
export type { Point } from '../nodes/box.js';
export { pointsMistake } from '../nodes/shapes.js';
export { scaleTicks, type Tick } from '../nodes/ticks.js';

// For charts.
export { DASHES } from '../core/property-writer.js';
export { Recording } from '../data/history/recording.js';
export type { Series } from '../data/history/series.js';
export { wallOffset } from '../data/history/timeline.js';
export { columnWidth } from '../data/history/trace.js';
export { attributeName } from '../core/property.js';
export { millisecondsIn } from '../i18n/units.js';
export { formatNumber, validLanguage } from '../i18n/format-number.js';
export { penColor } from '../kit/chart/pen-colors.js';
export { TIME_STEPS, timeAxisFormat } from '../kit/chart/time-axis.js';
export { axisRange, axisTicks } from '../kit/chart/value-axis.js';
export { HistoryLoader, type LoadedSample } from '../kit/instrument/history-loader.js';
export { widthOf } from '../kit/instrument/text-layout.js';
export { chooseStep, multiples } from '../nodes/ticks.js';

// For nodes that load a file or a library.
export { Library } from '../core/library.js';
export { quote } from '../core/problem.js';
export { ResourceRequest } from '../data/resource-request.js';
export { isAddress } from '../data/resources.js';
export { textOf } from '../markup/templates/open-markup.js';
export { preloadFor } from '../markup/templates/preload.js';
export { createPurifier } from '../markup/templates/sanitise.js';
export { suggestNames } from '../nodes/named-part.js';

// For nodes that paint themselves, or are shown under the canvas.
export { isUnknown } from '../core/property-writer.js';
export { request as requestFrameTask } from '../core/loop.js';
export { didYouMean } from '../core/suggest.js';
export { lineageOf } from '../core/ancestors.js';
export { canvasElement } from '../kit/canvas-element.js';
export { Underlay } from '../kit/underlay.js';
export type { Matrix } from '../nodes/matrix.js';
export { ageOf } from '../nodes/status.js';
export { token, withDefaults } from '../nodes/tokens.js';
export { opacityWithin } from '../render/blinker.js';
export { drawCaption } from '../render/canvas/painters/caption.js';
