import { now, Timer } from '../../core/clock.js';
import { recordingTime } from '../../data/history/timeline.js';
import { type Trace, traceOf, type Window } from '../../data/history/trace.js';
import { grow } from '../../kit/geometry.js';
import type { Frame, ValuePaint } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { Recorder } from '../../kit/instrument/recorder.js';
import { aroundStrip } from '../../kit/instrument/text-layout.js';
import { throttled } from '../../markup/throttle.js';
import type { Box } from '../../nodes/box.js';
import { type PathName, pathsOf } from './paths.js';

/** A value, with a small chart of its recent history. */
export class Sparkline extends Instrument.define('sparkline', {
  properties: {
    /** How much time the chart shows. */
    span: { type: 'duration', default: 60_000, min: 1000 },
  },
  size: [240, 84, 'rigid'],
  openRange: true,
  acceptsText: true,
  layout: layOutSparkline,
  paintValue: paintLine,
}) {
  readonly recorder = new Recorder(this);
  readonly #scrollTimer = new Timer(() => throttled(this.#invalidatePaths));
  #plot: Box | undefined;
  #paths: Record<PathName, string> | undefined;

  /** The recording as path data in a box. The paths are recomputed a few times a second at most. */
  pathsIn(plot: Box, zoom: number): Record<PathName, string> {
    if (this.#paths && plot === this.#plot) return this.#paths;
    this.#plot = plot;
    const { props, settings, spec } = this;
    const to = recordingTime();
    const window = { from: to - props.span, to };
    const columns = Math.max(1, (plot.right - plot.left) * zoom);
    const stepped = spec?.type === 'boolean' || spec?.type === 'enum';
    const trace = traceOf([this.recorder.recording], window, columns, stepped);
    this.#scrollTimer.start(isSteady(trace, window) ? Infinity : now() + props.span / columns);
    this.#paths = pathsOf(trace, window, settings, plot);
    return this.#paths;
  }

  override dispose(): void {
    this.#scrollTimer.stop();
    this.recorder.stop();
  }

  protected override settingsChanged(): void {
    this.#paths = undefined;
  }

  protected override readingChanged(): void {
    this.recorder.record(this.props.span);
    throttled(this.#invalidatePaths);
  }

  readonly #invalidatePaths = (): void => {
    this.#paths = undefined;
    this.repaintValue();
  };
}

function layOutSparkline(frame: Frame) {
  const { text, room, font } = aroundStrip(frame);
  const lineWidth = Math.max(0.14 * font, 1 / frame.zoom);
  const plot = grow(room, -0.35 * font);
  // With a `travel` of 0, a new value does not repaint the line.
  return { text, plot, lineWidth, bounds: grow(plot, 2 * lineWidth), travel: 0 };
}

function paintLine(
  context: CanvasRenderingContext2D,
  { instrument, layout, zoom, color }: ValuePaint<object, ReturnType<typeof layOutSparkline>>,
): void {
  const { plot, lineWidth } = layout;
  const paths = (instrument as Sparkline).pathsIn(plot, zoom);
  const { gaps, limits, uncertain, line, outOfRange, tip } = paths;
  const grey = color('line');
  paintShape(context, gaps, { fill: color('quality'), fillOpacity: 0.16 });
  paintShape(context, limits, {
    stroke: grey,
    width: 0.5 * lineWidth,
    dashes: [2 * lineWidth, 2 * lineWidth],
  });
  paintShape(context, uncertain, {
    stroke: grey,
    width: lineWidth,
    dashes: [lineWidth, lineWidth],
  });
  // The history keeps its colour, whatever the current condition is.
  paintShape(context, line, {
    stroke: color('var(--cgi-value)'),
    width: lineWidth,
    roundEnds: true,
  });
  paintShape(context, outOfRange, {
    stroke: color('alarm'),
    width: 2.2 * lineWidth,
    roundEnds: true,
  });
  paintShape(context, tip, { stroke: color('value'), width: 3.5 * lineWidth, roundEnds: true });
}

/** Whether the window holds only one constant value or one gap, so that scrolling would change nothing. */
function isSteady({ times, values, uncertain }: Trace, { from }: Window): boolean {
  if (values.every((value) => value === null)) return true;
  return (
    times[0]! <= from &&
    values.every((value, i) => value === values[0] && uncertain[i] === uncertain[0])
  );
}
