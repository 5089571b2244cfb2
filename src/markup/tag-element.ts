import type { Problem } from '../core/problem.js';
import type { SourceType } from '../data/tags/source.js';
import { Tag } from '../data/tags/tag.js';
import { DescribingElement } from './describing-element.js';
import { TypedBinding } from './binding/typed-binding.js';
import { NESTING, type Nesting } from './binding/nesting.js';

interface Nested {
  readonly parent: Nested | undefined;
  readonly nesting: Nesting;
  readonly part: object | undefined;
}

/** The class of the source that a tag or a group is in. */
export function sourceTypeAround({ parent }: Nested): SourceType | undefined {
  if (!parent) return undefined;
  return parent.nesting.joins ? sourceTypeAround(parent) : (parent.part?.constructor as SourceType);
}

/**
 * The problem of a tag that has a source's attributes but is outside any source. As a local tag, it
 * would confirm commands that are never sent.
 */
export function lostTag(element: Pick<Element, 'hasAttribute'>): Problem | undefined {
  const lost = ['topic', 'path', 'write-topic', 'write-metric'].find((name) =>
    element.hasAttribute(name),
  );
  const message = `the tag has a ${lost}, but is not inside a <cgi-source>. Move it into one.`;
  return lost ? { code: 'wrong-nesting', message } : undefined;
}

class TagBinding extends TypedBinding<Tag> {
  override get nesting(): Nesting {
    return NESTING.tag;
  }

  protected get kind(): new () => Tag {
    return sourceTypeAround(this)?.Tag ?? Tag;
  }

  protected override fit(): void {
    super.fit();
    this.part?.flag('(source)', sourceTypeAround(this) ? undefined : lostTag(this.element));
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
    return this.binding.given('value');
  }

  set value(value: unknown) {
    this.binding.propertyAssigned('value', value);
  }
}
