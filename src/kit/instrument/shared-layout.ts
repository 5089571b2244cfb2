import { onWordsChanged } from '../../i18n/message.js';
import type { Binding } from '../../markup/binding/binding.js';
import { type Box, box } from '../../nodes/box.js';
import { identify } from '../../render/canvas/item.js';
import { type Frame, instrumentProperties, type Layout } from './definition.js';
import type { Instrument } from './instrument.js';
import { toDisplayValue } from './settings.js';
import { fontFor, stacked } from './text-layout.js';
import { zonesOf } from './zone.js';

/** A layout, and the frame that it was computed from. Equal instruments share one of these. */
export interface SharedLayout {
  readonly id: number;
  /** The frame that is passed to the painters. */
  readonly frame: Frame;
  readonly layout: Layout;
  /** The top left corner of the painters' box. Undefined if `layout` threw: the painters are then not called. */
  readonly origin: { readonly x: number; readonly y: number } | undefined;
  readonly bounds: Box;
  readonly valueBounds: Box;
  /** The CSS colours, other than tokens, that the painters have used. These may differ between elements. */
  readonly customColors: Set<string>;
}

/** A layout that leaves the cache is no longer shared, but its instruments keep using it. */
const MAX_LAYOUTS = 256;

const layouts = new Map<string, SharedLayout>();
let nextId = 0;

// A painter may write translated words, such as the letters of a compass.
onWordsChanged(() => layouts.clear());

export function sharedLayoutOf(instrument: Instrument): SharedLayout {
  const frame = frameOf(instrument);
  const { props, settings } = frame;
  // No other frame can equal one that refers to a node, and the cache would keep that node alive.
  const isObject = (value: unknown) => Object(value) === value && !Array.isArray(value);
  const values = Object.values(props);
  if (values.some(isObject)) return createLayout(instrument, frame);
  const key = JSON.stringify([
    instrument.kind,
    { ...frame, props: identify(values) },
    // JSON omits the conversion function, so two converted values identify the conversion.
    [toDisplayValue(settings, 0), toDisplayValue(settings, 1)],
  ]);
  let shared = layouts.get(key);
  if (!shared) {
    shared = createLayout(instrument, frame);
    if (layouts.size >= MAX_LAYOUTS) layouts.delete(layouts.keys().next().value!);
    if (shared.origin) layouts.set(key, shared);
  }
  return shared;
}

/** Collects the current values of everything that an instrument's layout may depend on. */
export function frameOf<I extends Instrument>(instrument: I): Frame<I['props']> {
  const { settings, lang } = instrument;
  const { width, height, zoom } = instrument.extent;
  const props: Record<string, unknown> = {};
  for (const name in instrument.schema) {
    if (!(name in instrumentProperties)) props[name] = instrument.props[name as 'x'];
  }
  const host = instrument.nearestHost as Partial<Binding> | undefined;
  const ends = [settings.min, settings.max].filter(Number.isFinite);
  return {
    width,
    height,
    zoom,
    props: props as I['props'],
    settings,
    rangeText: ends.map((end) => instrument.format(end)),
    zones: zonesOf(instrument),
    hasLabel: !!instrument.props.label,
    rtl: !!host?.element?.matches(':dir(rtl)'),
    lang,
    data: instrument.layoutData?.(),
  };
}

function createLayout(instrument: Instrument, frame: Frame): SharedLayout {
  const { definition } = instrument;
  const common = { id: nextId++, customColors: new Set<string>() };
  const layout = instrument.guard('layout', () =>
    requireStatusSlot(definition.layout?.(frame as never)),
  );
  if (layout) {
    const { bounds = box(0, 0, frame.width, frame.height), valueBounds = bounds } = layout;
    return { ...common, frame, layout, origin: { x: 0, y: 0 }, bounds, valueBounds };
  }
  const { width, height } = frame;
  const font = fontFor(frame, Math.min(width / 80, Math.max(1, height / 240)));
  const { text, room } = stacked(frame, font, Math.min(1.9 * font, 0.2 * height));
  return {
    ...common,
    frame: { ...frame, height: Math.max(0, room.bottom - room.top) },
    layout: { text },
    origin: definition.layout ? undefined : { x: room.left, y: room.top },
    bounds: room,
    valueBounds: room,
  };
}

/** Without a slot for the status, a stale or bad reading would look like a good reading. */
function requireStatusSlot(layout: Layout | undefined): Layout | undefined {
  if (layout && !layout.text?.status)
    throw new TypeError('The layout must have a slot for text.status.');
  return layout;
}
