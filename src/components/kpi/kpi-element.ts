import { css, html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { DASHES } from '../../core/property-writer.js';
import { asNumber, readingOf } from '../../core/reading.js';
import { tagService } from '../../data/tags/tag-store.js';
import { labelOf } from '../../i18n/labels.js';
import { localize, message } from '../../i18n/message.js';
import { conditionColor } from '../../kit/instrument/condition.js';
import { fractionOn, toDisplayValue } from '../../kit/instrument/settings.js';
import { asMeter, HtmlInstrumentElement } from '../../kit/panel/html-instrument-element.js';
import { icon } from '../../kit/panel/icon.js';
import { ShownValue } from '../../kit/panel/shown-value.js';
import { renderStatuses } from '../../kit/panel/statuses.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { TagReader } from '../../kit/panel/tag-reader.js';
import { durationMessage } from '../../kit/panel/time-text.js';
import { Kpi } from './kpi.js';

const styles = css`
  :host {
    display: inline-block;
    width: 220px;
    max-width: 100%;
    vertical-align: top;
    /* The border shows under forced colours. */
    border: 1px solid transparent;
    border-radius: 8px;
    background: var(--_surface);
    break-inside: avoid;
  }
  .tile {
    display: flex;
    flex-direction: column;
    gap: 2px;
    min-height: 146px;
    padding: 10px 12px;
    container-type: inline-size;
    overflow-wrap: anywhere;
  }
  .label,
  .status,
  .number {
    font-weight: 600;
  }
  .figure {
    font-size: min(36px, 145cqw / var(--length));
    line-height: 44px;
    white-space: nowrap;
  }
  .unit {
    font-size: 0.45em;
  }
  .line {
    font-size: 12px;
  }
  .line > span {
    display: inline-block;
  }
  .track {
    position: relative;
    flex: none;
    height: 6px;
    margin: 2px 0 6px;
    border-radius: 3px;
    background: var(--_track);
    forced-color-adjust: none;
  }
  .fill {
    height: 100%;
    border-radius: inherit;
    background: currentColor;
  }
  .fill.muted {
    background: repeating-linear-gradient(90deg, currentColor 0 2px, transparent 2px 4px);
  }
  .target {
    position: absolute;
    inset-block: -4px;
    border-inline-start: 2px solid var(--_ink);
  }
`;

/** A number to compare with, in the display unit. */
interface Reference {
  readonly value: number | null;
  readonly isGood: boolean;
  readonly statuses: ShownValue['condition']['statuses'];
}

/**
 * A tile with a key figure, its target and its change. The tile judges the figure only while both numbers are good.
 *
 * @tag cgi-kpi
 * @csspart label - The label.
 * @csspart value - The figure with its unit.
 * @csspart target - The line about the target.
 * @csspart change - The line about the change.
 */
export class KpiElement extends HtmlInstrumentElement.of(Kpi) {
  static override styles = [baseStyles, styles];

  readonly #tags = new TagReader(this, {
    store: () => this.instrument.service(tagService),
    language: () => this.instrument.lang,
  });
  readonly #changeTimer = new Timer(() => this.updateNow());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#changeTimer.stop();
  }

  protected override render(): TemplateResult {
    const kpi = this.instrument;
    const label = labelOf(kpi);
    const { condition, text = DASHES } = kpi;
    const unit = (kpi.text && kpi.settings.unit) ?? '';
    const [target, previous] = this.#tags.track(() => [this.#target(), this.#previous()]);
    return html`<div
      class="tile"
      role="group"
      aria-label=${label || nothing}
      ?inert=${!this.isReachable}
    >
      <p class="label muted" part="label" aria-hidden="true">${label}</p>
      <p
        class="figure"
        part="value"
        .style=${`--length: ${text.length + unit.length / 2 + 0.5}`}
        ${asMeter(kpi, label || (kpi.props.tag ?? ''))}
      >
        <bdi
          ><span class="number ${conditionColor(condition, 'ink', 'muted')}">${text}</span>
          <span class="unit muted">${unit}</span></bdi
        >
      </p>
      ${this.#renderTrack(target)}
      <p class="line" aria-hidden="true">${renderStatuses(condition.statuses)}</p>
      ${target ? this.#renderTarget(target) : nothing}
      ${previous ? this.#renderChange(previous) : nothing}
    </div>`;
  }

  #target(): Reference | undefined {
    const { props, settings } = this.instrument;
    if (props.targetTag) return this.#fromTag(props.targetTag);
    if (props.target !== undefined) return this.#fromData(props.target);
    const { setpoint } = settings;
    return setpoint === undefined ? undefined : { value: setpoint, isGood: true, statuses: [] };
  }

  #previous(): Reference | undefined {
    const { previous, previousTag, changeOver } = this.instrument.props;
    this.#changeTimer.stop();
    if (previousTag) return this.#fromTag(previousTag);
    if (!changeOver) return previous === undefined ? undefined : this.#fromData(previous);
    const { value, isUncertain, lastsFor } = this.instrument.recorded;
    // The samples of a fast tag are not followed one by one.
    this.#changeTimer.start(now() + Math.max(lastsFor, 250));
    return this.#fromData(value, isUncertain);
  }

  #fromData(value: number | null, isUncertain = false): Reference {
    const { settings, lang } = this.instrument;
    if (value === null) return { value, isGood: false, statuses: [] };
    const reading = readingOf(toDisplayValue(settings, value), isUncertain ? 'uncertain' : 'good');
    return referenceOf(new ShownValue(reading, { lang }));
  }

  /** A tag with no unit is taken to have that of the figure. Any other is converted, or is bad. */
  #fromTag(name: string): Reference {
    const { props, spec, settings } = this.instrument;
    const displayUnit = settings.time?.unit ?? settings.unit;
    const unit = (settings.toDisplayUnit && spec?.unit) ?? props.unit ?? spec?.unit;
    return referenceOf(this.#tags.show(name, { unit, displayUnit, decimals: 0 }));
  }

  /** The figure less a reference, as far as the shown digits differ. Null unless both are good. */
  #differenceTo({ value, isGood }: Reference): number | null {
    const kpi = this.instrument;
    const { reading } = kpi;
    if (!isGood || reading.quality !== 'good' || reading.range) return null;
    return kpi.text === kpi.format(value!) ? 0 : reading.value! - value!;
  }

  #textOf({ value }: Reference): string {
    return value === null ? DASHES : this.instrument.formatWithUnit(value);
  }

  #renderTrack(target: Reference | undefined): unknown {
    const { settings, reading, condition } = this.instrument;
    if (!Number.isFinite(settings.max - settings.min)) return nothing;
    const percent = (value: number | null) =>
      value === null ? 0 : 100 * fractionOn(settings, value);
    const mark = target?.isGood
      ? html`<div
          class="target"
          .style=${`inset-inline-start: calc(${percent(target.value)}% - 1px)`}
        ></div>`
      : nothing;
    return html`<div class="track">
      <div
        class="fill ${conditionColor(condition, 'value', 'muted')}"
        .style=${`width: ${percent(reading.value)}%`}
      ></div>
      ${mark}
    </div>`;
  }

  #renderTarget(target: Reference): TemplateResult {
    const { props, lang } = this.instrument;
    const difference = this.#differenceTo(target);
    const isMissed = !!difference && difference > 0 === (props.better === 'lower');
    const verdict = isMissed
      ? html`<span class="status warning"
          >${icon('triangle')}
          ${localize(difference > 0 ? 'Above target' : 'Below target', lang)}</span
        >`
      : html`<span class="muted">· ${localize('On target', lang)}</span>`;
    return html`<p class="line" part="target">
      <span class="muted"
        >${localize(message('Target {value}', { value: this.#textOf(target) }), lang)}</span
      >
      ${renderStatuses(target.statuses)} ${difference === null ? nothing : verdict}
    </p>`;
  }

  #renderChange(previous: Reference): TemplateResult {
    const kpi = this.instrument;
    const { changeOver } = kpi.props;
    const previousLabel = labelOf(kpi, 'previousLabel');
    const difference = this.#differenceTo(previous);
    const [arrow, sign] = !difference ? ['', '±'] : difference > 0 ? ['▲', '+'] : ['▼', '−'];
    const change = difference === null ? DASHES : sign + kpi.formatWithUnit(Math.abs(difference));
    const words = changeOver
      ? message('{change} in {age}', { change, age: durationMessage(changeOver) })
      : message('{change} against {value}', {
          change,
          value: previousLabel || this.#textOf(previous),
        });
    return html`<p class="line" part="change">
      <span class="muted"
        ><span aria-hidden="true">${arrow}</span> ${localize(words, kpi.lang)}</span
      >
      ${renderStatuses(previous.statuses)}
    </p>`;
  }
}

/** The limits of a reference's own tag say nothing about the figure, so only its quality and range are shown. */
function referenceOf({ reading, lang }: ShownValue): Reference {
  const number = asNumber(reading);
  const { statuses } = new ShownValue(number, { lang }).condition;
  return { value: number.value, isGood: !statuses.length, statuses };
}
