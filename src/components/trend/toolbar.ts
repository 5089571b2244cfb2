import { html, nothing, type TemplateResult } from 'lit';
import type { Library } from '../../core/library.js';
import { translate } from '../../i18n/wording.js';
import { icon } from '../../kit/panel/icon.js';
import type { Entry } from './legend.js';
import type { Navigation } from './navigation.js';
import type { Trend } from './trend.js';

/** A trend's label, what is amiss with it as a whole, and its buttons. */
export function toolbar(
  trend: Trend,
  entries: readonly Entry[],
  navigation: Navigation,
  plots: Library<unknown>,
): TemplateResult {
  const { label, paused } = trend.props;
  const say = (english: string) => translate(english, trend.lang);
  const doubt = (words: string) =>
    html`<span class="quality">${icon('question')} ${say(words)}</span>`;
  const states = entries.map(({ face }) => face.past.state);
  const loading =
    states.includes('loading') || !(plots.value ?? plots.problem)
      ? html`<span class="muted">${say('Loading')}</span>`
      : nothing;
  const toggle = () => (paused ? navigation.window.resume() : trend.set('paused', true));
  const zoom = (steps: number, name: string, symbol: string) =>
    html`<button
      type="button"
      class="zoom"
      aria-label=${say(name)}
      @click=${() => navigation.zoom(steps)}
    >
      ${symbol}
    </button>`;
  return html`<div class="toolbar" part="toolbar">
    <span class="label truncate" aria-hidden="true">${label}</span>
    <span class="note" role="status">
      ${trend.fault && !trend.pens.includes(trend) ? doubt('Bad value') : nothing}
      ${plots.problem ? doubt('Not loaded') : nothing}
      ${states.includes('failed') ? doubt('History not loaded') : loading}
      ${paused ? html`<span class="value">${say('Paused')}</span>` : nothing}
    </span>
    ${zoom(-1, 'Zoom out', '−')} ${zoom(1, 'Zoom in', '+')}
    <button type="button" class=${paused ? 'resume' : ''} @click=${toggle}>
      ${say(paused ? 'Go live' : 'Pause')}
    </button>
  </div>`;
}
