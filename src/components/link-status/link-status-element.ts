import { css, html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { message } from '../../i18n/message.js';
import { icon } from '../../kit/panel/icon.js';
import { LinkController, type LinkSummary } from '../../kit/panel/link-controller.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { timeText } from '../../kit/panel/time-text.js';

const properties = {
  /** The `#id` of the only source to show. By default, all sources are shown. */
  source: { type: 'string' },
  /** Adds a ticking clock, so that the operator can distinguish a frozen page from a steady plant. */
  clock: { type: 'boolean', cosmetic: true },
} as const;

const STATES = {
  connecting: { word: 'Connecting', shape: 'ring', color: 'muted' },
  online: { word: 'Online', shape: 'dot', color: 'value' },
  degraded: { word: 'Degraded', shape: 'triangle', color: 'warning' },
  offline: { word: 'Offline', shape: 'question', color: 'quality' },
} as const;

const styles = css`
  .all,
  .sources {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 20px;
    align-items: baseline;
  }
  .sources {
    flex: 1 1 12em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .failure {
    flex-basis: 100%;
  }
  b,
  time {
    font-weight: 600;
  }
`;

/**
 * Shows the state of each source's link, the time of the last change, and the cause of any problem. Also lists the
 * failed commands whose controls are not visible.
 *
 * @tag cgi-link-status
 * @csspart source - One source's line.
 * @csspart clock - The ticking clock.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute.
 */
export class LinkStatusElement extends PanelElement.with({ properties }) {
  static override styles = [baseStyles, LinkController.styles, styles];

  readonly #links: LinkController = new LinkController(this, {
    sourceId: () => this.source?.replace(/^#/, ''),
    failuresElement: () => this.renderRoot.querySelector('.sources'),
  });
  readonly #clockTimer = new Timer(() => this.requestUpdate());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#clockTimer.stop();
  }

  protected override render(): TemplateResult {
    const links = this.#links.list();
    return html`<div class="all">
      <div class="sources" role="status" aria-atomic="false">
        ${links.length ? links.map((link) => this.#renderLink(link)) : this.#renderNoSource()}
        ${this.#links.renderFailures()}
      </div>
      ${this.clock ? html`<time part="clock">${timeText(Date.now(), this.language, false)}</time>` : nothing}
    </div>`;
  }

  protected override updated(): void {
    const nextSecond = now() + 1000 - (Date.now() % 1000);
    this.#clockTimer.start(this.clock ? nextSecond : Infinity);
  }

  #renderLink({ name, state, since, reason }: LinkSummary): TemplateResult {
    const { word, shape, color } = STATES[state];
    const time = timeText(since, this.language);
    return html`<p part="source" aria-atomic="true">
      <span class=${color}>${icon(shape)}</span> ${name}:
      <b class=${state === 'online' ? '' : color}>${this.localize(word)}</b>
      <span class="muted">${this.localize(message('since {time}', { time }))}</span>
      ${reason ? html`<span>· ${reason}</span>` : nothing}
    </p>`;
  }

  #renderNoSource(): TemplateResult {
    const words = this.source
      ? message('There is no source {name}', { name: `"${this.source}"` })
      : 'There is no source';
    return html`<p class="quality">${icon('question')} ${this.localize(words)}</p>`;
  }
}
