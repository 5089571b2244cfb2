import { html, nothing, type TemplateResult } from 'lit';
import type { Message } from '../../../i18n/message.js';
import { icon } from '../../../kit/panel/icon.js';
import { ignoreRepeat } from '../../../kit/panel/keys.js';
import { durationMessage } from '../../../kit/panel/time-text.js';
import { FILTERS } from '../order.js';
import type { AlarmListElement } from './alarm-list-element.js';

export const COLUMNS = [
  ['priority', 'Priority'],
  ['time', 'Raised'],
  ['message', 'Alarm'],
  ['state', 'State'],
] as const;

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const SHELVE_DURATIONS = [5 * MINUTE, 15 * MINUTE, HOUR, 4 * HOUR, 8 * HOUR];

/** The filters, and the button that acknowledges the visible rows. `lock` says why that button is locked. */
export function renderToolbar(
  list: AlarmListElement,
  onAcknowledgePage: (click: MouseEvent) => void,
  lock: Message | undefined,
): TemplateResult {
  const { show, filter, shelveFor } = list;
  const writeTo = (attribute: string) => (event: Event) =>
    list.setAttribute(attribute, (event.target as HTMLInputElement).value);
  const option = (value: string | number, selected: boolean, label: Message | string) =>
    html`<option value=${value} .selected=${selected}>${list.localize(label)}</option>`;
  const durations = [...new Set([...SHELVE_DURATIONS, shelveFor])];
  return html`<div class="toolbar" part="toolbar">
    <select aria-label=${list.localize('Show')} @change=${writeTo('show')}>
      ${Object.entries(FILTERS).map(([name, { label }]) => option(name, name === show, label))}
    </select>
    <input
      type="search"
      aria-label=${list.localize('Filter')}
      placeholder=${list.localize('Filter')}
      .value=${filter}
      @input=${writeTo('filter')}
    />
    <label
      >${list.localize('Shelve for')}
      <select @change=${writeTo('shelve-for')}>
        ${durations.map((time) => option(time, time === shelveFor, durationMessage(time)))}
      </select>
    </label>
    <button
      type="button"
      aria-disabled=${!!lock}
      title=${lock ? list.localize(lock) : nothing}
      @click=${onAcknowledgePage}
      @keydown=${ignoreRepeat}
    >
      ${lock ? icon('lock') : nothing} ${list.localize('Acknowledge page')}
    </button>
  </div>`;
}

/** The column headings. A click on a heading sorts by that column, and a second click reverses the order. */
export function renderHeadings(list: AlarmListElement): TemplateResult {
  const { sort, reverse } = list;
  const sortBy = (column: typeof sort) => {
    list.reverse = column === sort && !reverse;
    list.sort = column;
  };
  // The most urgent and the newest come first.
  const direction =
    (sort === 'priority' || sort === 'time') !== reverse ? 'descending' : 'ascending';
  return html`<div role="row" aria-rowindex="1" data-label=${list.localize('Sort by')}>
    ${COLUMNS.map(
      ([column, label]) =>
        html`<div role="columnheader" aria-sort=${column === sort ? direction : nothing}>
          <button type="button" @click=${() => sortBy(column)}>${list.localize(label)}</button>
        </div>`,
    )}
    ${renderActions(list, 'columnheader', html`<span class="visually-hidden">${list.localize('Actions')}</span>`)}
  </div>`;
}

/** The last cell of a row. The styles take its width from the words that its two buttons can have. */
export function renderActions(
  list: AlarmListElement,
  role: 'columnheader' | 'gridcell',
  content: unknown,
): TemplateResult {
  return html`<div
    role=${role}
    class="actions"
    data-first=${list.localize('Acknowledge')}
    data-second=${`${list.localize('Shelve')}\n${list.localize('Unshelve')}`}
  >
    ${content}
  </div>`;
}
