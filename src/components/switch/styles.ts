import { css } from 'lit';

export const switchStyles = css`
  :host {
    min-width: min(176px, 100%);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: center;
  }
  .body {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 44px;
    border-radius: 6px;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  .track {
    position: relative;
    flex: none;
    width: 60px;
    height: 32px;
    border: 1px solid var(--_line);
    border-radius: 16px;
    background: var(--_track);
  }
  .thumb,
  .requested {
    position: absolute;
    top: 3px;
    inset-inline-start: 3px;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    pointer-events: none;
  }
  .thumb {
    background: var(--_line);
  }
  .requested {
    border: 2px dashed var(--_value);
  }
  .on {
    inset-inline-start: 31px;
  }
  :host(:state(checked)) .track {
    border-color: var(--_value);
    background: var(--_value);
  }
  :host(:state(checked)) .thumb {
    background: var(--_surface);
  }
  :host(:state(checked)) .requested {
    border-color: var(--_surface);
  }
  .track:not(:has(.thumb)) {
    border-style: dashed;
    background: none;
  }
  .row > button {
    padding: 0 8px;
  }
`;
