import { css } from 'lit';

export const knobStyles = css`
  :host {
    width: 148px;
  }
  .label,
  .status {
    text-align: center;
  }
  .body {
    flex: none;
    width: 100%;
    aspect-ratio: 1;
    container-type: inline-size;
  }
  .frame {
    inset: 18px;
  }
  .thumb {
    touch-action: none;
  }
  svg.dial {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-width: 6;
    stroke-linecap: round;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .track {
    stroke: var(--_track);
  }
  .edge {
    stroke: var(--_line);
    stroke-width: 7.5;
  }
  .fill {
    stroke: var(--_value);
  }
  .tick {
    stroke: var(--_ink);
    stroke-width: 3;
  }
  :host(:is(:state(stale), :state(uncertain))) .fill {
    stroke: var(--_line);
    stroke-dasharray: 3;
    stroke-linecap: butt;
  }
  .number {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    font-size: min(14cqw, (150cqw - 72px) / var(--letters));
  }
`;
