// The tables that show old values against new ones, for a review and for a download.
import { html, nothing, type TemplateResult } from 'lit';
import { localize, message } from '../../i18n/message.js';
import { describeCommand, type StatusMessage } from '../../kit/commands/command-status.js';
import { icon } from '../../kit/panel/icon.js';
import { qualityStatus } from '../../nodes/status.js';
import type { Download } from './download.js';
import type { Review, ReviewRow } from './review.js';

interface Line {
  readonly label: string;
  readonly oldText: string;
  readonly newText: string;
  readonly isChanged: boolean;
  readonly messages: readonly StatusMessage[];
}

export const renderMessage = ({ words, color, symbol = 'none' }: StatusMessage): TemplateResult =>
  html`<span class="message ${color}"
    >${symbol === 'none' ? nothing : icon(symbol)} ${words}</span
  >`;

export function renderReview(review: Review, lang: string | undefined): TemplateResult {
  const lines = review.rows.map((row) => {
    const { label, isChanged } = row.parameter;
    return { ...row, label, isChanged, messages: messagesFor(review, row, lang) };
  });
  return renderTable(lines, lang);
}

export function renderDownload(download: Download, lang: string | undefined): TemplateResult {
  const lines = download.rows.map((row) => {
    const messages = [describeCommand(row.command, '', lang)];
    return { ...row, isChanged: true, messages };
  });
  return renderTable(lines, lang);
}

function messagesFor(review: Review, row: ReviewRow, lang: string | undefined): StatusMessage[] {
  const current = review.currentOf(row);
  const { reading, refusal } = current;
  const messages: StatusMessage[] = [];
  const reason = refusal ?? (review.lacksValue(row) && localize('Give this a value.', lang));
  if (reason) messages.push({ words: reason, color: 'warning', symbol: 'octagon' });
  if (reading.value !== null && !current.hasReadingOf(row.parameter)) {
    const words = localize(message('Now {value}', { value: current.format(reading.value) }), lang);
    messages.push({ words, color: 'warning', symbol: 'triangle' });
  }
  // With no age, the words need no timer.
  const quality = qualityStatus({ ...reading, arrived: undefined });
  if (quality) messages.push({ ...quality, words: localize(quality.words, lang) });
  if (!messages.length && !row.parameter.isChanged)
    messages.push({ words: localize('Unchanged', lang), color: 'muted' });
  return messages;
}

function renderTable(lines: readonly Line[], lang: string | undefined): TemplateResult {
  const headings = ['Parameter', 'Old value', 'New value', 'State'].map((id) => localize(id, lang));
  return html`<div class="scroller" tabindex="0" role="group" aria-labelledby="heading">
    <table>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${lines.map(
          ({ label, oldText, newText, isChanged, messages }) =>
            html`<tr>
              <th scope="row">${label}</th>
              <td class="muted"><bdi>${oldText}</bdi></td>
              <td class=${isChanged ? 'changed' : 'muted'}><bdi>${newText}</bdi></td>
              <td>${messages.map(renderMessage)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
