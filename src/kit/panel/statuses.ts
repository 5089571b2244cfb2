import { html, nothing, type TemplateResult } from 'lit';
import type { Status } from '../../nodes/status.js';
import { icon } from './icon.js';

/** The statuses of a condition, each with its colour, its shape and its words. They need `baseStyles`. */
export const renderStatuses = (statuses: readonly Status[]): TemplateResult[] =>
  statuses.map(
    ({ words, symbol, color }) =>
      html`<span class="status ${color}"
        >${symbol === 'none' ? nothing : icon(symbol)} ${words}</span
      > `,
  );
