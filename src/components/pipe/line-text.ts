import { labelOf, translateLabel } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { clamp } from '../../kit/geometry.js';
import type { Extent } from '../../kit/instrument/definition.js';
import { fontFor, type Slot, type TextLayout, widthOf } from '../../kit/instrument/text-layout.js';
import type { Box } from '../../nodes/box.js';
import type { Line } from './line.js';
import type { Section } from './routing/polyline.js';

type Row = 'label' | 'value' | 'status';

/** One way to write a routed line's text. Lengths are in the line's own units. */
export interface TextForm {
  readonly rows: readonly Row[];
  readonly font: number;
  readonly width: number;
  readonly height: number;
  /** How far from the line the text may be. */
  readonly reach: number;
}

/** Sizes in ems. */
const ROW_HEIGHT = 1.2;
const MIN_WIDTH = 5.5;
const MAX_WIDTH = 14;
const REACH = 4;
const SMALL_FONT = 0.8;

/** The ems that a text needs in any usual font. Chinese and Japanese characters, M and W are wider than the rest. */
export const roomFor = (text: string): number =>
  text ? 0.3 + widthOf(text) + 0.36 * (text.match(/[MWmw%\u2e80-\uffef]/g)?.length ?? 0) : 0;

/** The font of a routed line, which in a small picture grows no more than that of a usual symbol. */
export const routedFont = ({ zoom }: Extent): number =>
  fontFor({ zoom, width: 100, height: 120 }, 1);

/** The room for any value that a line can show, so that the text does not move with the reading. */
function widestValueOf(line: Line): number {
  const { settings, spec, lineStyle, lang } = line;
  if (settings.unit) return 3.6 + 0.8 * widthOf(settings.unit);
  const words = [
    ...lineStyle.words.map((word) => localize(word, lang)),
    labelOf(line, 'trueLabel'),
    labelOf(line, 'falseLabel'),
    ...(spec?.states ?? []).map(({ name }) => translateLabel(name, line)),
  ];
  return words.reduce((widest, word) => Math.max(widest, roomFor(word)), 0);
}

/** The forms of a routed line's text: beside the line, smaller, further away, and at last only the status. */
export function textFormsOf(line: Line): TextForm[] {
  const label = labelOf(line);
  const { iconOnly } = line.props;
  const { unmeasured, extent } = line;
  const rows: Row[] = [];
  if (label && !iconOnly) rows.push('label');
  if (!unmeasured && !iconOnly) rows.push('value');
  if (!unmeasured) rows.push('status');
  if (!rows.length) return [];

  const font = routedFont(extent);
  const labelWidth = rows.includes('label') ? roomFor(label) : 0;
  const valueWidth = rows.includes('value') ? widestValueOf(line) : 0;
  const width = clamp(Math.max(labelWidth, valueWidth), unmeasured ? 1 : MIN_WIDTH, MAX_WIDTH);
  const form = (shown: Row[], ems: number, scale: number, reach: number): TextForm => ({
    rows: shown,
    font: scale * font,
    width: ems * scale * font,
    height: shown.length * ROW_HEIGHT * scale * font,
    reach: reach * font,
  });
  return [
    form(rows, width, 1, 0),
    form(rows, width, SMALL_FONT, 0),
    form(rows, width, 1, REACH),
    form(rows, width, SMALL_FONT, REACH),
    ...(rows.length > 1 && !unmeasured ? [form(['status'], MIN_WIDTH, SMALL_FONT, REACH)] : []),
  ];
}

/** The slots of a text that has no room. A doubtful reading still breaks the line's outline. */
export const NO_TEXT: TextLayout = { status: { left: 0, width: 0, y: 0, size: 0, align: 'start' } };

/** Fills a box with rows. `side` is the direction from the line to the box: right, down, left or up. */
export function textInBox({ rows, font }: TextForm, { left, top, right }: Box, side: number) {
  // The status is usually blank, so its row is the one furthest from the line.
  const isAbove = side === 3 && rows.includes('status');
  const order = isAbove ? ['status' as const, ...rows.slice(0, -1)] : rows;
  const align = side === 0 ? 'start' : side === 2 ? 'end' : 'middle';
  const slots = order.map((row, i): [Row, Slot] => {
    const y = top + (i + 0.5) * ROW_HEIGHT * font;
    return [row, { left, width: right - left, y, size: font, align }];
  });
  return { ...NO_TEXT, ...Object.fromEntries(slots) };
}

/** Places the text of a line that is not routed at the middle of its longest section. */
export function textBeside(
  sections: readonly Section[],
  { font, diameter, iconOnly }: { font: number; diameter: number; iconOnly: boolean },
  /** The width of the box, for a line that crosses its box. */
  boxWidth?: number,
): TextLayout {
  const emptySection = { from: { x: 0, y: 0 }, length: 0, dx: 1, dy: 0 };
  const { from, length, dx, dy } = sections.reduce(
    (a, b) => (b.length > a.length ? b : a),
    sections[0] ?? emptySection,
  );
  const [x, y] = [from.x + (dx * length) / 2, from.y + (dy * length) / 2];
  const isVertical = Math.abs(dy) > Math.abs(dx);
  const left = x + diameter / 2 + 0.4 * font;
  const width = boxWidth === undefined ? 10 * font : isVertical ? boxWidth - left : 0.96 * boxWidth;
  const row = (offset: number): Slot => ({
    left: isVertical ? left : x - width / 2,
    width,
    y: y + offset * font + (isVertical ? -0.2 * font : (Math.sign(offset) * diameter) / 2),
    size: font,
    align: isVertical ? 'start' : 'middle',
  });
  if (iconOnly) return { status: row(0.85) };
  return {
    label: row(-0.85),
    value: row(isVertical ? 0.4 : 0.85),
    status: row(isVertical ? 1.65 : 2.1),
  };
}
