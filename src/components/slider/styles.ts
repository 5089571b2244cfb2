import { css } from 'lit';

export const sliderStyles = css`
  :host {
    width: 260px;
  }
  :host(:state(vertical)) {
    width: 112px;
    height: 260px;
  }
  .head {
    display: flex;
    gap: 0 12px;
    justify-content: space-between;
    align-items: baseline;
  }
  .head .label {
    padding: 0;
  }
  .body {
    flex: 1 0 44px;
  }
  .frame {
    inset: calc(50% - 0.5px) 22px;
  }
  .track,
  .forbidden,
  .fill,
  .tick {
    position: absolute;
    border-radius: 3px;
  }
  .track,
  .forbidden,
  .fill {
    top: -3px;
    height: 6px;
    inset-inline-start: var(--from, 0);
    width: var(--length, 100%);
  }
  .track {
    background: var(--_track);
    box-shadow: inset 0 0 0 1px var(--_line);
  }
  .fill {
    background: var(--_value);
  }
  .forbidden {
    top: 9px;
    height: 3px;
    background: var(--_line);
  }
  .tick {
    top: -11px;
    width: 3px;
    height: 22px;
    margin-inline: -1.5px;
    background: var(--_ink);
  }
  .tick,
  .thumb {
    inset-inline-start: var(--from);
  }
  :host(:is(:state(stale), :state(uncertain))) .fill {
    background: repeating-linear-gradient(45deg, var(--_line) 0 3px, var(--_track) 0 6px);
  }
  :host(:state(vertical)) .head {
    flex-direction: column;
    align-items: center;
    text-align: center;
  }
  :host(:state(vertical)) .status {
    text-align: center;
  }
  :host(:state(vertical)) .body {
    width: 56px;
    margin: auto;
  }
  :host(:state(vertical)) .frame {
    inset: 22px calc(50% - 0.5px);
  }
  :host(:state(vertical)) :is(.track, .forbidden, .fill) {
    inset: auto auto var(--from, 0) -3px;
    width: 6px;
    height: var(--length, 100%);
  }
  :host(:state(vertical)) .forbidden {
    left: 9px;
    width: 3px;
  }
  :host(:state(vertical)) .tick {
    inset: auto auto var(--from) -11px;
    width: 22px;
    height: 3px;
    margin: -1.5px 0;
  }
  :host(:state(vertical)) .thumb {
    inset: auto auto var(--from) 0;
    touch-action: none;
  }
`;
