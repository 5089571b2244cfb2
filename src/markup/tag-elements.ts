import type { Problem } from '../core/problem.js';
import type { SourceType } from '../data/tags/source.js';
import { TagGroup } from '../data/tags/tag-group.js';
import { Tag } from '../data/tags/tag.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { TypedBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';

interface Nested {
  readonly parent: Nested | undefined;
  readonly nesting: Nesting;
  readonly object: object | undefined;
}

/** The class of the source that a tag or a group is in. */
export function sourceTypeAround({ parent }: Nested): SourceType | undefined {
  if (!parent) return undefined;
  return parent.nesting.joins
    ? sourceTypeAround(parent)
    : (parent.object?.constructor as SourceType);
}

/**
 * The problem of a tag that has a source's attributes but is outside any source. As a local tag, it
 * would confirm commands that are never sent.
 */
export function missingSourceProblem(element: Pick<Element, 'hasAttribute'>): Problem | undefined {
  const attribute = ['topic', 'path', 'write-topic', 'write-metric'].find((name) =>
    element.hasAttribute(name),
  );
  const message = `the tag has a ${attribute}, but is not inside a <cgi-source>. Move the tag into a source.`;
  return attribute ? { code: 'wrong-nesting', message } : undefined;
}

class TagBinding extends TypedBinding<Tag> {
  override get nesting(): Nesting {
    return NESTING.tag;
  }

  protected get kind(): new () => Tag {
    return sourceTypeAround(this)?.Tag ?? Tag;
  }

  protected override syncObject(): void {
    super.syncObject();
    this.object?.setFault(
      '(source)',
      sourceTypeAround(this) ? undefined : missingSourceProblem(this.element),
    );
  }
}

/**
 * Declares a tag's type, range, unit and limits once, for all widgets that show the tag. Inside a
 * `<cgi-source>`, it also gives the address of the value. Outside a source, the tag is local.
 *
 * @tag cgi-tag
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 * @fires {CustomEvent<CommandRecord>} cgi-command - A command that a script sent to the tag has ended.
 * @fires {CustomEvent<Alarm>} cgi-alarm - An alarm on one of its limits has a new state.
 */
export class TagElement extends DescribingElement {
  /** @internal */
  static readonly kind = Tag;
  /** @internal */
  readonly binding: TypedBinding<Tag> = new TagBinding(this);

  /** Like the `value` attribute, but keeps a number or a boolean as it is. */
  get value(): unknown {
    return this.binding.authoredValue('value');
  }

  set value(value: unknown) {
    this.binding.propertyAssigned('value', value);
  }
}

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
