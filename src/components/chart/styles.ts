import { css } from 'lit';
import { cornerStyles } from '../../kit/panel/styles.js';

export const styles = css`
  :host {
    position: relative;
    height: 300px;
    min-width: 0;
    font-size: 12px;
    break-inside: avoid;
  }
  .chart {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: size;
    overflow: hidden;
  }
  .header {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 8px;
    padding: 2px 4px;
  }
  .label {
    flex: auto;
    color: var(--_muted);
    font-weight: 600;
  }
  .body {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
  }
  .plot {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    min-height: 0;
  }
  .area,
  .drawing {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    direction: ltr;
  }
  .area {
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
  }
  ${cornerStyles}
  .drawing {
    color: var(--_ink);
  }
  text {
    fill: currentColor;
    unicode-bidi: plaintext;
  }
  .total,
  .number {
    font-weight: 600;
  }
  .number {
    paint-order: stroke;
    stroke: var(--_surface);
    stroke-width: 3;
    stroke-linejoin: round;
  }
  .plate {
    fill: var(--_surface);
  }
  .shape {
    fill: currentColor;
  }
  .slice,
  .point {
    stroke: var(--_surface);
    stroke-width: 2;
  }
  .shape.in-progress {
    fill-opacity: 0.5;
    stroke: currentColor;
  }
  .shape.doubtful {
    fill-opacity: 0.22;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 4 3;
  }
  .hatch {
    fill: none;
    stroke: var(--_surface);
    stroke-width: 1.3;
    stroke-linecap: square;
  }
  .gap {
    fill: var(--_quality);
    fill-opacity: 0.12;
    stroke: var(--_quality);
    stroke-dasharray: 1 3;
  }
  .empty {
    fill: var(--_track);
  }
  .line {
    fill: none;
    stroke: var(--_line);
    stroke-linejoin: round;
  }
  .grid {
    stroke: var(--_track);
  }
  .guide {
    stroke-dasharray: 2 3;
  }
  .limit {
    stroke: var(--_ink);
    stroke-dasharray: 5 3;
  }
  .curve {
    stroke: currentColor;
    stroke-width: 2;
  }
  .cumulative {
    stroke: var(--_ink);
    stroke-width: 1.5;
  }
  .line.doubtful {
    stroke-dasharray: 2 4;
  }
  .dot {
    fill: var(--_ink);
  }
  .dot.doubtful {
    fill: var(--_surface);
  }
  .cursor {
    fill: none;
    stroke: var(--_ink);
    stroke-width: 1.5;
  }
  .tip {
    position: absolute;
    top: 0;
    z-index: 1;
    max-width: 100%;
    padding: 4px 8px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
    pointer-events: none;
  }
  .tip.left {
    left: 0;
  }
  .tip.right {
    right: 0;
  }
  .legend {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px 14px;
    max-height: 45%;
    overflow: auto;
    padding: 2px 4px;
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: 0 5px;
    align-items: center;
    max-width: 100%;
  }
  .entry .truncate {
    max-width: calc(100cqw - 48px);
  }
  .crowded .entry:has(.status) {
    order: -1;
  }
  b,
  .status {
    font-weight: 600;
    unicode-bidi: plaintext;
  }
  .status.muted {
    font-weight: 400;
  }
  .printed :is(th, td) {
    padding: 2px 6px;
    border-bottom: 1px solid var(--_track);
    text-align: start;
  }
  .printed table {
    width: 100%;
    border-collapse: collapse;
  }
  @container (height < 150px) {
    .legend {
      max-height: 20px;
    }
  }
  @container (aspect-ratio > 1.4) {
    .donut {
      flex-direction: row;
      justify-content: center;
      gap: 8px;
    }
    .donut .plot {
      max-width: 100cqh;
    }
    .donut .legend {
      flex-flow: column;
      justify-content: safe center;
      max-width: 58%;
      max-height: none;
    }
    .donut .truncate {
      max-width: calc(58cqw - 32px);
    }
  }
  @media print {
    .cursor,
    .tip {
      display: none;
    }
  }
`;
