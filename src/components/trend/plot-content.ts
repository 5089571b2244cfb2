import type uPlot from 'uplot';
import type { Window } from '../../data/history/trace.js';
import type { Axis, Line } from './axes.js';

export const FONT_SIZE = 11;

export const PLOT_TOKENS = ['muted', 'track', 'line', 'quality', 'alarm', 'surface'] as const;

/** How the plot is drawn. A change to any of these values rebuilds the uPlot chart. */
export interface PlotStyle {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The factor by which a transform enlarges the plot. The canvas is that much larger, to stay sharp. */
  readonly zoom: number;
  readonly lang: string | undefined;
  readonly font: string;
  readonly colors: Record<(typeof PLOT_TOKENS)[number], string>;
}

/** What the plot shows. */
export interface PlotContent {
  readonly axes: readonly Axis[];
  readonly lines: readonly Line[];
  readonly window: Window;
  /** The number of columns to which the samples have been reduced. */
  readonly columns: number;
  /** Added to the time of a sample, this gives the time on the wall clock. */
  readonly offset: number;
}

/** The canvas x of a time. */
export const xOf = (
  { window: { from, to } }: PlotContent,
  time: number,
  { left, width }: uPlot.BBox,
) => left + (width * (time - from)) / (to - from);
