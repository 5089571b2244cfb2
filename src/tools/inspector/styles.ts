import { css } from 'lit';

/** The height of a row of the tree, in CSS pixels. */
export const ROW_HEIGHT = 26;

export const styles = css`
  :host {
    font-size: 13px;
    direction: ltr;
    text-align: left;
    --_tint: color-mix(in srgb, var(--_value) 12%, var(--_surface));
  }
  :host(:not([dock='none' i])),
  :host(:not([open])),
  :host([open='false' i]) {
    display: contents;
  }
  :host([dock='none' i]) {
    height: 560px;
  }
  [hidden] {
    display: none !important;
  }
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    background: var(--_surface);
    border: 1px solid var(--_line);
    border-radius: 10px;
  }
  section:not(.none) {
    position: fixed;
    z-index: 2147483647;
    top: 8px;
    width: min(420px, 100vw - 16px);
    height: calc(100dvh - 16px);
    box-shadow: 0 6px 28px #0004;
  }
  .right {
    right: 8px;
  }
  .left {
    left: 8px;
  }
  h2,
  h3,
  h4,
  ol {
    margin: 0;
    padding: 0;
  }
  h2,
  h3 {
    font-size: 15px;
  }
  h3 .muted {
    font-size: 13px;
    font-weight: 400;
  }
  h4 {
    margin: 14px 0 4px;
    font-size: 11px;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    color: var(--_muted);
  }
  b {
    font-weight: 600;
  }
  button,
  select,
  input {
    min-height: 28px;
    padding: 0 8px;
  }
  input,
  select {
    min-width: 0;
  }
  :disabled {
    border-color: var(--_track);
    color: var(--_muted);
    cursor: default;
  }
  input[type='checkbox'] {
    width: 18px;
    margin: 0;
    accent-color: var(--_value);
  }
  button[aria-pressed='true']:not(.link) {
    background: var(--_value);
    border-color: var(--_value);
    color: var(--_surface);
    outline-offset: 1px;
  }
  .link {
    min-width: 24px;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--_value);
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .link:hover {
    text-decoration: underline;
  }
  textarea {
    display: block;
    width: 100%;
    margin: 4px 0;
    padding: 6px;
    border: 1px solid var(--_line);
    border-radius: 6px;
    background: var(--_page);
    color: inherit;
    font:
      12px/1.4 ui-monospace,
      monospace;
    resize: vertical;
  }
  summary {
    padding: 5px 0;
    cursor: pointer;
  }

  .bar,
  .line {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .bar {
    padding: 8px 12px;
  }
  .head {
    padding-bottom: 2px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .scroll {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  .empty {
    padding: 16px 12px;
    color: var(--_muted);
  }
  .foot,
  .pending,
  .details {
    border-top: 1px solid var(--_track);
  }
  .foot {
    display: grid;
    gap: 6px;
    margin-top: auto;
    padding: 10px 12px;
    overflow-wrap: anywhere;
  }
  .foot .line {
    min-width: 0;
  }
  .pending {
    background: color-mix(in srgb, var(--_quality) 9%, var(--_surface));
  }
  .selected {
    background: var(--_tint);
  }
  .reading,
  .status {
    flex: none;
    white-space: nowrap;
  }
  .reading {
    max-width: 60%;
    display: flex;
    gap: 6px;
  }
  .details > .line + p + p {
    margin-top: 4px;
  }
  .reading b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .tabs {
    display: flex;
    padding: 0 4px;
    border-bottom: 1px solid var(--_track);
  }
  .tabs button {
    min-height: 34px;
    border: 0;
    border-radius: 0;
    border-bottom: 2px solid transparent;
    background: none;
    color: var(--_muted);
  }
  .tabs [aria-selected='true'] {
    border-color: var(--_value);
    color: var(--_ink);
  }
  .view {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
  }

  .tree {
    flex: 1;
    min-height: ${3 * ROW_HEIGHT}px;
    overflow: hidden auto;
    contain: strict;
  }
  .rows {
    position: relative;
  }
  .row {
    position: absolute;
    left: 0;
    right: 0;
    height: ${ROW_HEIGHT}px;
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 0 12px 0 calc(4px + min(var(--depth), 12) * 12px);
    cursor: default;
  }
  .row:hover {
    background: var(--_tint);
  }
  .row.selected {
    box-shadow: inset 3px 0 var(--_value);
  }
  .tree:focus-visible:has(.selected) {
    outline: none;
  }
  .tree:focus-visible .selected {
    outline: 2px solid var(--_value);
    outline-offset: -2px;
  }
  .expander {
    flex: none;
    display: grid;
    place-items: center;
    width: 18px;
    height: 100%;
  }
  [aria-expanded] .expander::before,
  .event summary::before {
    content: '';
    flex: none;
    width: 5px;
    height: 5px;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  [aria-expanded='true'] .expander::before,
  .event[open] summary::before {
    rotate: 45deg;
  }

  .details {
    flex: 1.4;
    padding: 10px 12px 14px;
  }
  h3:focus {
    outline: none;
  }
  .finding {
    display: flex;
    gap: 6px;
    margin-top: 6px;
    padding: 6px 8px;
    border-radius: 6px;
    background: color-mix(in srgb, var(--_warning) 9%, var(--_surface));
    overflow-wrap: anywhere;
  }
  .steps {
    list-style: none;
  }
  .steps li {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 1px 0 1px calc(min(var(--depth), 8) * 12px);
    overflow-wrap: anywhere;
  }
  .chain li + li {
    border-top: 1px solid var(--_track);
  }
  .field {
    margin-top: 4px;
  }
  .field label {
    display: grid;
    grid-template-columns: 112px minmax(0, 1fr);
    gap: 8px;
    align-items: center;
  }
  .driven {
    display: flex;
    gap: 6px;
    margin: 2px 0 0 120px;
  }
  .add-form > p:not(:empty) {
    margin-top: 6px;
  }

  .event {
    padding: 0 12px 0 26px;
    border-top: 1px solid var(--_track);
    overflow-wrap: anywhere;
  }
  .event[open] {
    padding-bottom: 8px;
  }
  .event summary {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-left: -14px;
    list-style: none;
  }
  .event .steps {
    margin: 3px 0;
  }
  .event li > :last-child {
    max-width: 60%;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 2px 6px;
    border-bottom: 1px solid var(--_track);
    text-align: left;
    vertical-align: baseline;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--_surface);
    color: var(--_muted);
    font-weight: 600;
  }
  tr > :first-child {
    width: 38%;
    padding-left: 12px;
  }
  tr > :last-child {
    width: 58px;
    padding-right: 12px;
    white-space: nowrap;
  }
  td .reading {
    max-width: none;
  }
  .number {
    text-align: right;
    overflow-wrap: anywhere;
  }

  .overlay {
    --tone: var(--_value);
    position: fixed;
    inset: 0;
    width: auto;
    height: auto;
    margin: 0;
    padding: 0;
    border: 0;
    overflow: hidden;
    background: none;
    color: var(--_surface);
    pointer-events: none;
  }
  .forcing {
    --tone: var(--_quality);
    outline: 3px dashed var(--_quality);
    outline-offset: -3px;
  }
  [part='notice'] {
    position: absolute;
    top: 0;
    left: var(--from, 0);
    right: var(--to, 0);
    width: fit-content;
    margin: auto;
    padding: 4px 14px 5px;
    border-radius: 0 0 8px 8px;
    background: var(--tone);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  [part='notice'] .mark {
    stroke: var(--tone);
  }
  @media (min-width: 700px) {
    .left + .overlay {
      --from: 436px;
    }
    .right + .overlay {
      --to: 436px;
    }
  }
  .uncovered {
    position: absolute;
    inset: 0;
    clip-path: inset(0 var(--to, 0) 0 var(--from, 0));
  }
  [part='highlight'] {
    position: absolute;
    outline: 2px solid var(--_value);
    outline-offset: 2px;
    border-radius: 1px;
    background: color-mix(in srgb, var(--_value) 14%, transparent);
  }
  [part='highlight'] span {
    position: absolute;
    left: -4px;
    bottom: calc(100% + 6px);
    padding: 1px 6px;
    border-radius: 4px;
    background: var(--_value);
    font-size: 12px;
    white-space: nowrap;
  }
  [part='highlight'].label-below span {
    bottom: auto;
    top: calc(100% + 6px);
  }
  @media (pointer: coarse) {
    button,
    select,
    input,
    .tabs button,
    .link {
      min-height: 44px;
    }
  }
  @media (forced-colors: active) {
    .selected,
    [aria-pressed='true'] {
      outline: 1px solid Highlight;
      outline-offset: -1px;
    }
  }
  @media print {
    section {
      display: none;
    }
  }
`;
