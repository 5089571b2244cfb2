import { html, nothing, type TemplateResult } from 'lit';
import { DASHES } from '../../core/property-writer.js';
import type { CoreObject } from '../../core/core-object.js';
import type { Reading } from '../../core/reading.js';
import { tagService } from '../../data/tags/tag-store.js';
import { inEnglish } from '../../i18n/message.js';
import { qualityStatus, rangeStatus } from '../../nodes/status.js';
import { icon } from '../../kit/panel/icon.js';
import { valueText } from './names.js';
import { isBehavior, isInstrument, tagOf } from './objects.js';

export const MISTAKE_BADGE = html`<span class="status alarm">${icon('octagon')} Mistake</span>`;

/**
 * The output of a step, the input of a chain's last step, or the reading that an instrument or a
 * control shows.
 */
export function readingAt(object: CoreObject): Reading | undefined {
  if (isInstrument(object)) return object.reading;
  if (isBehavior(object)) return object.output ?? object.input;
  const tag = tagOf(object);
  return tag ? object.service(tagService).get(tag) : undefined;
}

/** The quality and range of a reading where they are abnormal, in the words that the page uses. */
export function renderStatuses(reading: Reading): unknown {
  return [qualityStatus(reading), rangeStatus(reading)].map((status) =>
    status
      ? html` <span class="status ${status.color}"
          >${icon(status.symbol === 'none' ? 'ring' : status.symbol)}
          ${inEnglish(status.words)}</span
        >`
      : nothing,
  );
}

export const readingText = ({ value }: Reading): string =>
  value === null ? DASHES : valueText(value);

export const renderReading = (reading: Reading): TemplateResult =>
  html`<span class="reading"><b>${readingText(reading)}</b>${renderStatuses(reading)}</span>`;
