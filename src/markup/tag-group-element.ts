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
 * Declares what the tags inside it share: the prefix of their names and, in a source, their topic
 * and the way to tell that their device is alive. Groups can be nested.
 *
 * @tag cgi-tag-group
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class TagGroupElement extends DescribingElement {
  /** @internal */
  static readonly kind = TagGroup;
  /** @internal */
  readonly binding: TypedBinding<TagGroup> = new TagGroupBinding(this);
}
