import { html, nothing, type TemplateResult } from 'lit';
import { ignoreRepeat } from '../../kit/panel/keys.js';
import { icon } from '../../kit/panel/icon.js';
import type { Say } from '../../kit/panel/say.js';
import type { AlarmList } from './alarm-list.js';
import { VIEWS } from './order.js';
import { durationText } from './wording.js';

const COLUMNS = [
  ['priority', 'Priority'],
  ['time', 'Raised'],
  ['message', 'Alarm'],
  ['state', 'State'],
] as const;

const SHELVE_MINUTES = [5, 15, 60, 240, 480];

/** What the operator picks alarms with, and acknowledges a page of them. */
export function toolbar(
  list: AlarmList,
  say: Say,
  acknowledgePage: () => void,
  lock: string | undefined,
): TemplateResult {
  const { show, filter, shelveFor } = list.props;
  const take = (name: string) => (event: Event) =>
    list.set(name, (event.target as HTMLInputElement).value);
  const durations = [...new Set([...SHELVE_MINUTES.map((minutes) => minutes * 6e4), shelveFor])];
  const onAcknowledge = ({ detail }: MouseEvent) => {
    // The second click of a double one would take the next page unseen.
    if (detail < 2) acknowledgePage();
  };
  return html`<div class="toolbar" part="toolbar">
    <select aria-label=${say('Show')} @change=${take('show')}>
      ${Object.entries(VIEWS).map(([name, { words }]) => html`<option value=${name} .selected=${name === show}>${say(words)}</option>`)}
    </select>
    <input
      type="search"
      aria-label=${say('Filter')}
      placeholder=${say('Filter')}
      .value=${filter}
      @input=${take('filter')}
    />
    <label
      >${say('Shelve for')}
      <select @change=${take('shelveFor')}>
        ${durations.map((time) => html`<option value=${time} .selected=${time === shelveFor}>${say(durationText(time))}</option>`)}
      </select>
    </label>
    <button
      type="button"
      aria-disabled=${!!lock}
      title=${lock ?? nothing}
      @click=${onAcknowledge}
      @keydown=${ignoreRepeat}
    >
      ${lock ? icon('lock') : nothing} ${say('Acknowledge page')}
    </button>
  </div>`;
}

/** The headings of the columns, each of which sorts by it. */
export function headings(list: AlarmList, say: Say): TemplateResult {
  const { sort, reverse } = list.props;
  const sortBy = (column: string) => {
    list.set('reverse', column === sort && !reverse);
    list.set('sort', column);
  };
  // The most urgent and the newest come first.
  const descending = (sort === 'priority' || sort === 'time') !== reverse;
  return html`<div role="row" aria-rowindex="1" data-words=${say('Sort by')}>
    ${COLUMNS.map(
      ([column, words]) =>
        html`<div
          role="columnheader"
          aria-sort=${column === sort ? (descending ? 'descending' : 'ascending') : nothing}
        >
          <button type="button" @click=${() => sortBy(column)}>${say(words)}</button>
        </div>`,
    )}
    <div role="columnheader"><span class="visually-hidden">${say('Actions')}</span></div>
  </div>`;
}
