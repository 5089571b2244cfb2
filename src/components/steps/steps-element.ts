import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { DASHES } from '../../core/property-writer.js';
import { tagService } from '../../data/tags/tag-store.js';
import { labelOf, translateLabel } from '../../i18n/labels.js';
import { localize, message } from '../../i18n/message.js';
import { TimeFormat } from '../../i18n/time-format.js';
import type { Condition } from '../../kit/instrument/condition.js';
import { HtmlInstrumentElement } from '../../kit/panel/html-instrument-element.js';
import { icon } from '../../kit/panel/icon.js';
import { ShownValue } from '../../kit/panel/shown-value.js';
import { renderStatuses } from '../../kit/panel/statuses.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { TagReader } from '../../kit/panel/tag-reader.js';
import { Sequence } from './sequence.js';
import type { Elapsed } from './step-timer.js';
import { styles } from './styles.js';

const SECOND = 1000;
const IN_SECONDS = { unit: 's', displayUnit: 's' };

/** The time of the present step. There is none if its source has no value. */
interface StepTime extends Partial<Elapsed> {
  readonly statuses: Condition['statuses'];
}

/**
 * The steps of a sequence, with the one that is running and its elapsed time. If the page did not see the step
 * begin, and no tag gives the time, the time reads "At least".
 *
 * @tag cgi-steps
 * @csspart label - The label.
 * @csspart step - One step.
 */
export class StepsElement extends HtmlInstrumentElement.of(Sequence) {
  static override styles = [baseStyles, styles];

  readonly #tags = new TagReader(this, {
    store: () => this.instrument.service(tagService),
    language: () => this.instrument.lang,
  });
  /** Renders with no animation frame, once for each second that is shown. */
  readonly #clock = new Timer(() => this.updateNow());

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#clock.stop();
  }

  protected override render(): TemplateResult {
    const { props, steps, condition } = this.instrument;
    const label = labelOf(this.instrument);
    const stepTime = this.#tags.track(() => this.#stepTime());
    return html`<div role="group" aria-label=${label || nothing} ?inert=${!this.isReachable}>
      <p class="heading">
        ${label ? html`<span class="muted" part="label" aria-hidden="true">${label}</span>` : nothing}
        ${this.#renderOtherState()} ${renderStatuses(condition.statuses)}
      </p>
      <ol class=${props.vertical ? 'vertical' : ''}>
        ${steps.map(({ name }, index) => this.#renderStep(name, index, stepTime))}
      </ol>
    </div>`;
  }

  #stepTime(): StepTime | undefined {
    const { props, index, timer } = this.instrument;
    const { elapsed } = timer;
    this.#clock.stop();
    if (index < 0 || !elapsed) return undefined;
    if (!props.elapsedTag) {
      // Timers may fire slightly early.
      const time = elapsed.time + 0.5;
      this.#clock.start(now() + SECOND + 0.5 - (time % SECOND));
      return { ...elapsed, time, statuses: [] };
    }
    const { reading, condition } = this.#tags.show(props.elapsedTag, IN_SECONDS);
    const time = typeof reading.value === 'number' ? reading.value * SECOND : undefined;
    return { time, isExact: true, statuses: condition.statuses };
  }

  /** Names a value that is none of the steps, such as Idle or Fault. */
  #renderOtherState(): unknown {
    const sequence = this.instrument;
    const { reading, index, spec, lang } = sequence;
    if (index >= 0 || reading.value === null) return nothing;
    const { level } = new ShownValue(reading, { spec, lang }).condition;
    const text = sequence.format(reading.value);
    const words =
      typeof reading.value === 'number'
        ? localize(message('Is {value}', { value: text }), lang)
        : text;
    return html`<span class=${level ?? ''}
      >${level ? icon(level === 'alarm' ? 'diamond' : 'triangle') : nothing} ${words}</span
    >`;
  }

  #renderStep(name: string, index: number, stepTime: StepTime | undefined): TemplateResult {
    const { index: currentIndex, reading, durations, timer, lang } = this.instrument;
    const duration = durations[index];
    const isGood = reading.quality === 'good';
    const isCurrent = index === currentIndex && isGood;
    const {
      time,
      isExact = true,
      statuses = [],
    } = isCurrent ? (stepTime ?? {}) : { time: timer.finished.get(index) };
    const isTrusted = isCurrent && time !== undefined && !statuses.length;
    const isOverdue = isTrusted && !!duration && time >= duration + SECOND;
    // A time that is only a lower bound would show too little progress.
    const progress =
      isTrusted && duration && (isExact || isOverdue) ? Math.min(1, time / duration) : 0;
    const place = index === currentIndex ? (isGood ? 'current' : 'last-known') : '';
    const text = time === undefined ? (isCurrent ? DASHES : '') : this.#timeText(time);
    const elapsed = isExact ? text : localize(message('At least {low}', { low: text }), lang);
    const overdue = html`<span class="status warning"
      >${icon('triangle')} ${localize('Overdue', lang)}</span
    >`;
    return html`<li
      part="step"
      class="${isGood && index < currentIndex ? 'earlier' : place} ${isOverdue ? 'overdue' : ''}"
      aria-current=${isCurrent ? 'step' : nothing}
      .style=${`--_progress: ${100 * progress}%`}
    >
      <span class="marker" aria-hidden="true">${index + 1}</span>
      <div class="track"><div class="fill"></div></div>
      <span class="name">${translateLabel(name, this.instrument)}</span>
      <span class="time">
        <span class=${statuses.length ? 'muted' : 'elapsed'}>${elapsed}</span>
        ${duration ? html`<span class="muted">(${this.#timeText(duration)})</span>` : nothing}
        ${isOverdue ? overdue : nothing} ${renderStatuses(statuses)}
      </span>
    </li>`;
  }

  #timeText(milliseconds: number): string {
    const seconds = Math.floor(milliseconds / SECOND);
    return TimeFormat.of(seconds < 3600 ? 'm:ss' : 'h:mm:ss', 's')!.format(
      seconds,
      this.instrument.lang,
    );
  }
}
