import { css } from 'lit';

export const styles = css`
  :host {
    min-width: 0;
    break-inside: avoid;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    min-height: 26px;
    font-weight: 600;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(112px, 100%), 1fr));
    gap: 12px 0;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template: 28px auto 1fr / 28px minmax(0, 1fr);
    color: var(--_muted);
  }
  .marker {
    display: grid;
    place-items: center;
    height: 28px;
    border: 1px solid var(--_line);
    border-radius: 50%;
    font-size: 12px;
    font-weight: 600;
  }
  .track {
    align-self: center;
    height: 4px;
    margin: 0 6px;
    border-radius: 2px;
    background: var(--_track);
  }
  .fill {
    width: var(--_progress, 0%);
    height: 100%;
    border-radius: inherit;
    background: var(--_value);
  }
  .name,
  .time {
    grid-column: 1 / -1;
    padding-inline-end: 8px;
    overflow-wrap: anywhere;
  }
  .name {
    padding-top: 4px;
    hyphens: auto;
  }
  .time {
    min-height: 16px;
    font-size: 12px;
  }
  .time > span:empty {
    display: none;
  }
  .time > span {
    display: inline-block;
  }
  .status {
    font-weight: 600;
  }
  .earlier .marker {
    background: var(--_track);
  }
  .earlier .track {
    background: var(--_line);
  }
  .current {
    color: var(--_ink);
  }
  .current :is(.name, .elapsed) {
    font-weight: 600;
  }
  .current .marker {
    border-color: var(--_value);
    border-radius: 6px;
    background: var(--_value);
    color: var(--_surface);
  }
  .overdue .fill {
    background: var(--_warning);
  }
  .last-known .marker {
    border: 2px dashed var(--_quality);
    border-radius: 6px;
  }
  .vertical {
    grid-template-columns: none;
    gap: 0;
  }
  .vertical li {
    column-gap: 10px;
    grid-template-rows: minmax(28px, auto) minmax(22px, auto);
  }
  .vertical .track {
    grid-area: 2 / 1;
    align-self: stretch;
    justify-self: center;
    width: 4px;
    height: auto;
    margin: 3px 0;
  }
  .vertical .fill {
    width: 100%;
    height: var(--_progress, 0%);
  }
  .vertical .name {
    grid-area: 1 / 2;
  }
  .vertical .time {
    grid-area: 2 / 2;
  }
  li:last-child:not(.current) .track {
    visibility: hidden;
  }
  @media (forced-colors: active) {
    .current .marker,
    .fill {
      forced-color-adjust: none;
      background: Highlight;
      color: HighlightText;
    }
    .track {
      outline: 1px solid;
    }
  }
`;
