import { html, nothing, svg, type TemplateResult } from 'lit';
import { now, systemClock, Timer } from '../../core/clock.js';
import { recordingTime, wallOffset } from '../../data/history/timeline.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { HtmlInstrumentElement } from '../../kit/panel/html-instrument-element.js';
import { icon } from '../../kit/panel/icon.js';
import { PrintController } from '../../kit/panel/print-controller.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { ThemeController } from '../../kit/panel/theme-controller.js';
import { throttled } from '../../markup/throttle.js';
import { wallNow } from './amounts.js';
import { barView } from './bar-view.js';
import { HOUR } from './calendar.js';
import { Chart, ChartSeries } from './chart.js';
import { Cursor } from './cursor.js';
import { donutView } from './donut-view.js';
import { boxPath, colorStyle, gap, patternDefinitions, shape } from './drawing.js';
import { paretoView } from './pareto-view.js';
import { styles } from './styles.js';
import { timelineView } from './timeline-view.js';
import { doubt, type Entry, remark, type Size, spoken, type Status, type View } from './view.js';
import { xyView } from './xy-view.js';

const VIEWS = {
  bar: barView,
  pareto: paretoView,
  xy: xyView,
  timeline: timelineView,
  donut: donutView,
};

const EMPTY_VIEW: View = {
  drawing: svg``,
  spots: [],
  legend: [],
  table: { headings: [], rows: [] },
};
/** One pass finds the width, one the legend, and one draws in the room that is left. */
const MAX_PASSES = 3;
const SWATCH = { left: 0, top: 0, right: 16, bottom: 12 };

const renderStatus = ({ words, symbol, color }: Status): TemplateResult =>
  html`<span class="status ${color}">${symbol === 'none' ? nothing : icon(symbol)} ${words}</span>`;

function renderSwatch({ fill, stroke, isGap }: Entry): unknown {
  if (stroke)
    return html`<svg width="26" height="12" aria-hidden="true">
      <path
        class="line curve"
        d="M0 6H26"
        stroke-dasharray=${stroke.dashes}
        .style=${colorStyle(stroke.color)}
      />
    </svg>`;
  const sample = isGap ? gap(SWATCH) : fill && shape(boxPath(SWATCH), fill);
  return sample ? html`<svg width="16" height="12" aria-hidden="true">${sample}</svg>` : nothing;
}

const renderEntry = (entry: Entry): TemplateResult =>
  html`<p class="entry">
    ${renderSwatch(entry)}${entry.name ? html`<span class="muted truncate">${entry.name}</span>` : nothing}
    ${entry.text ? html`<b>${entry.text}</b>` : nothing}${entry.statuses?.map(renderStatus)}
  </p>`;

/**
 * Bars, a Pareto chart, curves with an operating point, a timeline of states, or a donut. The chart's own `tag` or
 * `value` is its first series, and the chart has the CSS states of all its series. The element holds `<cgi-series>`
 * elements, and behaviors.
 *
 * @tag cgi-chart
 * @csspart header - The label, the period, and the status of the history.
 * @csspart legend - The names of the series or states, and what is wrong with their data.
 */
export class ChartElement extends HtmlInstrumentElement.of(Chart) {
  static override styles = [baseStyles, styles, ThemeController.styles];

  /** Draws in the next frame. A plain `requestUpdate` renders only the cursor anew. */
  readonly #requestDraw = (): void => {
    this.#needsView = true;
    this.requestUpdate();
  };

  /** Draws at once, so that a chart which only follows the clock needs no animation frames. */
  readonly #drawNow = (): void => {
    this.#needsView = true;
    this.updateNow();
  };

  /** A timeline can have thousands of bands, and most messages only repeat a state. */
  readonly #drawForReadings = (): void => {
    const { props, series } = this.instrument;
    const recorded = JSON.stringify(
      series.map(({ data, reading, condition }) => [
        data?.samples.at(-1)?.length,
        reading.value,
        condition.statuses,
      ]),
    );
    if (props.type !== 'timeline' || recorded !== this.#lastRecorded) this.#drawNow();
    this.#lastRecorded = recorded;
  };

  readonly #cursor = new Cursor(
    () => this.#size,
    (byKey) => {
      // A screen reader hears a value when a key asks for it, and not each time that the value changes.
      const { title = '', entries = [] } = (byKey && this.#cursor.spot?.describe()) || {};
      const lines = entries.map((entry) => `${entry.name}: ${spoken(entry)}`);
      this.#announcement = [title, ...lines].filter(Boolean).join('. ');
      this.requestUpdate();
    },
  );
  readonly #print = new PrintController(this, { onChange: this.#requestDraw });
  readonly #timer = new Timer(() => throttled(this.#drawNow));
  readonly #resizeObserver = new ResizeObserver(() => systemClock.after(0, this.#requestDraw));
  #size: Size = { width: 0, height: 0 };
  #view = EMPTY_VIEW;
  #needsView = true;
  #passes = 1;
  #announcement = '';
  #lastRecorded = '';
  /** Not zero if the table is printed under the chart, because the chart alone cannot show all names. */
  #heightAboveTable = 0;

  constructor() {
    super();
    // A controller that lets its host grow does not fit it to the paper, so the two jobs have one controller each.
    new PrintController(this, { grows: () => this.#printsTable() });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizeObserver.observe(this);
    this.#needsView = true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver.disconnect();
    this.#timer.stop();
  }

  protected override get cssStates(): string[] {
    const chart = this.instrument;
    const live = chart.series.filter(({ props, fault }) => !props.points || fault);
    return (chart.fault ? [chart] : live).flatMap(({ condition }) => condition.states);
  }

  protected override readingChanged(): void {
    throttled(this.#drawForReadings);
  }

  protected override layoutChanged(): void {
    this.#requestDraw();
  }

  /** The legend decides how much room the plot has, so a new size or a new legend takes another pass. */
  protected override performUpdate(): void {
    const isNewView = this.#needsView;
    super.performUpdate();
    if (!isNewView || this.#needsView || this.#passes >= MAX_PASSES || !this.#measure()) return;
    this.#passes++;
    this.#drawNow();
    this.#passes = 1;
  }

  protected override willUpdate(): void {
    if (!this.#needsView) return;
    this.#needsView = false;
    const chart = this.instrument;
    const isShown = this.#size.width > 0 && !chart.fault;
    if (isShown) this.#loadHistory();
    this.#view = isShown ? VIEWS[chart.props.type](chart, this.#size) : EMPTY_VIEW;
    this.#cursor.spots = this.#view.spots;
    const untilRetry = this.#historyStates.includes('failed') ? 1000 : Infinity;
    this.#timer.start(now() + Math.min(this.#view.validFor ?? Infinity, untilRetry));
  }

  protected override render(): TemplateResult {
    const chart = this.instrument;
    const { drawing, legend, subtitle } = this.#view;
    const { width, height } = this.#size;
    const { spot } = this.#cursor;
    const label = labelOf(chart);
    const heightAboveTable = this.#print.isPrinting ? this.#heightAboveTable : 0;
    return html`<div role="group" aria-label=${label || nothing} ?inert=${!this.isReachable}>
      <div
        class="chart"
        .style=${heightAboveTable ? `position: relative; height: ${heightAboveTable}px` : ''}
      >
        <div class="header" part="header">
          <span class="label truncate" aria-hidden="true">${label}</span>
          <span class="muted" aria-hidden="true">${subtitle}</span>
          <span role="status">${this.#notes.map(renderStatus)}</span>
        </div>
        <div class="body ${chart.props.type}">
          <div class="plot">
            <div
              class="area corners"
              role="img"
              tabindex="0"
              aria-label=${localize('Chart. Arrow keys read the values.', chart.lang)}
            >
              <s></s><s></s><s></s>
              <svg class="drawing" viewBox="0 0 ${width} ${height}" aria-hidden="true">
                ${patternDefinitions}${drawing}
                <path class="cursor" d=${spot ? boxPath(spot.box) : ''} />
              </svg>
            </div>
            ${chart.fault ? html`<p class="notice muted">${chart.fault.message}</p>` : nothing}
            ${this.#renderTooltip()}
          </div>
          <div class="legend" part="legend">${legend.map(renderEntry)}</div>
        </div>
      </div>
      <p class="visually-hidden" role="status">${this.#announcement}</p>
      <div class=${heightAboveTable ? 'printed' : 'visually-hidden'}>
        ${this.#renderTable(label)}
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    this.#cursor.listen(this.renderRoot.querySelector('.area')!);
  }

  get #historyStates(): (string | undefined)[] {
    return this.instrument.series.map(({ data }) => data?.historyState);
  }

  get #notes(): Status[] {
    const { fault, lang, series } = this.instrument;
    if (fault) return [doubt('Set up wrongly', lang)];
    if (!series.length) return [remark('No data', lang)];
    if (this.#historyStates.includes('failed')) return [doubt('History not loaded', lang)];
    return this.#historyStates.includes('loading') ? [remark('Loading', lang)] : [];
  }

  /** Decides from the screen's layout, just before printing begins. */
  #printsTable(): boolean {
    if (!this.#print.isPrinting) {
      const isCut = this.#view.lacksNames || !!this.renderRoot.querySelector('.crowded');
      this.#heightAboveTable = isCut && !this.instrument.parent ? this.offsetHeight : 0;
    }
    return this.#heightAboveTable > 0;
  }

  /** Returns whether the size of the plot has changed. */
  #measure(): boolean {
    const legend = this.renderRoot.querySelector('.legend')!;
    // Where the legend does not fit, the entries with a status come first.
    legend.classList.toggle('crowded', legend.scrollHeight > legend.clientHeight + 1);
    const { offsetWidth, offsetHeight: height } =
      this.renderRoot.querySelector<HTMLElement>('.plot')!;
    // In a scene, the whole scene is scaled to the paper.
    const width = this.instrument.parent ? offsetWidth : this.#print.widthToDraw(offsetWidth);
    if (width === this.#size.width && height === this.#size.height) return false;
    this.#size = { width, height };
    return true;
  }

  #loadHistory(): void {
    const chart = this.instrument;
    const to = recordingTime();
    const first = chart.calendar?.periodsAt(wallNow())[0];
    // A counter needs a sample from before the first period, even if that period has only just begun.
    const from = first ? first.from - wallOffset() - HOUR : to - chart.reach;
    for (const { data, options, readsStates, fault } of chart.series) {
      const stepped = options.stepped || readsStates || options.aggregate === 'sum';
      if (!fault) data?.loadHistory({ from, to }, stepped, chart.props.history, this.#requestDraw);
    }
  }

  #renderTooltip(): unknown {
    const { spot } = this.#cursor;
    if (!spot) return nothing;
    const { title, entries } = spot.describe();
    const side = spot.box.left + spot.box.right > this.#size.width ? 'left' : 'right';
    return html`<div class="tip ${side}" aria-hidden="true">
      ${title ? html`<p><b>${title}</b></p>` : nothing}${entries.map(renderEntry)}
    </div>`;
  }

  #renderTable(label: string): unknown {
    const { table, subtitle } = this.#view;
    if (!table.rows.length) return nothing;
    const caption = [label, subtitle, table.note].filter(Boolean).join('. ');
    // prettier-ignore
    return html`<table>
      <caption>${caption}</caption>
      <thead><tr>${table.headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${table.rows.map(([heading, ...cells]) =>
        html`<tr><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
    </table>`;
  }
}

/**
 * One tag of a chart, or a curve of an `xy` chart. The element may hold behaviors.
 *
 * @tag cgi-series
 */
export class SeriesElement extends instrumentElement(ChartSeries) {}
