import { html, nothing, type TemplateResult } from 'lit';
import type { Library } from '../../core/library.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { icon } from '../../kit/panel/icon.js';
import type { Navigation } from './navigation.js';
import type { Trend } from './trend.js';

/** A trend's label, the status of the trend as a whole, and its buttons. */
export function renderToolbar(
  trend: Trend,
  navigation: Navigation,
  plotLibrary: Library<unknown>,
): TemplateResult {
  const { pens, lang } = trend;
  const { paused } = trend.props;
  const historyStates = pens.map(({ data }) => data.history.state);
  const historyFailed = historyStates.includes('failed');
  const isLoading =
    historyStates.includes('loading') || !(plotLibrary.value ?? plotLibrary.problem);
  const togglePause = () => (paused ? navigation.window.resume() : trend.set('paused', true));
  const problem = (id: string) =>
    html`<span class="quality">${icon('question')} ${localize(id, lang)}</span>`;
  const zoomButton = (steps: number, id: string, symbol: string) =>
    html`<button
      type="button"
      class="zoom"
      aria-label=${localize(id, lang)}
      @click=${() => navigation.zoom(steps)}
    >
      ${symbol}
    </button>`;
  return html`<div class="toolbar" part="toolbar">
    <span class="label truncate" aria-hidden="true">${labelOf(trend)}</span>
    <span class="note" role="status">
      ${trend.fault && !pens.includes(trend) ? problem('Bad value') : nothing}
      ${plotLibrary.problem ? problem('Not loaded') : nothing}
      ${historyFailed ? problem('History not loaded') : nothing}
      ${isLoading && !historyFailed ? html`<span class="muted">${localize('Loading', lang)}</span>` : nothing}
      ${paused ? html`<span class="value">${localize('Paused', lang)}</span>` : nothing}
    </span>
    ${zoomButton(-1, 'Zoom out', '−')} ${zoomButton(1, 'Zoom in', '+')}
    <button type="button" class=${paused ? 'resume' : ''} @click=${togglePause}>
      ${localize(paused ? 'Go live' : 'Pause', lang)}
    </button>
  </div>`;
}
