import type { Cancel } from '../../core/clock.js';
import type { Part } from '../../core/part.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';

/** A tag, in the store that applied when it was named. */
export interface Target {
  readonly store: TagStore;
  readonly tag: string;
}

/** What a name means to a part. Off the page, it means nothing. */
export const targetFor = (part: Part, tag: string | undefined): Target | undefined =>
  tag && part.live ? { store: part.service(tagService), tag } : undefined;

/** Follows whichever tag it is pointed at. */
export class TagWatch {
  target: Target | undefined;
  /** Kept, so that looking at it never sets off other work. */
  reading: Reading = NO_DATA;
  #cancel: Cancel | undefined;

  constructor(readonly onChange: () => void) {}

  get spec(): TagSpec | undefined {
    return this.target?.store.spec(this.target.tag);
  }

  /** What its tag's commands reach, while that is declared. */
  get device(): string | undefined {
    const { spec } = this;
    return spec?.orphaned ? undefined : spec?.device;
  }

  isAt(target: Target | undefined): boolean {
    return this.target?.store === target?.store && this.target?.tag === target?.tag;
  }

  point(target: Target | undefined): void {
    if (this.isAt(target)) return;
    this.#cancel?.();
    this.target = target;
    this.reading = target?.store.get(target.tag) ?? NO_DATA;
    this.#cancel = target?.store.watch(target.tag, (reading) => {
      this.reading = reading;
      this.onChange();
    });
  }
}
