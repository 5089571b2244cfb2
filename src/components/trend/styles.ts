import { css } from 'lit';
import { cornerStyles, primaryButton } from '../../kit/panel/styles.js';

export const styles = css`
  :host {
    position: relative;
    height: 300px;
    min-width: 0;
    font-size: 12px;
  }
  .trend {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    container-type: size;
    overflow: hidden;
  }
  .toolbar {
    display: flex;
    flex: none;
    gap: 0 4px;
    align-items: center;
    min-height: 20px;
  }
  .label {
    flex: 1;
    min-width: 0;
    padding-inline: 4px;
    color: var(--_muted);
    font-weight: 600;
  }
  .note {
    min-width: 0;
    padding: 0 4px;
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .toolbar button {
    flex: none;
    padding: 0 10px;
    border-color: transparent;
    background: none;
    color: var(--_muted);
  }
  .toolbar button:hover {
    border-color: var(--_line);
  }
  .toolbar .zoom {
    font-size: 18px;
    font-weight: 400;
  }
  .toolbar .resume {
    ${primaryButton}
  }
  .plot {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
    direction: ltr;
  }
  .area {
    position: absolute;
    inset: 0;
    cursor: crosshair;
    touch-action: pan-y;
    user-select: none;
    -webkit-user-select: none;
  }
  ${cornerStyles}
  .cursor {
    position: absolute;
    inset-block: 0;
    border-left: 1px solid var(--_ink);
    pointer-events: none;
  }
  .tip {
    position: absolute;
    top: 0;
    z-index: 1;
    max-width: 70%;
    max-height: 100%;
    overflow: hidden;
    padding: 4px 8px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_surface);
    pointer-events: none;
  }
  .tip:empty {
    padding: 0;
    border: 0;
  }
  .tip p {
    display: flex;
    gap: 6px;
    align-items: center;
    white-space: nowrap;
  }
  .tip b {
    margin-inline-start: auto;
  }
  .legend {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 2px 16px;
    max-height: 45%;
    overflow: auto;
    padding: 4px 4px 0;
  }
  .pen {
    display: flex;
    flex-wrap: wrap;
    gap: 0 5px;
    align-items: center;
    max-width: 100%;
    white-space: nowrap;
  }
  .crowded .pen:has(.status) {
    order: -1;
  }
  .crowded .pen:has(.alarm) {
    order: -2;
  }
  .pen .truncate {
    max-width: min(16em, 100%);
  }
  .key {
    flex: none;
    min-width: 14px;
    border-bottom: 3px solid;
    font-size: 10px;
    font-weight: 600;
    line-height: 12px;
    text-align: center;
    forced-color-adjust: none;
  }
  .key span {
    color: var(--_muted);
  }
  b {
    font-weight: 600;
    unicode-bidi: plaintext;
  }
  .pen > b {
    font-size: min(14px, (150cqw - 12px) / var(--length));
  }
  .status {
    font-weight: 600;
  }
  @container (width < 340px) {
    .zoom {
      display: none;
    }
  }
  @container (height < 170px) or (width < 170px) {
    .toolbar button:not(.resume) {
      display: none;
    }
  }
  @container (width < 130px) {
    .trend > * {
      font-size: 10px;
    }
    .toolbar {
      min-height: 0;
    }
    .legend {
      max-height: 75%;
      padding: 0 2px;
    }
    .status {
      font-size: min(10px, 12cqw);
      white-space: normal;
    }
    .key {
      display: none;
    }
  }
  /* The few rules of uPlot's own style sheet that it needs with no cursor and no legend. */
  .uplot {
    position: absolute;
    transform-origin: 0 0;
  }
  .u-wrap {
    position: relative;
  }
  .u-over,
  .u-under,
  .u-axis {
    position: absolute;
  }
  .uplot canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  @media print {
    :host {
      break-inside: avoid;
    }
    .toolbar button,
    .cursor,
    .tip {
      display: none;
    }
    .legend {
      max-height: none;
    }
    /* The plot may have been drawn before the browser laid out the paper, so it is scaled to fit. */
    .uplot,
    .u-wrap {
      width: 100% !important;
      height: 100% !important;
      scale: none !important;
    }
    .uplot canvas {
      object-fit: contain;
    }
  }
`;
