import { html, nothing, type TemplateResult } from 'lit';
import { now, systemClock, Timer } from '../../core/clock.js';
import { Library } from '../../core/library.js';
import { wallOffset } from '../../data/history/timeline.js';
import { traceOf } from '../../data/history/trace.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { penColor } from '../../kit/chart/pen-colors.js';
import { clamp } from '../../kit/geometry.js';
import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { HtmlInstrumentElement } from '../../kit/panel/html-instrument-element.js';
import { PrintController } from '../../kit/panel/print-controller.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { ThemeController } from '../../kit/panel/theme-controller.js';
import { preloadFor } from '../../markup/templates/preload.js';
import { throttled } from '../../markup/throttle.js';
import { token, withDefaults } from '../../nodes/tokens.js';
import { inViewport } from '../../render/page/measure.js';
import { axesFor, type Line } from './axes.js';
import { type LegendEntry, renderLegend, renderValuesAt } from './legend.js';
import { Navigation } from './navigation.js';
import { PLOT_TOKENS, type PlotStyle } from './plot-content.js';
import type { Plot } from './plot.js';
import { styles } from './styles.js';
import { TimeWindow } from './time-window.js';
import { renderToolbar } from './toolbar.js';
import { Pen, Trend } from './trend.js';

const plotLibrary = new Library('trends', () => import('./plot.js'));
preloadFor('cgi-trend', plotLibrary);

/** The limit for the columns of all lines together. With many pens on a wide screen, a column is two pixels wide. */
const MAX_COLUMNS = 7200;

const PLOT_HELP =
  'Plot. Arrow keys pan, plus and minus zoom, and Shift with an arrow moves the cursor.';

/**
 * Values over time, with a cursor, pause, zoom and pan. The trend's own `tag` or `value` is its first pen,
 * and the trend has the CSS states of all its pens. The element holds `<cgi-pen>` elements, and behaviors.
 *
 * @tag cgi-trend
 * @cssstate paused - The plot does not follow the present.
 * @csspart toolbar - The label and the buttons.
 * @csspart legend - The present value of each pen.
 */
export class TrendElement extends HtmlInstrumentElement.of(Trend) {
  static override styles = [baseStyles, styles, ThemeController.styles];

  /** Draws the plot in the next frame. A plain `requestUpdate` renders only the toolbar and the legend. */
  readonly #requestPlot = (): void => {
    this.#needsPlot = true;
    this.requestUpdate();
  };

  /** Draws the plot at once. A plot that only scrolls then needs no animation frames. */
  readonly #drawPlotNow = (): void => {
    this.#needsPlot = true;
    this.updateNow();
  };

  readonly #timeWindow = new TimeWindow(this.instrument);
  readonly #navigation = new Navigation(this.#timeWindow, this.#requestPlot);
  readonly #theme = new ThemeController(this, this.#requestPlot);
  readonly #print = new PrintController(this, { onChange: this.#requestPlot });
  readonly #scrollTimer = new Timer(() => throttled(this.#drawPlotNow));
  readonly #observers = [
    new ResizeObserver(() => systemClock.after(0, this.#requestPlot)),
    new IntersectionObserver(this.#requestPlot),
  ];
  /** The part of the plot that takes input. uPlot moves this element, so the reference is kept. */
  #area: HTMLElement | undefined;
  #plot: Plot | undefined;
  #needsPlot = true;
  #isInView = false;

  override connectedCallback(): void {
    super.connectedCallback();
    for (const observer of this.#observers) observer.observe(this);
    this.#onLibraryChange();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const observer of this.#observers) observer.disconnect();
    this.#scrollTimer.stop();
    this.#plot?.dispose();
  }

  protected override get cssStates(): string[] {
    const { pens, props } = this.instrument;
    const states = pens.flatMap(({ condition }) => condition.states);
    return props.paused ? ['paused', ...states] : states;
  }

  // A visible legend is updated for each reading. The plot, and a legend that is out of view, are throttled.
  protected override readingChanged(): void {
    if (this.#isInView) this.requestUpdate();
    throttled(this.#drawPlotNow);
  }

  protected override layoutChanged(): void {
    this.#requestPlot();
  }

  protected override willUpdate(): void {
    if (!this.#needsPlot) return;
    // Reading the window also fixes its end at the moment of a pause.
    const window = this.#timeWindow.current;
    if (!this.checkVisibility()) return;
    for (const { data } of this.instrument.pens) data.loadHistory(window, this.#requestPlot);
  }

  protected override render(): TemplateResult {
    const trend = this.instrument;
    const entries = this.#entries;
    const { cursor } = this.#navigation;
    return html`<div
        class="trend"
        role="group"
        aria-label=${labelOf(trend) || nothing}
        ?inert=${!this.isReachable}
      >
        ${renderToolbar(trend, this.#navigation, plotLibrary)}
        <div class="plot">
          <div class="chart">
            <div
              class="area corners"
              role="img"
              tabindex="0"
              aria-label=${localize(PLOT_HELP, trend.lang)}
              ?hidden=${!plotLibrary.value}
            >
              <s></s><s></s><s></s>
              <div
                class="cursor"
                ?hidden=${cursor === undefined}
                .style=${`left: ${100 * (cursor ?? 0)}%`}
              ></div>
            </div>
          </div>
          ${this.#renderTooltip(entries)}
        </div>
        <div class="legend" part="legend">${renderLegend(entries)}</div>
      </div>
      ${this.#theme.probes}`;
  }

  protected override firstUpdated(): void {
    this.#area = this.#find('.area');
    this.#navigation.listen(this.#area);
  }

  protected override updated(): void {
    if (!this.#needsPlot) return;
    this.#needsPlot = false;
    const chart = this.#find('.chart');
    const entries = this.#entries;
    this.#isInView =
      this.checkVisibility() &&
      entries.length > 0 &&
      (this.#print.isPrinting || inViewport(this)) &&
      this.#find('.plot').offsetHeight > 0;
    // Out of view the plot is not drawn, and its old picture must not show when the trend returns into view.
    chart.style.opacity = this.#isInView ? '' : '0';
    this.#plot ??= plotLibrary.value && new plotLibrary.value.Plot(chart, this.#area!);
    if (this.#isInView && this.#plot) this.#drawPlot(this.#plot, entries);
    else this.#scrollTimer.stop();
  }

  get #entries(): LegendEntry[] {
    return this.instrument.pens.map(({ data, props }, index) => ({
      data,
      color: withDefaults(props.color ?? penColor(index)),
    }));
  }

  #find(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  /** Until uPlot has loaded, the trend records, and its legend shows the values. */
  readonly #onLibraryChange = (): void => {
    if (!this.isConnected) return;
    plotLibrary.use(this.#onLibraryChange);
    this.instrument.setFault('(code)', plotLibrary.problem, true);
    this.#requestPlot();
  };

  #renderTooltip(entries: readonly LegendEntry[]): TemplateResult {
    const { cursor } = this.#navigation;
    const { from, to } = this.#timeWindow.current;
    const values =
      cursor === undefined
        ? nothing
        : renderValuesAt(entries, from + cursor * (to - from), this.instrument.lang);
    const side = cursor !== undefined && cursor > 0.5 ? 'left: 44px' : 'right: 14px';
    return html`<div class="tip" role="status" .style=${side}>${values}</div>`;
  }

  #drawPlot(plot: Plot, entries: readonly LegendEntry[]): void {
    // Where the legend does not fit, the pens with an abnormal reading come first.
    const legend = this.#find('.legend');
    legend.classList.toggle('crowded', legend.scrollHeight > legend.clientHeight + 1);
    const style = this.#plotStyle();
    const window = this.#timeWindow.current;
    const columns = Math.min(
      style.width * style.zoom * Math.min(2, devicePixelRatio),
      Math.max(800, MAX_COLUMNS / entries.length),
    );
    const lines = entries.map(({ data, color }): Line => {
      const trace = traceOf(data.series, window, columns, data.stepped);
      const { toDisplayUnit } = data.pen.settings;
      const values = toDisplayUnit
        ? trace.values.map((value) => (value === null ? value : toDisplayUnit(value)))
        : trace.values;
      return { ...trace, values, data, color: this.#theme.color(color) };
    });
    plot.draw({ lines, axes: axesFor(lines), window, columns, offset: wallOffset() }, style);
    const untilNextPixel = this.instrument.props.paused
      ? Infinity
      : this.#timeWindow.span / style.width;
    const untilRetry = entries.some(({ data }) => data.history.state === 'failed')
      ? 1000
      : Infinity;
    this.#scrollTimer.start(now() + Math.min(untilNextPixel, untilRetry));
  }

  #plotStyle(): PlotStyle {
    const frame = this.#find('.plot');
    const { offsetWidth, offsetHeight: height } = frame;
    const { isPrinting } = this.#print;
    // In a scene, the whole scene is scaled to the paper.
    const width = this.instrument.parent ? offsetWidth : this.#print.widthToDraw(offsetWidth);
    // In eighths, so that a smooth zoom does not rebuild the chart in every frame.
    const zoom = Math.round((8 * frame.getBoundingClientRect().width) / offsetWidth) / 8;
    const colors = PLOT_TOKENS.map((name) => [name, this.#theme.color(token(name))]);
    return {
      width,
      height,
      zoom: clamp(zoom, isPrinting ? 2 : 1, 4),
      lang: this.instrument.lang,
      font: this.#theme.fontFamily,
      colors: Object.fromEntries(colors) as PlotStyle['colors'],
    };
  }
}

/**
 * A further line of a trend. The element may hold behaviors.
 *
 * @tag cgi-pen
 */
export class PenElement extends instrumentElement(Pen) {}
