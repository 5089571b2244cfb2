import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Cancel } from '../../core/clock.js';
import { beforeFaultReports } from '../../core/faults.js';
import { type Problem, quote } from '../../core/problem.js';
import type { PropsOf } from '../../core/property.js';
import type { Reading } from '../../core/reading.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { type Localizable, message } from '../../i18n/message.js';
import { textDirectionOf } from '../../kit/control/keys.js';
import { indexAfterKey } from '../../kit/panel/keys.js';
import { OpenerController } from '../../kit/panel/opener-controller.js';
import type { PanelElement } from '../../kit/panel/panel-element.js';
import { prefixOfTag } from './machine-tags.js';
import {
  type faceplateProperties,
  missingPrefix,
  OPENER_WITHOUT_TAG,
  ROUTED_POPUP,
  type SetUp,
} from './set-up.js';

export type Faceplate = PanelElement & PropsOf<typeof faceplateProperties>;

interface FaceplateOptions<S extends SetUp> {
  setUp(store: TagStore, prefix: string): S | Problem;
  /** The tags that lock controls, besides the mode. A change renders at once, since a lock must not wait for a frame. */
  lockingTags?(setUp: S): (string | undefined)[];
  /** Other tags that the template reads. Controls and instruments read their own tags. */
  shownTags?(setUp: S): (string | undefined)[];
  /** Called at once for each change of those tags, and when the set-up has changed. */
  onReading?(): void;
  renderNow(): void;
}

/** The second page of a faceplate. */
export interface DetailsPage {
  readonly title: Localizable;
  readonly icon?: unknown;
  readonly content: unknown;
}

interface NumberOptions {
  readonly lock?: Localizable | undefined;
  readonly level?: number;
}

/** Binds a faceplate to one machine, and renders the frame and the controls that all faceplates share. */
export class FaceplateController<S extends SetUp> implements ReactiveController {
  /** Undefined while the faceplate has no machine, or has a mistake. */
  setUp: S | undefined;
  readonly #host: Faceplate;
  readonly #options: FaceplateOptions<S>;
  readonly #opener: OpenerController;
  #store: TagStore | undefined;
  #openerLabel = '';
  #problem: Problem | undefined;
  #subscriptions: Cancel[] = [];
  #stopWatchingDeclarations: Cancel | undefined;
  #isBindingDue = false;
  #isRenderDue = false;
  #pageIndex = 0;

  constructor(host: Faceplate, options: FaceplateOptions<S>) {
    this.#host = host;
    this.#options = options;
    this.#opener = new OpenerController(host, this.rebind);
    host.addController(this);
  }

  /** Looks the tags up again. Attributes and declarations that change together cause one look-up. */
  readonly rebind = (): void => {
    this.#isBindingDue = true;
    this.#renderSoon();
  };

  hostUpdate(): void {
    if (this.#isBindingDue) this.#bind();
  }

  read(tag: string): Reading {
    return this.#store!.get(tag);
  }

  spec(tag: string): TagSpec | undefined {
    return this.#store!.spec(tag);
  }

  /** Why the mode forbids a control that works only in some modes, if it does. */
  modeLock(allowed: readonly string[], { whenUnknown = true } = {}): Localizable | undefined {
    const tag = this.setUp?.tags.mode;
    if (!tag) return undefined;
    const { value, quality } = this.read(tag);
    if (quality !== 'good') return whenUnknown ? 'Locked: the mode is unknown' : undefined;
    const mode = this.#host.translateLabel(`${value}`);
    return allowed.includes(`${value}`) ? undefined : message('Locked in mode {mode}', { mode });
  }

  /** The text for a control's `disabled-reason`, or an empty string if the control may command its tag. */
  reasonFor(tag: string, lock?: Localizable): string {
    const readOnly = message('The tag {tag} is read-only.', { tag: quote(tag) });
    const reason = this.#store!.isReadOnly(tag) ? readOnly : lock;
    return reason ? this.#host.localize(reason) : '';
  }

  /** Wraps the pages in a heading and tabs. Another machine gets new controls, so no edit or command carries over. */
  render(
    pages: (setUp: S) => readonly [operate: unknown, details: DetailsPage | undefined],
  ): unknown {
    const { setUp } = this;
    const host = this.#host;
    if (!setUp)
      return this.#problem
        ? html`<p class="notice muted">${host.localize('Loading')}</p>`
        : nothing;
    const [operate, details] = pages(setUp);
    const label = host.label ? host.labelOf() : host.translateLabel(this.#openerLabel);
    const name = setUp.prefix.replace(/[/._:-]$/, '');
    return keyed(
      setUp.prefix,
      html`<div role="group" aria-labelledby="heading">
        <p id="heading" part="heading">
          <b>${label || name}</b> <bdi class="muted">${label && label !== name ? name : ''}</bdi>
        </p>
        ${details ? this.#renderTabs(details) : nothing}
        <div class="pages">
          ${this.#renderPage(0, operate, !!details)}
          ${details ? this.#renderPage(1, details.content, true) : nothing}
        </div>
      </div>`,
    );
  }

  renderMode(): unknown {
    const tag = this.setUp?.tags.mode;
    if (!tag) return nothing;
    const reason = this.reasonFor(tag);
    return html`<cgi-select
      part="mode"
      aria-label=${this.#host.localize('Mode')}
      tag=${tag}
      level=${this.#host.level || nothing}
      ?disabled=${!!reason}
      disabled-reason=${reason}
    ></cgi-select>`;
  }

  renderNumber(tag: string | undefined, label: Localizable, options: NumberOptions): unknown {
    if (!tag) return nothing;
    const host = this.#host;
    const reason = this.reasonFor(tag, options.lock);
    return html`<cgi-number
      part="number"
      label=${host.localize(label)}
      tag=${tag}
      level=${Math.max(host.level, options.level ?? host.level) || nothing}
      ?keypad=${host.keypad}
      ?disabled=${!!reason}
      disabled-reason=${reason}
    ></cgi-number>`;
  }

  #renderTabs(details: DetailsPage): TemplateResult {
    const tabs = [{ title: 'Operate', icon: nothing }, details];
    return html`<div role="tablist" @keydown=${(event: KeyboardEvent) => this.#onTabKey(event)}>
      ${tabs.map(
        ({ title, icon }, index) =>
          html`<button
            type="button"
            role="tab"
            part="tab"
            id="tab-${index}"
            aria-controls="page-${index}"
            aria-selected=${index === this.#pageIndex}
            tabindex=${index === this.#pageIndex ? 0 : -1}
            @click=${() => this.#showPage(index)}
          >
            ${icon} ${this.#host.localize(title)}
          </button>`,
      )}
    </div>`;
  }

  #renderPage(index: number, content: unknown, hasTabs: boolean): TemplateResult {
    return html`<div
      id="page-${index}"
      class="page ${hasTabs && index !== this.#pageIndex ? 'behind' : ''}"
      role=${hasTabs ? 'tabpanel' : nothing}
      aria-labelledby=${hasTabs ? `tab-${index}` : nothing}
      tabindex=${index ? 0 : nothing}
    >
      ${content}
    </div>`;
  }

  #onTabKey(event: KeyboardEvent): void {
    const moves = { wraps: true, sideways: textDirectionOf(this.#host) };
    const index = indexAfterKey(event.key, this.#pageIndex, 2, moves);
    if (index === undefined) return;
    event.preventDefault();
    this.#showPage(index);
  }

  /** Moving the focus ends an edit on the other page, also in a browser that gives a tapped button no focus. */
  #showPage(index: number): void {
    this.#pageIndex = index;
    this.#host.renderRoot.querySelector<HTMLElement>(`#tab-${index}`)!.focus();
    this.#options.renderNow();
  }

  #bind(): void {
    const host = this.#host;
    const store = host.live ? host.service(tagService) : undefined;
    const result = store && this.#lookUp(store);
    this.#isBindingDue = false;
    if (store !== this.#store) {
      this.#stopWatchingDeclarations?.();
      this.#stopWatchingDeclarations = store?.watchNames(this.rebind);
    }
    const setUp = result && 'prefix' in result ? result : undefined;
    const isSame = store === this.#store && JSON.stringify(setUp) === JSON.stringify(this.setUp);
    this.#store = store;
    if (!isSame) this.#adopt(setUp);
    this.#problem = result && 'code' in result ? result : undefined;
    // A tag list that is still loading may declare the missing tag.
    if (this.#problem) beforeFaultReports(() => host.setMistake(this.#problem));
    else host.setMistake(undefined);
  }

  #lookUp(store: TagStore): S | Problem | undefined {
    const { tagPrefix } = this.#host;
    this.#openerLabel = '';
    if (tagPrefix) return this.#options.setUp(store, tagPrefix);
    const { popup } = this.#opener;
    if (!popup) return missingPrefix();
    if (popup.props.route) return missingPrefix(ROUTED_POPUP);
    const opener = this.#opener.follow();
    if (!opener) return undefined;
    const prefix = prefixOfTag(opener.tag ?? '');
    this.#openerLabel = opener.label;
    return prefix ? this.#options.setUp(store, prefix) : missingPrefix(OPENER_WITHOUT_TAG);
  }

  #adopt(setUp: S | undefined): void {
    if (setUp?.prefix !== this.setUp?.prefix) this.#pageIndex = 0;
    this.setUp = setUp;
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#options.onReading?.();
    const locking = setUp ? [setUp.tags.mode, ...(this.#options.lockingTags?.(setUp) ?? [])] : [];
    const shown = (setUp && this.#options.shownTags?.(setUp)) ?? [];
    this.#subscriptions = [
      ...this.#subscribe(locking, () => this.#renderSoon()),
      ...this.#subscribe(shown, () => this.#host.requestUpdate()),
    ];
  }

  #subscribe(tags: readonly (string | undefined)[], update: () => void): Cancel[] {
    return tags
      .filter((tag) => tag !== undefined)
      .map((tag) => {
        let last = this.read(tag);
        return this.#store!.subscribe(tag, (reading) => {
          if (reading.value === last.value && reading.quality === last.quality) return;
          last = reading;
          this.#options.onReading?.();
          update();
        });
      });
  }

  /** Renders before any further input, and once for all the tags of one message. */
  #renderSoon(): void {
    if (this.#isRenderDue) return;
    this.#isRenderDue = true;
    queueMicrotask(() => {
      this.#isRenderDue = false;
      if (this.#isBindingDue) this.#bind();
      this.#options.renderNow();
    });
  }
}
