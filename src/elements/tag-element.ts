import type { SourceType } from '../data/source.js';
import { Tag } from '../data/tag.js';
import { DescribingElement } from './describing-element.js';
import { TypedBinding } from './markup/typed-binding.js';

class TagBinding extends TypedBinding<Tag> {
  readonly joins = 'source';
  readonly holds = undefined;

  protected get kind(): new () => Tag {
    return (this.parent?.part?.constructor as SourceType | undefined)?.Tag ?? Tag;
  }
}

/**
 * Declares a tag's type, range, unit and limits once, for all that show it. Inside a
 * `<cgi-source>` it also says where the value lives. Outside one, the tag is local.
 *
 * @tag cgi-tag
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 */
export class TagElement extends DescribingElement {
  /** @internal */
  static readonly kind = Tag;
  /** @internal */
  readonly binding: TypedBinding<Tag> = new TagBinding(this);

  /** Like the `value` attribute, but keeps a number or a boolean as it is. */
  get value(): unknown {
    return this.binding.given('value');
  }

  set value(value: unknown) {
    this.binding.setProperty('value', value);
  }
}
