import { quote } from '../../core/problem.js';
import { attributeName, type PropsOf, type Schema } from '../../core/property.js';
import { type Reading, readingOf } from '../../core/reading.js';
import { LIMITS, type Measurement } from '../../data/tags/tag-spec.js';
import type { InstrumentProps, Layout } from '../../kit/instrument/definition.js';
import { Instrument, type InstrumentKind } from '../../kit/instrument/instrument.js';
import type { Settings } from '../../kit/instrument/settings.js';
import { pointsMistake } from '../../nodes/shapes.js';
import { Calendar, DAY, HOUR, parseShifts, timeZoneMistake } from './calendar.js';
import { rateOf } from './rate.js';
import { SeriesData } from './series-data.js';
import { chooseStates } from './states.js';
import { AGGREGATES, type Rule } from './totalizer.js';

const MAX_SERIES = 100;
const MAX_POINTS = 1000;
const DEFAULT_BARS = { hour: 12, shift: 6, day: 7 };

/** A chart passes these on to each series that does not set them. */
const sharedProperties = {
  /** How values become the total of a period: a counter's `increase`, a `count` of changes to a state, a `sum` of messages, a rate's `integral`, a state's `duration`, or the `mean`. */
  aggregate: { type: 'enum', values: AGGREGATES },
  /** For `count` and `duration`: the states to add up, separated by commas. By default, all of a tag's states, or On. */
  state: { type: 'string' },
  /** For `increase`: how many values the counter has before it wraps, such as 65536. */
  rollover: { type: 'number', min: 2 },
  /** The history has a sample only when the value changed, so a long interval is not a gap. */
  stepped: { type: 'boolean' },
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
} as const satisfies Schema;

const seriesProperties = {
  ...sharedProperties,
  /** In an `xy` chart: the axis on which the value lies. By default, `y`. */
  axis: { type: 'enum', values: ['x', 'y'] },
  /** In an `xy` chart: a fixed curve in place of a tag, such as `0,50 20,46 40,30`. */
  points: { type: 'numbers' },
} as const satisfies Schema;

const chartProperties = {
  /** The kind of chart. */
  type: { type: 'enum', values: ['bar', 'pareto', 'xy', 'timeline', 'donut'], default: 'bar' },
  ...sharedProperties,
  /** Shows totals for each such period, in place of present values. */
  period: { type: 'enum', values: ['hour', 'shift', 'day'] },
  /** How many periods are shown, the present one included. By default, a bar chart has 12 hours, 6 shifts or 7 days, and other charts have one period. */
  periods: { type: 'number', min: 1, max: 100, whole: true },
  /** When each shift begins, such as `06:00 Early; 14:00 Late; 22:00 Night`. A day begins with the first. */
  shifts: { type: 'string' },
  /** The time zone of periods and labels, such as `Europe/Berlin`. By default, the browser's. */
  timeZone: { type: 'string' },
  /** A dashed line across a bar chart, in the unit that its axis shows. For a `duration`, in minutes. */
  target: { type: 'number', cosmetic: true },
  /** How much time a timeline shows. By default, an hour. */
  span: { type: 'duration', min: 1000, max: 100 * DAY },
  /** As a property, a function that gives the samples from before recording began. */
  history: { type: 'value' },
} as const satisfies Schema;

type SharedProps = PropsOf<typeof sharedProperties>;

/** A node that supplies a chart's data: a series, or the chart itself. */
export type SeriesNode<P = SharedProps & Partial<PropsOf<typeof seriesProperties>>> = Instrument<
  InstrumentProps & P
> & {
  /** @internal Undefined if the chart shows only present values. */
  readonly data: SeriesData | undefined;
  /** @internal The node's own options, or else those of its chart. */
  readonly options: SharedProps;
  /** @internal Whether the values are states, and not amounts. */
  readonly readsStates: boolean;
};

/** The settings that are drawn as dashed lines. */
export const LIMIT_LINES = [...LIMITS, 'setpoint'] as const;
const INHERITED_SETTINGS = [
  'min',
  'max',
  'displayUnit',
  'decimals',
  'format',
  ...LIMIT_LINES,
] as const;

/** Makes the base class of `ChartSeries` and `Chart`. */
function seriesKind<const S extends typeof sharedProperties>(
  kind: string,
  properties: S,
  size: readonly [number, number],
) {
  const Base = Instrument.define<typeof sharedProperties, Layout, unknown, true>(kind, {
    properties,
    size,
    openRange: true,
    acceptsText: true,
    unpainted: true,
  });
  class Supplier extends Base {
    data: SeriesData | undefined;

    get options(): SharedProps {
      const { props } = this;
      const inherited = this.#chart?.props ?? props;
      return {
        aggregate: props.aggregate ?? inherited.aggregate,
        state: props.state ?? inherited.state,
        rollover: props.rollover ?? inherited.rollover,
        stepped: props.stepped || inherited.stepped,
        color: props.color ?? inherited.color,
      };
    }

    get readsStates(): boolean {
      const { aggregate } = this.options;
      const isTimeline = this.#chart?.props.type === 'timeline';
      return isTimeline || aggregate === 'count' || aggregate === 'duration';
    }

    override validate(): string | undefined {
      const chart = this.#chart;
      const isUsed = !!chart && this.#isUsed;
      const mistake = isUsed ? (optionMistake(this, chart) ?? tagMistake(this)) : undefined;
      return mistake ?? super.validate();
    }

    override dispose(): void {
      this.data?.stop();
    }

    protected override completeSettings(declared: Measurement): Settings {
      const chart = this.#chart;
      const { props } = this as SeriesNode;
      const merged: Record<string, unknown> = { ...declared };
      if (chart && !chart.hasOwnSeries && props.axis !== 'x') {
        merged.unit ??= chart.props.unit;
        for (const name of INHERITED_SETTINGS)
          merged[name] = props[name] ?? chart.props[name] ?? declared[name];
      }
      // The element's own range is that of the totals. Only the tag's range applies to the readings.
      if (this.options.aggregate)
        Object.assign(merged, { min: this.spec?.min, max: this.spec?.max });
      return super.completeSettings(merged);
    }

    /** As for a lamp, a bare 2 is neither on nor off. It is more likely the code of a fault. */
    protected override interpret(input: Reading): Reading {
      const reading = super.interpret(input);
      const { value } = reading;
      if (typeof value !== 'number' || value === 0 || value === 1) return reading;
      const { unit, min, max } = this.settings;
      if (!this.readsStates || unit || Number.isFinite(min) || Number.isFinite(max)) return reading;
      const message = `${quote(value)} is neither on nor off. Give the tag "states" or "unit".`;
      this.report({ code: 'bad-value', message });
      return { ...readingOf(null, 'bad'), message };
    }

    protected override settingsChanged(): void {
      this.#chart?.checkSeries();
    }

    protected override readingChanged(): void {
      const chart = this.#chart;
      if (!chart) return;
      const { aggregate, rollover } = this.options;
      const rule: Rule | undefined = aggregate && {
        aggregate,
        rollover,
        hasStates: !!this.spec?.states,
      };
      const isRecorded = this.#isUsed && (!!rule || chart.props.type === 'timeline');
      if (!isRecorded || !isSameRule(rule, this.data?.rule)) {
        this.data?.stop();
        this.data = undefined;
      }
      if (!isRecorded) return;
      this.data ??= new SeriesData(this, rule);
      this.data.record(chart.reach);
    }

    /** Undefined while a series is misplaced, or is being removed. */
    get #chart(): Chart | undefined {
      const chart: unknown = kind === 'chart' ? this : this.parent;
      return chart instanceof Chart ? chart : undefined;
    }

    get #isUsed(): boolean {
      return kind !== 'chart' || !!this.#chart?.hasOwnSeries;
    }
  }
  return Supplier as unknown as InstrumentKind<SeriesNode<PropsOf<S>>>;
}

const isSameRule = (a: Rule | undefined, b: Rule | undefined): boolean =>
  a?.aggregate === b?.aggregate && a?.rollover === b?.rollover && a?.hasStates === b?.hasStates;

/** A contradiction between the attributes of a series and those of its chart. */
function optionMistake(series: SeriesNode, chart: Chart): string | undefined {
  const { aggregate } = series.options;
  const { axis, points, state, rollover, tag, value } = series.props;
  const { type, period } = chart.props;
  const hasTotals = type !== 'xy' && type !== 'timeline';
  if (type !== 'xy' && (axis || points))
    return `${axis ? 'axis' : 'points'}: only a chart with type="xy" uses this. Remove it.`;
  if (points && (tag !== undefined || value !== undefined || axis))
    return 'points: a curve has no tag, value or axis. Give the operating point a series of its own.';
  if (points && (points.length < 4 || points.length > 2 * MAX_POINTS))
    return `points: give from 2 to ${MAX_POINTS} points, as in "0,50 20,46".`;
  if (aggregate && !hasTotals)
    return `aggregate: a chart with type="${type}" has no totals. Remove it.`;
  if (aggregate && !period) return 'aggregate: give the chart a period, such as period="hour".';
  if (period && !aggregate && hasTotals)
    return `the chart has a period, so say what to add up. Set "aggregate" to one of ${AGGREGATES.join(', ')}.`;
  const unused = (type === 'bar' ? LIMIT_LINES : (['min', 'max', ...LIMIT_LINES] as const)).find(
    (name) => (series.props[name] ?? chart.props[name]) !== undefined,
  );
  if (aggregate && unused)
    return `${attributeName(unused)}: this does not apply to totals. Put it on the tag, or give a bar chart a "target".`;
  if (aggregate === 'mean' && type !== 'bar')
    return 'aggregate: means are not shares of a total. Use type="bar".';
  if (aggregate === 'sum' && !tag)
    return 'aggregate: a sum adds up the messages of a tag. Set "tag".';
  if (state && aggregate !== 'count' && aggregate !== 'duration')
    return 'state: only the aggregates count and duration use this. Remove it.';
  if (rollover && aggregate !== 'increase')
    return 'rollover: only aggregate="increase" uses this. Remove it.';
  return pointsMistake(points);
}

/** A tag of a kind that the series cannot show. */
function tagMistake(series: SeriesNode): string | undefined {
  const { spec, props, input, settings, options } = series;
  if (props.tag && !spec && input.value === null) return undefined;
  if (spec?.type === 'string')
    return 'the tag holds text. Give the tag "states", or a number type.';
  if (series.readsStates) {
    const chosen = chooseStates(series, options.state);
    return typeof chosen === 'string' ? `state: ${chosen}` : undefined;
  }
  if (spec?.states || spec?.type === 'boolean')
    return 'the tag has states, not amounts. Use aggregate="count", aggregate="duration" or type="timeline".';
  // A device may report its unit only with its first value.
  const lacksRate = options.aggregate === 'integral' && !rateOf(settings.unit);
  return lacksRate && (settings.unit || input.value !== null)
    ? 'aggregate: an integral needs the unit of a rate. Set "unit" to one like m³/h, pcs/min or kW.'
    : undefined;
}

/** @internal The unit of what a series shows. A count has none, and all durations share one. */
export function unitOf({ options, settings }: SeriesNode): string | undefined {
  if (options.aggregate === 'count') return undefined;
  if (options.aggregate === 'duration') return 'time';
  if (options.aggregate === 'integral') return rateOf(settings.unit)?.unit;
  return settings.unit ?? settings.time?.unit;
}

/** One tag or curve of a chart. */
export class ChartSeries extends seriesKind('series', seriesProperties, [1e-6, 1e-6]) {
  /** @internal */
  override placementError(): string | undefined {
    return this.parent instanceof Chart ? undefined : 'a series belongs directly in a <cgi-chart>.';
  }
}

/** A chart of its series. The chart's own tag or value is its first series. */
export class Chart extends seriesKind('chart', chartProperties, [560, 300]) {
  #calendar: { key: string; value: Calendar | undefined } | undefined;

  /** @internal */
  get hasOwnSeries(): boolean {
    return this.props.tag !== undefined || this.props.value !== undefined;
  }

  /** @internal */
  get series(): SeriesNode[] {
    const members = (this.members as SeriesNode[]).filter(({ props }) => !props.hidden);
    return this.hasOwnSeries ? [this, ...members] : members;
  }

  /** @internal Undefined if the chart has no periods, or a mistake in them. */
  get calendar(): Calendar | undefined {
    const { period, shifts, timeZone } = this.props;
    const key = JSON.stringify([period, this.#count, shifts, timeZone]);
    if (this.#calendar?.key !== key) {
      const list = shifts ? parseShifts(shifts) : [];
      const isValid = period && typeof list !== 'string' && !this.#periodMistake();
      const value = isValid ? new Calendar(period, this.#count, list, timeZone) : undefined;
      this.#calendar = { key, value };
    }
    return this.#calendar.value;
  }

  /** @internal The longest time that the chart may look back, in milliseconds. */
  get reach(): number {
    const { period, span = HOUR } = this.props;
    return period ? this.#count * (period === 'hour' ? HOUR : DAY) + DAY : span;
  }

  get #count(): number {
    const { type, period = 'hour', periods } = this.props;
    return periods ?? (type === 'bar' ? DEFAULT_BARS[period] : 1);
  }

  override validate(): string | undefined {
    const { history } = this.props;
    if (history && typeof history !== 'function')
      return 'history: set this property to a function.';
    return this.#unusedMistake() ?? this.#periodMistake() ?? super.validate();
  }

  /** @internal Reports series that do not fit together. */
  checkSeries(): void {
    const message = this.live ? this.#seriesMistake() : undefined;
    this.setFault('(series)', message ? { code: 'bad-value', message } : undefined);
  }

  #unusedMistake(): string | undefined {
    const { props } = this;
    const { type, period } = props;
    const needs = {
      period: (type === 'xy' || type === 'timeline') && 'type="bar", "pareto" or "donut"',
      periods: !period && 'a period',
      shifts: !period && 'a period',
      timeZone: !period && type !== 'timeline' && 'a period, or with type="timeline"',
      span: type !== 'timeline' && 'type="timeline"',
      target: type !== 'bar' && 'type="bar"',
      staleAfter: !this.hasOwnSeries && 'a tag of its own',
    };
    const names = Object.keys(needs) as (keyof typeof needs)[];
    const unused = names.find((name) => props[name] !== undefined && needs[name]);
    return unused && `${attributeName(unused)}: only a chart with ${needs[unused]} uses this.`;
  }

  #periodMistake(): string | undefined {
    const { period, shifts, timeZone } = this.props;
    if (period === 'shift' && !shifts)
      return 'period: say when the shifts begin, as in shifts="06:00 Early; 14:00 Late; 22:00 Night".';
    const list = shifts ? parseShifts(shifts) : [];
    return typeof list === 'string' ? `shifts: ${list}` : timeZoneMistake(timeZone);
  }

  #seriesMistake(): string | undefined {
    const { series } = this;
    const { type } = this.props;
    if (series.length > MAX_SERIES)
      return `a chart has at most ${MAX_SERIES} series. Use a <cgi-table> for more.`;
    if (type === 'timeline') return undefined;
    const live = series.filter(({ props }) => !props.points);
    const onX = live.filter(({ props }) => props.axis === 'x');
    const onY = live.filter(({ props }) => props.axis !== 'x');
    if (type === 'xy' && !onX.length !== !onY.length)
      return 'an operating point needs two series: one with axis="x", and one for y.';
    for (const group of [onX, onY]) {
      const isTime = group.map(({ options }) => options.aggregate === 'duration');
      if (new Set(isTime).size > 1)
        return 'a duration cannot share an axis with other totals. Use two charts.';
      const [a, b] = new Set(group.flatMap((each) => unitOf(each) || []));
      if (b)
        return `the series have different units, ${quote(a)} and ${quote(b)}. Convert one with display-unit, or use two charts.`;
    }
    return undefined;
  }
}
