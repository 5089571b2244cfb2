import { NESTING, type Nesting } from '../binding/nesting.js';
import { TypedBinding } from '../binding/typed-binding.js';
import { DescribingElement } from '../describing-element.js';
import { TagList } from './tag-list.js';

class TagListBinding extends TypedBinding<TagList> {
  protected readonly kind = TagList;

  override get nesting(): Nesting {
    return NESTING.group;
  }
}

/**
 * Declares tags and alarms from a CSV file, with a row for each tag and a column for each attribute
 * of `<cgi-tag>` or `<cgi-alarm>`. The tags inherit from the source and the groups around the element.
 *
 * @tag cgi-tags
 * @fires {CustomEvent<Problem>} cgi-error - The list did not load, or a row has a mistake.
 * @fires {CustomEvent<CommandRecord>} cgi-command - A command that a script sent to one of the tags has ended.
 * @fires {CustomEvent<Alarm>} cgi-alarm - One of the list's alarms has a new state.
 */
export class TagListElement extends DescribingElement {
  /** @internal */
  static readonly kind = TagList;
  /** @internal */
  readonly binding: TypedBinding<TagList> = new TagListBinding(this);
}
