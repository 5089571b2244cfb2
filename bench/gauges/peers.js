// Each is in its fastest form that still shows a label, a number with its unit, and the limits.
import { SIZE } from './layout.js';

const loadScript = (src) =>
  new Promise((resolve) => {
    document.head.appendChild(Object.assign(document.createElement('script'), { src })).onload =
      resolve;
  });

/** All are on the page before the first is measured, so that layout runs once. */
const cells = (count, name = 'div') =>
  Array.from({ length: count }, () => document.body.appendChild(document.createElement(name)));

const colorOf = (value) => (value >= 90 ? 'red' : value >= 75 ? 'orange' : 'steelblue');

async function canvasGauges() {
  await loadScript('gauge.min.js');
  return (count, ease) => {
    const gauges = cells(count, 'canvas').map((renderTo, i) =>
      new window.RadialGauge({
        renderTo,
        width: SIZE,
        height: SIZE,
        title: `Pump ${i}`,
        units: 'bar',
        value: 50,
        valueDec: 1,
        valueInt: 1,
        majorTicks: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100],
        minorTicks: 5,
        highlights: [
          { from: 75, to: 90, color: 'orange' },
          { from: 90, to: 100, color: 'red' },
        ],
        animation: ease > 0,
        animationDuration: ease,
        borders: false,
        borderShadowWidth: 0,
        needleShadow: false,
        valueTextShadow: false,
        valueBoxStroke: 0,
      }).draw(),
    );
    return (i, value) => (gauges[i].value = value);
  };
}

/** It has no ticks, and no label but one of HTML. */
async function svgGauge() {
  await loadScript('dist/gauge.min.js');
  return (count, ease) => {
    const gauges = cells(count).map((cell, i) => {
      cell.className = 'svg-gauge';
      cell.appendChild(document.createElement('span')).textContent = `Pump ${i}`;
      const label = (value) => `${value.toFixed(1)} bar`;
      return window.Gauge(cell, { max: 100, value: 50, label, color: colorOf });
    });
    return (i, value) =>
      ease ? gauges[i].setValueAnimated(value, ease / 1000) : gauges[i].setValue(value);
  };
}

/** It has no ticks. */
async function justGage() {
  const { JustGage } = await import('./justgage.esm.min.js');
  return (count, ease) => {
    const gauges = cells(count).map(
      (parentNode, i) =>
        new JustGage({
          parentNode,
          width: SIZE,
          height: SIZE,
          value: 50,
          max: 100,
          decimals: 1,
          title: `Pump ${i}`,
          label: 'bar',
          customSectors: {
            ranges: [0, 75, 90].map((lo, n) => ({ lo, hi: [75, 90, 100][n], color: colorOf(lo) })),
          },
          startAnimationTime: 0,
          refreshAnimationTime: ease,
        }),
    );
    return (i, value) => gauges[i].refresh(value);
  };
}

const echartsSeries = (i) => ({
  type: 'gauge',
  silent: true,
  splitNumber: 10,
  axisLine: {
    lineStyle: { width: 3, color: [0.75, 0.9, 1].map((end, n) => [end, colorOf([0, 75, 90][n])]) },
  },
  axisTick: { show: false },
  axisLabel: { show: false },
  splitLine: { distance: 0, length: 4, lineStyle: { width: 1 } },
  pointer: { width: 2 },
  title: { fontSize: 9, offsetCenter: [0, '100%'] },
  detail: {
    fontSize: 11,
    offsetCenter: [0, '60%'],
    formatter: (value) => `${value.toFixed(1)} bar`,
  },
  data: [{ name: `Pump ${i}`, value: 50 }],
});

/** An instance for each gauge, which repaints only those that change. Ticks are as few as ours. */
async function eCharts() {
  const { init } = await import('./echarts.esm.min.js');
  return (count, ease) => {
    const charts = cells(count).map((cell, i) => {
      const chart = init(cell, null, { width: SIZE, height: SIZE });
      chart.setOption({
        animation: ease > 0,
        animationDuration: 0,
        animationDurationUpdate: ease,
        series: echartsSeries(i),
      });
      return chart;
    });
    return (i, value) =>
      charts[i].setOption({ series: { data: [{ name: `Pump ${i}`, value }] } }, { silent: true });
  };
}

export const peers = {
  'canvas-gauges': canvasGauges,
  'svg-gauge': svgGauge,
  JustGage: justGage,
  ECharts: eCharts,
};
