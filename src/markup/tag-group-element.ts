import { TagGroup } from '../data/tags/tag-group.js';
import { DescribingElement } from './describing-element.js';
import { TypedBinding } from './binding/typed-binding.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { sourceTypeAround } from './tag-element.js';

class TagGroupBinding extends TypedBinding<TagGroup> {
  override get nesting(): Nesting {
    return NESTING.group;
  }

  protected get kind(): new () => TagGroup {
    return sourceTypeAround(this)?.Group ?? TagGroup;
  }
}

/**
 * Says once what the tags in it share: the start of their names and, in a source, their topic and
 * their device's proof of life. Groups nest.
 *
 * @tag cgi-tag-group
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class TagGroupElement extends DescribingElement {
  /** @internal */
  static readonly kind = TagGroup;
  /** @internal */
  readonly binding: TypedBinding<TagGroup> = new TagGroupBinding(this);
}
