import { Chart } from './chart.js';
import { PenFace } from './pen-face.js';
import type { Trend } from './trend.js';

/** A trend is its own first pen, and has the chart that shows them all. */
export class TrendFace extends PenFace {
  readonly chart: Chart;

  constructor(trend: Trend) {
    super(trend);
    this.chart = new Chart(trend);
    trend.body.append(this.chart);
  }
}
