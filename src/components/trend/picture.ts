import type uPlot from 'uplot';
import type { Window } from '../../data/history/trace.js';
import type { Axis, Line } from './axes.js';

export const FONT_SIZE = 11;

export interface PlotLook {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** By how much a transform enlarges it. It is drawn that much larger, to stay sharp. */
  readonly zoom: number;
  readonly lang: string | undefined;
  readonly font: string;
  readonly colors: Record<'muted' | 'track' | 'line' | 'quality' | 'alarm' | 'surface', string>;
}

export interface Picture {
  readonly axes: readonly Axis[];
  readonly lines: readonly Line[];
  readonly window: Window;
  /** Into how many the lines have been reduced. */
  readonly columns: number;
  /** From the times of the lines to the wall clock. */
  readonly offset: number;
}

export const xOf = ({ window: { from, to } }: Picture, time: number, { left, width }: uPlot.BBox) =>
  left + (width * (time - from)) / (to - from);
