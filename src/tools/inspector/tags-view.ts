import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { now } from '../../core/clock.js';
import { tags, tagService, type TagStore } from '../../data/tags/tag-store.js';
import { Tag } from '../../data/tags/tag.js';
import { inEnglish } from '../../i18n/message.js';
import { placed } from '../../markup/binding/reconcile.js';
import { ageOf } from '../../nodes/status.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { SearchField } from './search-field.js';
import type { ForcedQuality, Forces } from './forces.js';
import { shorten } from './names.js';
import { describeOrigin } from './origin.js';
import { tagOf } from './objects.js';
import { renderStatuses, readingText, renderReading } from './readings.js';

const MAX_ROWS = 100;

const QUALITY_LABELS: Record<ForcedQuality, string> = {
  uncertain: 'No fault',
  stale: 'Stale',
  bad: 'Bad',
  'no-data': 'No data',
};

interface TagRow {
  readonly store: TagStore;
  readonly tag: string;
  /** The tag's name, with the number of its store if there are several. */
  readonly label: string;
}

/** The page's default store, and the stores that context provides to parts of the page. */
function stores(): TagStore[] {
  const found = new Set([tags]);
  for (const { object } of placed)
    if (object?.live && (object instanceof Tag || tagOf(object)))
      found.add(object.service(tagService));
  return [...found];
}

/** The table of tags, and the form that forces one. */
export class TagsView {
  readonly #filter: SearchField;
  #selected: TagRow | undefined;
  #mistake: string | undefined;
  #shouldFocus = false;

  constructor(
    readonly forces: Forces,
    readonly onChange: () => void,
  ) {
    this.#filter = new SearchField('Filter tags', onChange);
  }

  /** @param locked True if the operator may only look. */
  render(locked: boolean): TemplateResult {
    const rows = stores()
      .flatMap((store, i) =>
        store
          .names()
          .sort()
          .map((tag) => ({ store, tag, label: i ? `${tag} (store ${i + 1})` : tag })),
      )
      .filter(({ label }) => this.#filter.matches(label));
    const omitted = rows.length - MAX_ROWS;
    return html`<div class="bar">${this.#filter.render()}</div>
      <div class="scroll">
        <table aria-label="Tags">
          <thead>
            <tr>
              <th>Tag</th>
              <th class="number">Value</th>
              <th>Quality</th>
              <th class="number">Age</th>
            </tr>
          </thead>
          <tbody>
            ${keyedList(
              rows.slice(0, MAX_ROWS),
              ({ label }) => label,
              (row) => this.#renderRow(row),
            )}
          </tbody>
        </table>
        ${rows.length ? nothing : html`<p class="empty">No tags.</p>`}
        ${omitted > 0 ? html`<p class="empty">And ${omitted} more. Filter to find them.</p>` : nothing}
      </div>
      ${this.#renderOrigin()} ${locked ? nothing : this.#renderFooter()}`;
  }

  rendered(root: ShadowRoot): void {
    if (this.#shouldFocus) root.querySelector<HTMLElement>('.force input')?.focus();
    this.#shouldFocus = false;
  }

  #renderRow(row: TagRow): TemplateResult {
    const { store, tag, label } = row;
    const reading = store.get(tag);
    const force = this.forces.find(store, tag);
    const hasArrivalTime = store.arrivals(tag) && !store.entry(tag)?.undated;
    const arrived = hasArrivalTime ? Math.min(store.arrived(tag), now()) : undefined;
    const isSelected = label === this.#selected?.label;
    return html`<tr class=${isSelected ? 'selected' : ''}>
      <td>
        <button class="link" aria-pressed=${isSelected} @click=${() => this.#select(row)}>
          ${shorten(label)}
        </button>
        ${force ? html`<p>${renderReading(force.reading)}</p>` : nothing}
      </td>
      <td class="number">
        <b>${readingText(reading)}</b> <span class="muted">${store.spec(tag)?.unit}</span>
      </td>
      <td>
        ${reading.quality === 'good' ? 'Good' : nothing}${renderStatuses({ ...reading, arrived: undefined })}
      </td>
      <td class="number muted">
        ${inEnglish(ageOf({ ...reading, quality: 'stale', arrived })?.words ?? '')}
      </td>
    </tr>`;
  }

  #renderOrigin(): unknown {
    const origin = this.#selected && describeOrigin(this.#selected.store, this.#selected.tag);
    return origin ? html`<p class="foot origin muted">${origin}</p>` : nothing;
  }

  #renderFooter(): unknown {
    const row = this.#selected;
    if (!row) return html`<p class="foot muted">Choose a tag to force a value or a fault.</p>`;
    return keyed(row, this.#renderForm(row));
  }

  #renderForm(row: TagRow): TemplateResult {
    const force = this.forces.find(row.store, row.tag);
    const release = () => {
      if (force) this.forces.release(force);
      this.onChange();
    };
    return html`<form class="foot force" @submit=${(event: Event) => this.#force(event, row)}>
      <p><b>${shorten(row.label)}</b> <span class="muted">· for display only</span></p>
      <div class="line">
        <input
          class="grow"
          name="value"
          aria-label="Forced value"
          placeholder="Value"
          autocomplete="off"
        />
        <select name="quality" aria-label="Forced fault">
          ${Object.entries(QUALITY_LABELS).map(([quality, label]) => html`<option value=${quality}>${label}</option>`)}
        </select>
        <button>Force</button>
        <button type="button" aria-disabled=${!force} @click=${release}>Release</button>
      </div>
      <p class="alarm" role="alert">${this.#mistake}</p>
    </form>`;
  }

  #select(row: TagRow): void {
    this.#selected = row;
    this.#mistake = undefined;
    this.#shouldFocus = true;
    this.onChange();
  }

  #force(event: Event, { store, tag }: TagRow): void {
    event.preventDefault();
    const formData = new FormData(event.target as HTMLFormElement);
    const quality = formData.get('quality') as ForcedQuality;
    this.#mistake = this.forces.force(store, tag, formData.get('value') as string, quality);
    this.onChange();
  }
}
