import { html, nothing, type TemplateResult } from 'lit';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { icon } from '../../kit/panel/icon.js';
import { timeText } from '../../kit/panel/time-text.js';
import type { TraceEntry, EventLog, LoggedEvent } from './event-log.js';
import { SearchField } from './search-field.js';

const TONE_STYLES = {
  done: ['value', 'dot'],
  idle: ['muted', 'ring'],
  problem: ['quality', 'question'],
} as const;

/** The list of the latest events. */
export class EventsView {
  readonly #filter: SearchField;

  constructor(
    readonly log: EventLog,
    readonly onChange: () => void,
  ) {
    this.#filter = new SearchField('Filter events', onChange);
  }

  render(): TemplateResult {
    const { log } = this;
    const events = log.events.filter(({ name, target }) =>
      this.#filter.matches(`${name} ${target}`),
    );
    return html`<div class="bar">
        ${this.#filter.render()}
        <button aria-pressed=${log.paused} @click=${this.#pause}>Pause</button>
        <button @click=${this.#clear}>Clear</button>
      </div>
      <div class="scroll" role="group" aria-label="Events, the newest first" tabindex="0">
        ${events.length ? nothing : html`<p class="empty">No events. Touch something on the page.</p>`}
        ${keyedList(events, (event) => event, renderEvent)}
      </div>`;
  }

  readonly #pause = (): void => {
    this.log.paused = !this.log.paused;
    this.onChange();
  };

  readonly #clear = (): void => {
    this.log.events.length = 0;
    this.onChange();
  };
}

function renderEvent(event: LoggedEvent): TemplateResult {
  const { name, target, count, trace, route, detail, stoppedBy, omitted } = event;
  const outcome = stoppedBy ? 'stopped' : trace.length ? 'heard' : 'no behavior';
  return html`<details class="event" ?open=${trace.length > 0 || !!stoppedBy}>
    <summary>
      <span class="grow truncate"
        ><b>${name}</b>
        <span class="muted">at</span> ${target}${count > 1 ? ` ×${count}` : ''}</span
      >
      <span class=${stoppedBy ? 'warning' : 'muted'}>${outcome}</span>
      <time class="muted">${timeText(event.time, 'en-GB', false)}</time>
    </summary>
    ${route.length ? html`<p><span class="muted">${event.strategy}:</span> ${route.join(' → ')}</p>` : nothing}
    ${detail ? html`<p class="muted">${detail}</p>` : nothing}
    <ol class="steps">
      ${trace.map(renderTraceEntry)}
    </ol>
    ${omitted ? html`<p class="muted">And ${omitted} more.</p>` : nothing}
    ${stoppedBy ? html`<p class="warning">${icon('octagon')} Stopped by ${stoppedBy}</p>` : nothing}
  </details>`;
}

function renderTraceEntry({ name, depth, outcome, tone }: TraceEntry): TemplateResult {
  const [color, shape] = TONE_STYLES[tone];
  return html`<li .style=${`--depth: ${depth}`}>
    <span class="grow">${name}</span> <span class=${color}>${icon(shape)} ${outcome}</span>
  </li>`;
}
