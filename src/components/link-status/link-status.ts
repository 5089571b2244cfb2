import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { running, type Source } from '../../data/tags/source.js';
import type { Tag } from '../../data/tags/tag.js';
import type { Binding } from '../../markup/binding/binding.js';
import { precedes } from '../../markup/binding/composed-tree.js';
import {
  addDisplay,
  type FailureDisplay,
  removeDisplay,
} from '../../kit/commands/unseen-failures.js';
import { FAILURE_STYLES, failureLine } from '../../kit/commands/wording.js';
import { keyedList } from '../../kit/panel/keyed-list.js';
import { icon } from '../../kit/panel/icon.js';
import { Panel } from '../../kit/panel/panel.js';
import { timeText } from '../../kit/panel/time-text.js';

const properties = {
  /** The `#id` of the one source to show. By default, all. */
  source: { type: 'string' },
  /** Adds a ticking clock, by which a frozen page can be told from a steady plant. */
  clock: { type: 'boolean', cosmetic: true },
} as const satisfies Schema;

const LOOKS = {
  connecting: ['Connecting', 'ring', 'muted'],
  online: ['Online', 'dot', 'value'],
  degraded: ['Degraded', 'triangle', 'warning'],
  offline: ['Offline', 'question', 'quality'],
} as const;

const elementOf = ({ host }: Source) => (host as Binding).element;

function sourceOf({ request: { store, tag } }: TrackedCommand): Source | undefined {
  const declaration = store.spec(tag)?.host as Binding<Tag> | undefined;
  return declaration?.part?.source;
}

export class LinkStatusPanel extends Panel<PropsOf<typeof properties>> implements FailureDisplay {
  static override readonly meta = { properties };

  protected readonly styles = `${FAILURE_STYLES}
    .all, .sources { display: flex; flex-wrap: wrap; gap: 4px 20px; align-items: baseline }
    .sources { flex: 1 1 12em; overflow-wrap: anywhere }
    .failure { flex-basis: 100% }
    b, time { font-weight: 600 }`;

  readonly #tick = new Timer(this.invalidate);
  #failures: readonly TrackedCommand[] = [];

  override init(): void {
    running.watchers.add(this.invalidate);
    addDisplay(this);
  }

  override dispose(): void {
    running.watchers.delete(this.invalidate);
    removeDisplay(this);
    this.#failures = [];
    this.#tick.stop();
  }

  list(commands: readonly TrackedCommand[]): void {
    const sources = this.#sources;
    const listed = commands.filter((command) => sources.includes(sourceOf(command)!));
    if (listed.length || this.#failures.length) this.invalidate();
    this.#failures = listed;
  }

  elementShowing(command: TrackedCommand): Element | null {
    return this.#failures.includes(command) ? this.root.querySelector('.sources') : null;
  }

  protected template(): TemplateResult {
    const { source, clock } = this.props;
    const shown = this.#sources;
    const none = source ? `There is no source ${quote(source)}` : 'There is no source';
    this.#tick.start(clock ? now() + 1000 - (Date.now() % 1000) : Infinity);
    return html`<div class="all">
      <div class="sources" role="status" aria-atomic="false">
        ${shown.length ? shown.map((each) => this.#line(each)) : html`<p class="quality">${icon('question')} ${this.say(none)}</p>`}
        ${keyedList(
          this.#failures,
          (command) => command,
          (command) => failureLine(command, this.lang),
        )}
      </div>
      ${clock ? html`<time part="clock">${timeText(Date.now(), this.lang, false)}</time>` : nothing}
    </div>`;
  }

  get #sources(): Source[] {
    const id = this.props.source?.replace(/^#/, '');
    return [...running.sources]
      .filter((candidate) => candidate.host && (!id || elementOf(candidate).id === id))
      .sort((a, b) => (precedes(elementOf(a), elementOf(b)) ? -1 : 1));
  }

  #line(source: Source): TemplateResult {
    const { state, since, reason } = source.status;
    const [word, shape, color] = LOOKS[state];
    const element = elementOf(source);
    const name = source.props.label || element.id || element.getAttribute('type');
    return html`<p part="source" aria-atomic="true">
      <span class=${color}>${icon(shape)}</span> ${name}:
      <b class=${state === 'online' ? '' : color}>${this.say(word)}</b>
      <span class="muted">${this.say(`since ${timeText(since, this.lang)}`)}</span>
      ${reason ? html`<span>· ${this.say(reason)}</span>` : nothing}
    </p>`;
  }
}
