import { nothing, svg } from 'lit';
import { recordingTime, wallOffset } from '../../data/history/timeline.js';
import type { Window } from '../../data/history/trace.js';
import { formatNumber } from '../../i18n/format-number.js';
import { localize, message } from '../../i18n/message.js';
import { TIME_STEPS, timeAxisFormat } from '../../kit/chart/time-axis.js';
import { timeFormat } from '../../kit/panel/time-text.js';
import type { Box } from '../../nodes/box.js';
import { multiples } from '../../nodes/ticks.js';
import { token } from '../../nodes/tokens.js';
import { durationUnit } from './amounts.js';
import { type Band, bandsOf, joinShortBands, NO_STATE } from './bands.js';
import { DAY, instantOf, zoneOffset } from './calendar.js';
import type { Chart, SeriesNode } from './chart.js';
import { boxPath, fitText, gap, line, shape, text, textWidth, widest } from './drawing.js';
import { isOutOfRange } from './series-data.js';
import { type State, statesOf } from './states.js';
import { doubt, type Entry, nameOf, type Size, spoken, type Spot, type View } from './view.js';

/** No band is narrower, in pixels, so that a short fault shows. */
const MIN_BAND_WIDTH = 3;
/** A lower row, in pixels, has no room for its name. */
const MIN_NAMED_ROW = 11;
/** How many of each series' latest bands the table lists. */
const MAX_LISTED_BANDS = 50;

const isAbnormal = ({ color }: State) => color === token('alarm') || color === token('warning');

/** Of several states in one pixel, the most serious shows. */
function seriousnessOf(state: State | undefined): number {
  if (!state) return 1;
  if (state.look === 'fault' || state.look === 'failure') return 3;
  return isAbnormal(state) ? 2 : 0;
}

function timeTicks(window: Window, length: number, chart: Chart) {
  const { timeZone } = chart.props;
  const span = window.to - window.from;
  const formatFor = (step: number) => timeAxisFormat(window, step, chart.lang, timeZone);
  const fits = (step: number) => {
    const space = (step / span) * length;
    return space >= 60 && space >= textWidth(formatFor(step).format(window.to)) + 16;
  };
  const step = TIME_STEPS.find(fits) ?? TIME_STEPS.at(-1)!;
  const format = formatFor(step);
  const [first, last] = [window.from, window.to].map((time) => zoneOffset(time, timeZone)) as [
    number,
    number,
  ];
  // Ticks lie on round local times. Hours and less are round on both sides of a change to summer time.
  const times =
    first === last || step <= DAY / 24
      ? multiples(window.from + last, window.to + last, step).map((local) => local - last)
      : multiples(window.from + first, window.to + last, step).map((local) =>
          instantOf(local, timeZone),
        );
  return times.map((time) => ({ time, label: format.format(time) }));
}

/** A row of bands for each series. States differ by pattern and word, and Off is a thin band. */
export function timelineView(chart: Chart, { width, height }: Size): View {
  const { series: all, lang, reach: span } = chart;
  const offset = wallOffset();
  const to = recordingTime();
  const window = { from: to - span, to };
  const names = all.map(nameOf);
  const hasNames = all.length > 1 || all[0] !== chart;
  const left = hasNames ? Math.min(0.3 * width, widest(names) + 10) : 2;
  const right = Math.max(left + 1, width - 4);
  const pitch = Math.min(56, Math.max(1, height - 24) / Math.max(1, all.length));
  const bottom = pitch * all.length + 2;
  const xOf = (time: number) => left + ((time - window.from) / span) * (right - left);
  const clock = timeFormat(lang, {
    timeZone: chart.props.timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
    hourCycle: 'h23',
  });

  const rows = all.map((series, row) => {
    const states = statesOf(series).map((state) =>
      state.look === 'on' && series.options.color
        ? { ...state, color: series.options.color }
        : state,
    );
    const stateOf = (value: number) => (series.spec?.states ? value : +(value !== 0));
    const exact = bandsOf(series.data?.samples ?? [], window, stateOf, (value) =>
      isOutOfRange(series, value),
    );
    const seriousness = (state: number) => seriousnessOf(states[state]);
    const bands = joinShortBands(exact, (MIN_BAND_WIDTH * span) / (right - left), seriousness);
    return { series, row, name: names[row]!, states, exact, bands, seriousness };
  });

  const boxOf = (band: Band, row: number): Box => {
    const from = Math.min(xOf(band.from), right - MIN_BAND_WIDTH);
    const margin = Math.min(6, 0.15 * pitch);
    return {
      left: from,
      right: Math.max(xOf(band.to), from + MIN_BAND_WIDTH),
      top: 2 + row * pitch + margin,
      bottom: 2 + (row + 1) * pitch - margin,
    };
  };
  const wordsFor = (band: Band, states: readonly State[]) => {
    const label = states[band.state]?.label ?? localize('No data', lang);
    const several = localize('Several changes', lang);
    const isSerious = seriousnessOf(states[band.state]) > 0;
    return {
      text: band.isMixed ? (isSerious ? `${several}, ${label}` : several) : label,
      statuses: band.isUncertain ? [doubt('Uncertain', lang)] : [],
    };
  };
  /** The start, the end and the duration. A band that the window cuts off began earlier, and lasted longer. */
  const timesOf = (band: Band): [string, string, string] => {
    const [size, unit] = durationUnit(band.to - band.from, lang);
    const isCut = band.from === window.from;
    return [
      `${isCut ? '≤ ' : ''}${clock.format(band.from + offset)}`,
      band.to === to ? localize('In progress', lang) : clock.format(band.to + offset),
      `${isCut ? '≥ ' : ''}${formatNumber((band.to - band.from) / size, 1, lang)} ${unit}`,
    ];
  };

  const drawBand = (band: Band, row: number, states: readonly State[]) => {
    const box = boxOf(band, row);
    const state = states[band.state];
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const words = `${band.isUncertain ? '? ' : ''}${wordsFor(band, states).text}`;
    const half = textWidth(words) / 2 + 3;
    const fits = 2 * half + 8 <= box.right - box.left && box.bottom - box.top >= 16;
    const label = fits
      ? svg`<rect class="plate" x=${x - half} y=${y - 7.5} width=${2 * half} height="15" rx="3" />${text(words, x, y, 'middle', '')}`
      : nothing;
    if (!state) return [gap(box), label];
    const inset = state.look === 'off' && !band.isMixed ? 0.3 * (box.bottom - box.top) : 0;
    const d = boxPath({ ...box, top: box.top + inset, bottom: box.bottom - inset });
    const fill =
      band.isMixed && !seriousnessOf(state) ? { color: token('muted'), pattern: 4 } : state;
    return [shape(d, fill, band.isUncertain ? 'doubtful' : ''), label];
  };
  const drawing = rows.map(({ row, name, states, bands, seriousness }) => {
    // A band that was widened lies over its neighbours.
    const layer = (band: Band) =>
      xOf(band.to) - xOf(band.from) < MIN_BAND_WIDTH ? 1 + seriousness(band.state) : 0;
    return [
      hasNames && pitch >= MIN_NAMED_ROW
        ? text(fitText(name, left - 8), left - 6, 2 + (row + 0.5) * pitch, 'end')
        : nothing,
      bands.toSorted((a, b) => layer(a) - layer(b)).map((band) => drawBand(band, row, states)),
    ];
  });
  const ticks = timeTicks({ from: window.from + offset, to: to + offset }, right - left, chart).map(
    ({ time, label }) => {
      const x = xOf(time - offset);
      const fits = Math.min(x, width - x) >= textWidth(label) / 2;
      return [
        line(
          [
            { x, y: 2 },
            { x, y: bottom + 3 },
          ],
          'grid',
        ),
        fits ? text(label, x, bottom + 12, 'middle') : nothing,
      ];
    },
  );

  const spots = rows.flatMap(({ row, name, states, bands }) =>
    bands.map((band): Spot => ({
      key: `${row} ${band.from === window.from ? '' : band.from}`,
      box: boxOf(band, row),
      row,
      describe() {
        const [start, end, duration] = timesOf(band);
        const entries = [
          { name: localize('State', lang), ...wordsFor(band, states) },
          { name: localize('Start time', lang), text: start },
          { name: localize('End time', lang), text: end },
          { name: localize('Duration', lang), text: duration },
        ];
        return { title: name, entries };
      },
    })),
  );
  const stateEntries = rows.flatMap(({ states, bands }) => {
    const inView = new Set(bands.map(({ state }) => state));
    return states
      .filter(({ index }) => inView.has(index))
      .map((fill) => ({ name: fill.label, fill }));
  });
  const keyOf = ({ name, fill }: (typeof stateEntries)[number]) =>
    `${name} ${fill.color} ${fill.pattern}`;
  const hasGaps = rows.some(({ bands }) => bands.some(({ state }) => state === NO_STATE));
  const leftOut = rows.reduce(
    (sum, { exact }) => sum + Math.max(0, exact.length - MAX_LISTED_BANDS),
    0,
  );
  return {
    drawing: svg`${ticks}${drawing}`,
    lacksNames: pitch < MIN_NAMED_ROW,
    spots,
    legend: [
      ...rows.flatMap(({ series, name }) => problemOf(series, name)),
      ...new Map(stateEntries.map((entry) => [keyOf(entry), entry])).values(),
      ...(hasGaps ? [{ name: localize('No data', lang), isGap: true }] : []),
    ],
    table: {
      headings: ['Name', 'State', 'Start time', 'End time', 'Duration'].map((id) =>
        localize(id, lang),
      ),
      rows: rows.flatMap(({ name, states, exact }) =>
        exact
          .slice(-MAX_LISTED_BANDS)
          .map((band) => [name, spoken(wordsFor(band, states)), ...timesOf(band)]),
      ),
      note: leftOut
        ? localize(message('{n} earlier rows are left out.', { n: leftOut }), lang)
        : '',
    },
    validFor: Math.min(60_000, span / (right - left)),
  };
}

const problemOf = ({ condition: { statuses } }: SeriesNode, name: string): Entry[] =>
  statuses.length ? [{ name, statuses }] : [];
