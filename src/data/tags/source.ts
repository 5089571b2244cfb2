import { dispatchPageEvent } from '../../core/host.js';
import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { Registry } from '../../core/registry.js';
import { inEnglish, type Localizable } from '../../i18n/message.js';
import { TagGroup } from './tag-group.js';
import { Tag } from './tag.js';

type ClassWithMeta<T> = (new () => T) & { readonly meta: { readonly properties: Schema } };

export interface SourceType extends ClassWithMeta<Source> {
  /** The class of the tags in this type of source. */
  readonly Tag: ClassWithMeta<Tag>;
  readonly Group: ClassWithMeta<TagGroup>;
}

/** The status of a source's link. */
export interface LinkStatus {
  /** `degraded` means connected, but the server is slow, a device is offline, or something was refused. */
  readonly state: 'connecting' | 'online' | 'degraded' | 'offline';
  /** When that state began, in milliseconds since 1970. */
  readonly since: number;
  /** What is wrong, in English. */
  readonly reason?: string;
}

/** A link's status, with a reason that has not been translated yet. */
export interface LinkCondition {
  readonly state: LinkStatus['state'];
  readonly reason?: Localizable;
}

const properties = {
  /** The name that the operator sees. */
  label: { type: 'text', default: '', cosmetic: true },
  /** Refuses all writes. */
  readonly: { type: 'boolean' },
} as const satisfies Schema;

export type SourceProps = PropsOf<typeof properties>;

/** The sources that are running, and the callbacks that show them. */
export const running = { sources: new Set<Source>(), watchers: new Set<() => void>() };

const notifyWatchers = (): void => running.watchers.forEach((watcher) => watcher());

/** Provides the values of the tags that it contains. This base class also stands for a type that is not defined yet. */
export class Source<P extends SourceProps = SourceProps> extends CoreObject<P> {
  static override readonly meta: { readonly properties: Schema } = { properties };
  static readonly Tag: SourceType['Tag'] = Tag;
  static readonly Group: SourceType['Group'] = TagGroup;

  #status: LinkStatus = { state: 'connecting', since: Date.now() };
  #dispatchedStatus = this.#status;
  #isUpdateQueued = false;
  /** The tag lists in this source that have not loaded. */
  readonly #missingLists = new Set<CoreObject>();

  get status(): LinkStatus {
    const before = this.#status;
    const { state, reason: reasonMessage } = this.#conditionOrFault;
    const reason = reasonMessage && inEnglish(reasonMessage);
    if (state === before.state && reason === before.reason) return before;
    const since = state === before.state ? before.since : Date.now();
    this.#status = { state, ...(reason !== undefined && { reason }), since };
    return this.#status;
  }

  /** Whether some of the source's tags are unknown, because a tag list has not loaded. */
  get hasMissingTags(): boolean {
    return this.#missingLists.size > 0;
  }

  /** The reason in `status`, to pass to `localize`. */
  get reasonMessage(): Localizable | undefined {
    return this.#conditionOrFault.reason;
  }

  get #conditionOrFault(): LinkCondition {
    const { fault } = this;
    if (fault) return { state: 'offline', reason: fault.message };
    const { condition } = this;
    if (condition.state !== 'online' || !this.#missingLists.size) return condition;
    const hasFailed = [...this.#missingLists].some((list) => list.fault);
    return { state: hasFailed ? 'degraded' : 'connecting', reason: 'A tag list has not loaded.' };
  }

  /** The state of the link, ignoring mistakes in the markup. */
  protected get condition(): LinkCondition {
    return { state: 'connecting' };
  }

  /** @internal Why writes to its tags are refused, for any reason other than being read-only. */
  get refusal(): string | undefined {
    return this.condition.state === 'online' ? undefined : 'The source is not connected yet.';
  }

  /** @internal The page is about to be unloaded. Returns whether a command was still waiting to be sent. */
  pageLeaving(): boolean {
    return false;
  }

  /** @internal */
  setListMissing(list: CoreObject, isMissing: boolean): void {
    if (isMissing) this.#missingLists.add(list);
    else this.#missingLists.delete(list);
    this.updateStatus();
  }

  /** @internal Called when the element's `credentials` callback has been set. */
  credentialsChanged(): void {}

  /** @internal */
  override start(): void {
    running.sources.add(this);
    super.start();
    this.updateStatus();
    notifyWatchers();
  }

  /** @internal */
  override stop(): void {
    running.sources.delete(this);
    super.stop();
    notifyWatchers();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    if (name === 'label') notifyWatchers();
  }

  /** @internal A mistake in the source makes its tags bad, so they are notified. */
  override faultsChanged(): void {
    for (const object of this.childObjects) object.faultsChanged();
    this.updateStatus();
  }

  /** @internal Dispatches the status in a microtask, so that a thousand changes cause one event. */
  updateStatus(): void {
    if (this.#isUpdateQueued) return;
    this.#isUpdateQueued = true;
    queueMicrotask(() => {
      this.#isUpdateQueued = false;
      if (!this.live || this.#dispatchedStatus === this.status) return;
      notifyWatchers();
      this.#dispatchedStatus = this.status;
      dispatchPageEvent('link', this.#dispatchedStatus, this.host);
    });
  }
}

export const sources = new Registry<SourceType>();
