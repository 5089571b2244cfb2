import { html, nothing, type TemplateResult } from 'lit';
import { DASHES } from '../../core/property-writer.js';
import { wallOffset } from '../../data/history/timeline.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { toDisplayValue } from '../../kit/instrument/settings.js';
import { asMeter } from '../../kit/panel/html-instrument-element.js';
import { renderStatuses } from '../../kit/panel/statuses.js';
import { timeFormat } from '../../kit/panel/time-text.js';
import type { PenData } from './pen-data.js';

/** A pen, with its colour as CSS. */
export interface LegendEntry {
  readonly data: PenData;
  readonly color: string;
}

const nameOf = ({ pen }: PenData): string => labelOf(pen) || pen.props.tag || '';

/** A sample of a pen's line, with the pen's number if there are several. */
const renderSwatch = (entries: readonly LegendEntry[], index: number): TemplateResult =>
  html`<span class="key" .style=${`color: ${entries[index]!.color}`}
    ><span>${entries.length > 1 ? index + 1 : ''}</span></span
  >`;

/** The class that colours a pen's value. */
function valueClass({ quality, range, level }: Condition): string {
  const isCurrent = quality === 'good' || quality === 'uncertain';
  if (isCurrent && range) return 'alarm';
  if (isCurrent && level) return level;
  return quality === 'good' ? '' : 'muted';
}

/** The present value of each pen, whatever time the plot shows. */
export function renderLegend(entries: readonly LegendEntry[]): TemplateResult[] {
  return entries.map(({ data }, index) => {
    const { pen } = data;
    const { reading, condition } = pen;
    const text = reading.value === null ? DASHES : pen.formatWithUnit(reading.value);
    // If the trend itself is the only pen, the toolbar already shows the name.
    const name = entries.length > 1 || pen.kind === 'pen' ? nameOf(data) : '';
    return html`<div class="pen" ${asMeter(pen, nameOf(data) || `${index + 1}`)}>
      ${renderSwatch(entries, index)}
      ${name ? html`<span class="muted truncate">${name}</span>` : nothing}
      <b class=${valueClass(condition)} .style=${`--length: ${text.length}`}>${text}</b>
      ${renderStatuses(condition.statuses)}
    </div>`;
  });
}

/** The time at the cursor, and each pen's last sample before that time. */
export function renderValuesAt(
  entries: readonly LegendEntry[],
  time: number,
  lang: string | undefined,
): TemplateResult {
  const format = timeFormat(lang, { dateStyle: 'short', timeStyle: 'medium', hourCycle: 'h23' });
  const lines = entries.map(
    ({ data }, index) =>
      html`<p>
        ${renderSwatch(entries, index)}<span class="muted truncate">${nameOf(data)}</span>
        <b>${sampleText(data, time, lang)}</b>
      </p>`,
  );
  return html`<p class="muted">${format.format(time + wallOffset())}</p>
    ${lines}`;
}

function sampleText(data: PenData, time: number, lang: string | undefined): string {
  const { pen } = data;
  const series = data.series.findLast((each) => each.indexAt(time) >= 0);
  const index = series?.indexAt(time) ?? 0;
  const value = series?.values[index] ?? NaN;
  const text = Number.isNaN(value)
    ? localize('No data', lang)
    : (data.states?.[value] ?? pen.formatWithUnit(toDisplayValue(pen.settings, value)));
  return series?.uncertain[index] ? `${text}, ${localize('Uncertain', lang)}` : text;
}
