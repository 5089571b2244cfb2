import type { NodeBinding } from '../../markup/binding/node-binding.js';
import { setStates } from '../../markup/stage/stage-binding.js';
import { dress } from '../../markup/styles.js';
import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { HtmlBinding } from '../../kit/panel/html-binding.js';
import { Pen, Trend } from './trend.js';

/** Gives a trend its room on the page, and the CSS states of its pens. */
export class TrendBinding extends HtmlBinding<Trend> {
  readonly shadow = this.element.attachShadow({ mode: 'open' });
  readonly #states = this.element.attachInternals().states;

  constructor(element: HTMLElement, trend: Trend) {
    super(element, trend);
    trend.onUpdate = (conditionChanged) => {
      if (!conditionChanged) return;
      const states = trend.pens.flatMap(({ condition }) => condition.states);
      setStates(this.#states, trend.props.paused ? ['paused', ...states] : states);
    };
  }

  /** Its room is kept until it is first drawn. */
  get box(): string {
    const { width, height } = this.node.props;
    return `:host { display: block; height: ${height ?? 300}px; ${width ? `width: ${width}px; max-width: 100%` : ''} }`;
  }

  protected override fit(): void {
    if (!this.shadow.adoptedStyleSheets.length) dress(this.shadow, this.box);
    super.fit();
  }
}

/**
 * Values over time, with a cursor, pause, zoom and pan. Its own `tag` or `value` is its first pen, and it
 * has the CSS states of all its pens. It holds `<cgi-pen>` elements, and behaviors.
 *
 * @tag cgi-trend
 * @cssstate paused - It does not show the present.
 * @csspart toolbar - Its label and buttons.
 * @csspart legend - The present value of each pen.
 */
export class TrendElement extends instrumentElement(Trend) {
  /** @internal */
  override createBinding(trend: Trend): NodeBinding<Trend> {
    return new TrendBinding(this, trend);
  }
}

/**
 * A further line of a trend.
 *
 * @tag cgi-pen
 * @slot - Behaviors.
 */
export class PenElement extends instrumentElement(Pen) {}
