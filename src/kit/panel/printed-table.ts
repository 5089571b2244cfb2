import { css, html, type TemplateResult } from 'lit';
import { timeText } from './time-text.js';

export interface PrintedTable {
  /** What the table lists, and how it is filtered. The time of printing is added. */
  readonly caption: readonly unknown[];
  readonly headings: readonly unknown[];
  /** The content of each cell of each row. */
  readonly rows: readonly (readonly unknown[])[];
  readonly language: string | undefined;
}

/** On paper, these styles show the `printedTable` of a template in place of the elements before it. */
export const printedTableStyles = css`
  .printed {
    display: none;
  }
  @media print {
    :host > :has(~ .printed) {
      display: none !important;
    }
    .printed {
      display: table;
      width: 100%;
      border-collapse: collapse;
      background: var(--_surface);
      font-size: 12px;
    }
    .printed caption {
      padding: 6px;
      background: var(--_surface);
      text-align: start;
      break-after: avoid;
    }
    .printed caption > * {
      margin-inline-end: 12px;
    }
    .printed tr {
      break-inside: avoid;
    }
    .printed :is(th, td) {
      padding: 3px 6px;
      border-bottom: 1px solid var(--_track);
      text-align: start;
      vertical-align: baseline;
      overflow-wrap: anywhere;
    }
    .printed th {
      border-color: var(--_line);
    }
  }
`;

/** A plain table for paper, whose headings repeat on each page. */
export function printedTable({ caption, headings, rows, language }: PrintedTable): TemplateResult {
  const notes = [...caption.filter(Boolean), timeText(Date.now(), language)];
  // prettier-ignore
  return html`<table class="printed">
    <caption>${notes.map((note) => html`<span>${note}</span> `)}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}
