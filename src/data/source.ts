import { Part } from '../core/part.js';
import type { Schema } from '../core/property.js';
import { Registry } from '../core/registry.js';
import { Tag } from './tag.js';

export interface SourceType {
  new (): Source;
  readonly meta: { readonly properties: Schema };
  /** The kind of tag that says where in this source a value lives. */
  readonly Tag: (new () => Tag) & { readonly meta: { readonly properties: Schema } };
}

/** Gives the tags that are nested in it their values. By itself, it gives them none. */
export class Source<P extends object = object> extends Part<P> {
  static readonly Tag: SourceType['Tag'] = Tag;

  /** @internal A mistake here makes the tags bad, so they must hear of it. */
  override faultsChanged(): void {
    for (const tag of this.parts) tag.faultsChanged();
  }
}

export const sources = new Registry<SourceType>();
