// The classes and functions for writing a panel. See docs/panels.md.
export { translateLabelIn, watchLanguage } from '../markup/language-watch.js';
export { css, html, nothing, svg } from 'lit';
export { beforeFaultReports } from '../core/faults.js';
export { AlarmController, type AlarmControllerOptions } from '../kit/panel/alarm-controller.js';
export type { AlarmText } from '../kit/panel/alarm-text.js';
export { BlinkController } from '../kit/panel/blink-controller.js';
export {
  asMeter,
  type HtmlInstrumentClass,
  HtmlInstrumentElement,
} from '../kit/panel/html-instrument-element.js';
export { icon, type IconName } from '../kit/panel/icon.js';
export { keyedList } from '../kit/panel/keyed-list.js';
export { ignoreRepeat, indexAfterKey } from '../kit/panel/keys.js';
export {
  LinkController,
  type LinkControllerOptions,
  type LinkSummary,
} from '../kit/panel/link-controller.js';
export { type Opener, OpenerController } from '../kit/panel/opener-controller.js';
export { OperatorController } from '../kit/panel/operator-controller.js';
export {
  definePanel,
  type ElementInMarkup,
  type PanelClass,
  PanelElement,
  type PanelMeta,
} from '../kit/panel/panel-element.js';
export { PopupController } from '../kit/panel/popup.js';
export { PrintController, type PrintControllerOptions } from '../kit/panel/print-controller.js';
export { type PrintedTable, printedTable, printedTableStyles } from '../kit/panel/printed-table.js';
export { RowOrderLock } from '../kit/panel/row-order-lock.js';
export { RowWindow } from '../kit/panel/row-window.js';
export {
  baseStyles,
  cornerStyles,
  popupStyles,
  primaryButton,
  themeColor,
  visuallyHidden,
} from '../kit/panel/styles.js';
export { ShownValue, type ShownValueOptions } from '../kit/panel/shown-value.js';
export { renderStatuses } from '../kit/panel/statuses.js';
export { TagReader, type TagReaderOptions } from '../kit/panel/tag-reader.js';
export { ThemeController } from '../kit/panel/theme-controller.js';
export { durationMessage, timeFormat, timeText } from '../kit/panel/time-text.js';
export { isClipped, isVisible } from '../kit/panel/visibility.js';
export { WidgetElement } from '../kit/panel/widget-element.js';
export { pointInBox } from '../markup/input/corners.js';
export { inViewport } from '../render/page/measure.js';
export { didYouMean } from '../core/suggest.js';
export { measurement, measurementMistake } from '../data/tags/tag-spec.js';
export { isSame, type NamedState, toStates } from '../data/tags/states.js';
export { TimeFormat } from '../i18n/time-format.js';
