import { html, nothing, render, type TemplateResult } from 'lit';
import { Behavior } from '../../core/behavior.js';
import { now, systemClock, Timer } from '../../core/clock.js';
import { Library } from '../../core/library.js';
import { request } from '../../core/loop.js';
import { translate } from '../../i18n/wording.js';
import { dress } from '../../markup/styles.js';
import { preloadFor } from '../../markup/templates/preload.js';
import { throttled } from '../../markup/throttle.js';
import { FONT, type Token, token, withDefaults } from '../../nodes/tokens.js';
import { inViewport } from '../../render/page/measure.js';
import { forgetComputedColors, PageStyle } from '../../render/page/page-style.js';
import { wallOffset } from '../../data/history/timeline.js';
import { traceOf } from '../../data/history/trace.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { Placement } from '../../kit/panel/placement.js';
import { axesFor, type Line } from './axes.js';
import { type Entry, legend, valuesAt } from './legend.js';
import { Navigation } from './navigation.js';
import { penColor } from './pen-colors.js';
import type { PlotLook } from './picture.js';
import type { Plot } from './plot.js';
import { TREND_STYLES } from './styles.js';
import { TimeWindow } from './time-window.js';
import { toolbar } from './toolbar.js';
import type { TrendBinding } from './trend-element.js';
import type { Trend } from './trend.js';

const plots = new Library('trends', () => import('./plot.js'));
preloadFor('cgi-trend', plots);

const TOKENS = ['muted', 'track', 'line', 'quality', 'alarm', 'surface'] as const;

/** Between all lines. With many pens on a wide screen, a column is two pixels. */
const MOST_COLUMNS = 7200;

const create = (name: string, className = '') =>
  Object.assign(document.createElement(name), { className });

/** Keeps a trend's toolbar, plot and legend up to date, for as long as it is on a page. */
export class Chart extends Behavior.with({ name: 'Chart', role: 'control' }) {
  readonly #window: TimeWindow;
  readonly #navigation: Navigation;
  readonly #holder = create('div');
  readonly #area = create('div', 'area');
  readonly #cursor = create('div', 'cursor');
  readonly #probes = create('div', 'probes');
  #plot: Plot | undefined;
  readonly #scroll = new Timer(() => throttled(this.#draw));
  readonly #sizes = new ResizeObserver(() => systemClock.after(0, this.invalidate));
  readonly #sightings = new IntersectionObserver(() => this.invalidate());
  readonly #placement: Placement;
  #style: PageStyle | undefined;
  #box = '';
  #inView = false;

  constructor(readonly trend: Trend) {
    super();
    this.#window = new TimeWindow(trend);
    this.#navigation = new Navigation(this.#window, this.invalidate);
    this.#navigation.listen(this.#area);
    this.#area.append(create('s'), create('s'), create('s'), this.#cursor);
    Object.assign(this.#area, { tabIndex: 0, role: 'img' });
    this.#placement = new Placement(trend, this.#binding.element, this.invalidate);
  }

  override init(): void {
    const { element } = this.#binding;
    this.#style = new PageStyle(this.#probes, () => {
      forgetComputedColors();
      if (this.#style?.changed()) this.invalidate();
    });
    this.#sizes.observe(element);
    this.#sightings.observe(element);
    this.#followLibrary();
    this.rebind();
  }

  override rebind(): void {
    this.#placement.follow();
    this.invalidate();
  }

  override dispose(): void {
    this.#placement.release();
    for (const observer of [this.#sizes, this.#sightings]) observer.disconnect();
    this.#scroll.stop();
    this.#style?.dispose();
    this.#plot?.dispose();
  }

  /** Draws it in the next frame. */
  readonly invalidate = (): void => request('draw', this.#draw);

  /** The numbers change at once. The plot, and all that nobody sees, a few times a second at most. */
  sampled(): void {
    if (this.#inView) request('draw', this.#drawText);
    throttled(this.#draw);
  }

  /** Until the plot's library has come, the trend records, and its legend shows the values. */
  readonly #followLibrary = (): void => {
    if (!this.live) return;
    const library = plots.use(this.#followLibrary);
    this.#plot ??= library && new library.Plot(this.#holder, this.#area);
    this.trend.flag('(code)', plots.problem, true);
    this.invalidate();
  };

  get #binding(): TrendBinding {
    return this.trend.host as TrendBinding;
  }

  get #entries(): Entry[] {
    return this.trend.pens.flatMap(({ face, props }, i) =>
      face ? { face: face, css: withDefaults(props.color ?? penColor(i)) } : [],
    );
  }

  readonly #drawText = (): void => {
    if (!this.live) return;
    const { shadow, box } = this.#binding;
    if (shadow.adoptedStyleSheets.length < 2 || box !== this.#box)
      dress(shadow, baseStyles, TREND_STYLES, (this.#box = box));
    this.#placement.apply(shadow);
    render(this.#template(this.#entries), shadow);
  };

  readonly #draw = (): void => {
    if (!this.live) return;
    const { element } = this.#binding;
    const entries = this.#entries;
    const window = this.#window.current;
    const seen = element.checkVisibility();
    if (seen) for (const { face } of entries) face.fetchPast(window, this.invalidate);
    this.#drawText();
    // Off screen it only records, and must not show an old picture when it comes back.
    this.#inView =
      seen &&
      entries.length > 0 &&
      inViewport(element) &&
      this.#holder.parentElement!.offsetHeight > 0;
    this.#holder.style.opacity = this.#inView ? '' : '0';
    if (!this.#inView || !this.#plot) return this.#scroll.stop();

    // Where not all of the legend fits, what is abnormal comes first.
    const list = this.#binding.shadow.querySelector('.legend')!;
    list.classList.toggle('crowded', list.scrollHeight > list.clientHeight + 1);
    const look = this.#look();
    const columns = Math.min(
      look.width * look.zoom * Math.min(2, devicePixelRatio),
      Math.max(800, MOST_COLUMNS / entries.length),
    );
    const lines = entries.map(({ face, css }): Line => {
      const trace = traceOf(face.series, window, columns, face.stepped);
      const { toShown } = face.pen.settings;
      const values = toShown
        ? trace.values.map((value) => (value === null ? value : toShown(value)))
        : trace.values;
      return { ...trace, values, face, color: this.#style!.resolve('color', css, this.trend) };
    });
    this.#plot.draw({ lines, axes: axesFor(lines), window, columns, offset: wallOffset() }, look);
    const toNextPixel = this.trend.props.paused ? Infinity : this.#window.span / look.width;
    const toRetry = entries.some(({ face }) => face.past.state === 'failed') ? 1000 : Infinity;
    this.#scroll.start(now() + Math.min(toNextPixel, toRetry));
  };

  #look(): PlotLook {
    const frame = this.#holder.parentElement!;
    const { offsetWidth: width, offsetHeight: height } = frame;
    const color = (name: Token) => [name, this.#style!.resolve('color', token(name), this.trend)];
    return {
      width,
      height,
      zoom: Math.min(
        4,
        Math.max(1, Math.round((8 * frame.getBoundingClientRect().width) / width) / 8),
      ),
      lang: this.trend.lang,
      font: this.#style!.resolve('font-family', FONT, this.trend),
      colors: Object.fromEntries(TOKENS.map(color)) as PlotLook['colors'],
    };
  }

  #template(entries: readonly Entry[]): TemplateResult {
    const { trend } = this;
    const { cursor } = this.#navigation;
    const { from, to } = this.#window.current;
    this.#area.ariaLabel = translate(
      'Plot. Arrow keys pan, plus and minus zoom, and Shift with an arrow moves the cursor.',
      trend.lang,
    );
    this.#cursor.hidden = cursor === undefined;
    this.#cursor.style.left = `${100 * (cursor ?? 0)}%`;
    return html`<div
        class="trend"
        role="group"
        aria-label=${trend.props.label || nothing}
        ?inert=${!this.#placement.offered}
      >
        ${toolbar(trend, entries, this.#navigation, plots)}
        <div class="plot">
          ${this.#holder}
          <!-- prettier-ignore -->
          <div class="tip" role="status" .style=${cursor !== undefined && cursor > 0.5 ? 'left: 44px' : 'right: 14px'}>${cursor === undefined ? nothing : valuesAt(entries, from + cursor * (to - from), wallOffset(), trend.lang)}</div>
        </div>
        <div class="legend" part="legend">${legend(entries)}</div>
      </div>
      ${this.#probes}`;
  }
}
