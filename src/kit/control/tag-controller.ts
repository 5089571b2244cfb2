import type { Cancel } from '../../core/clock.js';
import type { CoreObject } from '../../core/core-object.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';

/** The name of a tag, and the store that holds the tag. */
export interface TagAddress {
  readonly store: TagStore;
  readonly tag: string;
}

/** Pairs a tag's name with the store of a core object. An object that is not running has no store. */
export const addressOf = (object: CoreObject, tag: string | undefined): TagAddress | undefined =>
  tag && object.live ? { store: object.service(tagService), tag } : undefined;

/**
 * Subscribes to one tag at a time. The control decides when the tag changes, because a subscription outlasts a
 * move in the document, and a gesture keeps the tag that it began on.
 */
export class TagController {
  address: TagAddress | undefined;
  /** A copy of the tag's reading, since asking the store could apply pending markup changes. */
  reading: Reading = NO_DATA;
  #unsubscribe: Cancel | undefined;
  #lastDevice: string | undefined;

  constructor(readonly onReading: () => void) {}

  /** The declaration of the tag. */
  get spec(): TagSpec | undefined {
    return this.address?.store.spec(this.address.tag);
  }

  /** The device that commands to the tag reach, while the tag is declared. */
  get device(): string | undefined {
    const { spec } = this;
    return spec?.orphaned ? undefined : spec?.device;
  }

  /** True if the tag is neither declared nor set yet. */
  get isAwaited(): boolean {
    const { address } = this;
    return !address || (!this.spec && !address.store.arrivals(address.tag));
  }

  isSubscribedTo(address: TagAddress | undefined): boolean {
    return this.address?.store === address?.store && this.address?.tag === address?.tag;
  }

  subscribe(address: TagAddress | undefined): void {
    if (this.isSubscribedTo(address)) return;
    this.#unsubscribe?.();
    this.address = address;
    this.reading = address?.store.get(address.tag) ?? NO_DATA;
    this.#unsubscribe = address?.store.watch(address.tag, (reading) => {
      this.reading = reading;
      this.onReading();
    });
    this.#lastDevice = this.device;
  }

  /** Returns true once each time that the tag is pointed at another device, as a faceplate does. */
  detectNewDevice(): boolean {
    const { device } = this;
    const isNew = !!device && device !== this.#lastDevice;
    this.#lastDevice = device;
    return isNew;
  }
}
