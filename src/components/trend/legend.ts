import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { DASHES } from '../../core/drive.js';
import { translate } from '../../i18n/wording.js';
import { Meter } from '../../kit/instrument/meter.js';
import { shownIn } from '../../kit/instrument/settings.js';
import { icon } from '../../kit/panel/icon.js';
import { timeFormat } from '../../kit/panel/time-text.js';
import type { PenFace } from './pen-face.js';

/** A pen, with the CSS for its colour. */
export interface Entry {
  readonly face: PenFace;
  readonly css: string;
}

const meters = new WeakMap<Element, Meter>();

const keyFor = ({ css }: Entry, index: number, all: readonly Entry[]) =>
  html`<span class="key" .style=${`color: ${css}`}
    ><span>${all.length > 1 ? index + 1 : ''}</span></span
  >`;

const nameOf = ({ pen: { props } }: PenFace) => props.label || props.tag || '';

/** The present value of each pen, whatever the plot shows. Each is a meter. */
export function legend(entries: readonly Entry[]): TemplateResult[] {
  return entries.map((entry, index) => {
    const { pen } = entry.face;
    const { reading, condition } = pen;
    const describe = (row?: Element) => {
      if (!row) return;
      if (meters.get(row)?.instrument !== pen) meters.set(row, new Meter(row, pen));
      meters.get(row)!.update();
      row.ariaLabel = nameOf(entry.face) || `${index + 1}`;
    };
    const current = condition.quality === 'good' || condition.quality === 'uncertain';
    const color =
      (current && (condition.range ? 'alarm' : condition.level)) ||
      (condition.quality === 'good' ? '' : 'muted');
    const text = reading.value === null ? DASHES : pen.formatWithUnit(reading.value);
    // Alone, the trend's own label stands above it already.
    const name = entries.length > 1 || pen.kind === 'pen' ? nameOf(entry.face) : '';
    return html`<div class="pen" ${ref(describe)}>
      ${keyFor(entry, index, entries)}
      ${name ? html`<span class="muted truncate">${name}</span>` : nothing}
      <b class=${color} .style=${`--length: ${text.length}`}>${text}</b>
      ${condition.statuses.map(({ words, symbol, color }) => html`<span class="status ${color}">${symbol === 'none' ? nothing : icon(symbol)} ${words}</span>`)}
    </div>`;
  });
}

/** What each pen's last sample was at a time. */
export function valuesAt(
  entries: readonly Entry[],
  time: number,
  offset: number,
  lang: string | undefined,
): TemplateResult {
  const format = timeFormat(lang, { dateStyle: 'short', timeStyle: 'medium', hourCycle: 'h23' });
  const lines = entries.map((entry, index) => {
    const { face } = entry;
    const series = face.series.findLast((each) => each.indexAt(time) >= 0);
    const at = series?.indexAt(time) ?? 0;
    const value = series?.values[at] ?? NaN;
    const text = Number.isNaN(value)
      ? translate('No data', lang)
      : (face.states?.[value] ?? face.pen.formatWithUnit(shownIn(face.pen.settings, value)));
    const doubt = series?.doubts[at] ? `, ${translate('Uncertain', lang)}` : '';
    return html`<p>
      ${keyFor(entry, index, entries)}<span class="muted truncate">${nameOf(face)}</span>
      <b>${text}${doubt}</b>
    </p>`;
  });
  return html`<p class="muted">${format.format(time + offset)}</p>
    ${lines}`;
}
