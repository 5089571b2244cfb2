// What each type of chart gives to the element.
import type { TemplateResult } from 'lit';
import { labelOf } from '../../i18n/labels.js';
import { type Localizable, localize } from '../../i18n/message.js';
import type { Condition } from '../../kit/instrument/condition.js';
import type { Instrument } from '../../kit/instrument/instrument.js';
import type { Box, Point } from '../../nodes/box.js';
import type { Fill } from './drawing.js';

export type Status = Condition['statuses'][number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A line of the legend or of the tooltip. */
export interface Entry {
  readonly fill?: Fill | undefined;
  /** True for the entry that explains the look of time with no data. */
  readonly isGap?: boolean;
  readonly stroke?: { readonly color: string; readonly dashes: string };
  readonly name: string;
  readonly text?: string;
  readonly statuses?: readonly Status[];
}

/** A part of the drawing whose values the operator can read. */
export interface Spot {
  /** Stays the same while the part moves. */
  readonly key: string;
  readonly box: Box;
  /** The up and down keys move between rows, if the chart has any. */
  readonly row?: number;
  /** The distance from a point to the part. By default, the distance to the box. */
  readonly distanceTo?: (point: Point) => number;
  /** Called only for the spot that is being read. */
  readonly describe: () => { title: string; entries: readonly Entry[] };
}

export interface View {
  readonly drawing: TemplateResult;
  /** True if there was no room for some names. The table is then printed too. */
  readonly lacksNames?: boolean;
  readonly spots: readonly Spot[];
  readonly legend: readonly Entry[];
  /** The text alternative. The first cell of each row is its heading. */
  readonly table: {
    readonly headings: string[];
    readonly rows: string[][];
    readonly note?: string;
  };
  /** Shown beside the label, such as the time that the totals cover. */
  readonly subtitle?: string | undefined;
  /** In how many milliseconds the view changes, even if no reading comes. */
  readonly validFor?: number | undefined;
}

export const nameOf = (series: Instrument, index: number): string =>
  labelOf(series) || series.props.tag || `${index + 1}`;

/** The status for data that cannot be taken at face value. */
export const doubt = (words: Localizable, lang: string | undefined): Status => ({
  words: localize(words, lang),
  symbol: 'question',
  color: 'quality',
});

/** A status that needs no attention. */
export const remark = (words: Localizable, lang: string | undefined): Status => ({
  words: localize(words, lang),
  symbol: 'none',
  color: 'muted',
});

export const wordsOf = (statuses: readonly Status[] = []): string =>
  statuses.map(({ words }) => words).join(', ');

/** A value with its statuses, as a screen reader says it. */
export const spoken = ({ text, statuses }: Pick<Entry, 'text' | 'statuses'>): string =>
  [/^[\s–—-]*$/.test(text ?? '') ? '' : text, wordsOf(statuses)].filter(Boolean).join(', ');
