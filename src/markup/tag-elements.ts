import type { Problem } from '../core/problem.js';
import { ComputedTag } from '../data/tags/computed-tag.js';
import { pageStorage } from '../data/tags/remembered-value.js';
import type { SourceType } from '../data/tags/source.js';
import { TagGroup } from '../data/tags/tag-group.js';
import { Tag } from '../data/tags/tag.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { TypedBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';

// The query is part of the page's identity, as in `?plant=2`. The fragment holds only the screen.
pageStorage.open = () => {
  const page = location.pathname.replace(/\/index\.html?$/, '/') + location.search;
  return { items: localStorage, page };
};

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

export const ADDRESS_ATTRIBUTES = ['topic', 'path', 'write-topic', 'write-metric'];

type Attributes = Pick<Element, 'getAttribute'>;

const isComputed = (tag: Attributes): boolean => !!tag.getAttribute('formula')?.trim();

/** The class of a tag that has these attributes, in this type of source. */
export const tagKind = (tag: Attributes, source: SourceType | undefined): SourceType['Tag'] =>
  isComputed(tag) ? ComputedTag : (source?.Tag ?? Tag);

/**
 * The problem of a tag that has a source's attributes, but takes no values from a source. As a local tag, it
 * would confirm commands that are never sent.
 */
export function addressProblem(
  tag: Attributes,
  source: SourceType | undefined,
): Problem | undefined {
  if (source && !isComputed(tag)) return undefined;
  const attribute = ADDRESS_ATTRIBUTES.find((name) => tag.getAttribute(name) !== null);
  if (!attribute) return undefined;
  if (isComputed(tag)) {
    const message = `the tag has both "formula" and "${attribute}". Declare one tag for each.`;
    return { code: 'bad-value', message };
  }
  const message = `the tag has a ${attribute}, but is not inside a <cgi-source>. Move the tag into a source.`;
  return { code: 'wrong-nesting', message };
}

class TagBinding extends TypedBinding<Tag> {
  override get nesting(): Nesting {
    return NESTING.tag;
  }

  protected get kind(): new () => Tag {
    return tagKind(this.element, sourceTypeAround(this));
  }

  override attributeChanged(name: string): void {
    super.attributeChanged(name);
    if (name === 'formula' && this.object) this.moved();
  }

  protected override syncObject(): void {
    super.syncObject();
    this.object?.setFault('(source)', addressProblem(this.element, sourceTypeAround(this)));
  }
}

/**
 * Declares a tag's type, range, unit and limits once, for all widgets that show the tag. Inside a
 * `<cgi-source>`, it also gives the address of the value. Outside a source, the tag is local. With a
 * `formula`, the tag is computed from other tags.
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
