import { tellPage } from '../../core/news.js';
import { Part } from '../../core/part.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { Registry } from '../../core/registry.js';
import { inEnglish, type Localizable } from '../../i18n/message.js';
import { TagGroup } from './tag-group.js';
import { Tag } from './tag.js';

type Kind<T> = (new () => T) & { readonly meta: { readonly properties: Schema } };

export interface SourceType extends Kind<Source> {
  /** The kind of tag that says where in this source a value lives. */
  readonly Tag: Kind<Tag>;
  readonly Group: Kind<TagGroup>;
}

/** How a source's link is doing. */
export interface LinkStatus {
  /** `degraded` is online, but with a device that is not, or with something refused. */
  readonly state: 'connecting' | 'online' | 'degraded' | 'offline';
  /** When that state began, in milliseconds since 1970. */
  readonly since: number;
  /** What is wrong. */
  readonly reason?: string;
}

/** A link's status, with a reason that can still be put into any language. */
export interface LinkCondition {
  readonly state: LinkStatus['state'];
  readonly reason?: Localizable;
}

const properties = {
  /** What the operator calls it. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Refuses all writes. */
  readonly: { type: 'boolean' },
} as const satisfies Schema;

export type SourceProps = PropsOf<typeof properties>;

/** The sources that are running, and those who show them. */
export const running = { sources: new Set<Source>(), watchers: new Set<() => void>() };

const tellWatchers = (): void => running.watchers.forEach((watcher) => watcher());

/** Gives the tags that are nested in it their values. By itself, it stands in for a type to come. */
export class Source<P extends SourceProps = SourceProps> extends Part<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };
  static readonly Tag: SourceType['Tag'] = Tag;
  static readonly Group: SourceType['Group'] = TagGroup;

  #status: LinkStatus = { state: 'connecting', since: Date.now() };
  #told = this.#status;
  #due = false;

  get status(): LinkStatus {
    const before = this.#status;
    const { state, reason: words } = this.#conditionOrFault;
    const reason = words && inEnglish(words);
    if (state === before.state && reason === before.reason) return before;
    const since = state === before.state ? before.since : Date.now();
    this.#status = { state, ...(reason !== undefined && { reason }), since };
    return this.#status;
  }

  /** The reason in `status`, to pass to `localize`. */
  get reasonMessage(): Localizable | undefined {
    return this.#conditionOrFault.reason;
  }

  get #conditionOrFault(): LinkCondition {
    const { fault } = this;
    return fault ? { state: 'offline', reason: fault.message } : this.condition;
  }

  /** How it is doing, mistakes apart. */
  protected get condition(): LinkCondition {
    return { state: 'connecting' };
  }

  /** @internal Why its tags take no writes, if not just that they are read-only. */
  get refusal(): string | undefined {
    return this.condition.state === 'online' ? undefined : 'The source is not connected yet.';
  }

  /** @internal The page is about to be unloaded. Returns whether a command was still waiting to leave. */
  pageLeaving(): boolean {
    return false;
  }

  /** @internal Its element has been given a way to log in. */
  credentialsChanged(): void {}

  /** @internal */
  override start(): void {
    running.sources.add(this);
    super.start();
    this.updateStatus();
    tellWatchers();
  }

  /** @internal */
  override stop(): void {
    running.sources.delete(this);
    super.stop();
    tellWatchers();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (name === 'label') tellWatchers();
  }

  /** @internal A mistake here makes the tags bad, so they must hear of it. */
  override faultsChanged(): void {
    for (const part of this.parts) part.faultsChanged();
    this.updateStatus();
  }

  /** @internal Tells of it once for a thousand changes, and not in the middle of the work. */
  updateStatus(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (!this.live || this.#told === this.status) return;
      tellWatchers();
      tellPage('link', (this.#told = this.status), this.host);
    });
  }
}

export const sources = new Registry<SourceType>();
