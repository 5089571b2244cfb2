import type { CoreObject } from '../../core/core-object.js';
import { nodeProperties, type NodeProps } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { setCases, type StateCase } from '../../data/tags/state-cases.js';
import { TagGroup } from '../../data/tags/tag-group.js';
import { Tag } from '../../data/tags/tag.js';
import { InstrumentOption } from '../instrument/instrument-option.js';
import { LOOK_NAMES } from './looks.js';

const properties = {
  /** The value, or the name of the state, that this case applies to. In a group of tags, only a name. */
  value: { type: 'string', required: true },
  /** The text for the state. By default, the name of the state. */
  label: { type: 'text', default: '', cosmetic: true },
  /** How the state is shown. By default, the look that matches the label or the name of the state. */
  look: { type: 'enum', values: LOOK_NAMES },
  /** A CSS colour. */
  color: { type: 'color', cosmetic: true },
} as const satisfies Schema;

/** Says how one state is shown: by one lamp or symbol, or by all that show a tag. */
export class Case extends InstrumentOption<NodeProps & PropsOf<typeof properties>> {
  static override readonly meta = {
    kind: 'case',
    properties: { ...nodeProperties, ...properties },
  };

  /** The tag or the group that the case was last given to. */
  #holder: CoreObject | undefined;

  /** @internal */
  override placementError(): string | undefined {
    const hasValidParent = this.#tagOrGroup ?? (this.parent && 'vocabulary' in this.parent);
    return hasValidParent
      ? undefined
      : 'a <cgi-case> belongs directly in a lamp, a process symbol, a tag or a group of tags.';
  }

  override validate(): string | undefined {
    const isCodeInGroup = this.owner instanceof TagGroup && /^-?\d+$/.test(this.props.value ?? '');
    return isCodeInGroup
      ? 'value: in a group, a case needs the name of a state, since a code differs from tag to tag. Write the name, or move the case into its tag.'
      : super.validate();
  }

  override init(): void {
    this.#publish();
  }

  override rebind(): void {
    if (this.#holder !== this.#tagOrGroup) this.#publish();
  }

  override dispose(): void {
    this.#publish();
  }

  /** @internal */
  override propertyChanged(): void {
    if (this.live) this.validateProperties();
    super.propertyChanged();
  }

  override invalidate(): void {
    super.invalidate();
    if (this.live) this.#publish();
  }

  get #tagOrGroup(): CoreObject | undefined {
    const { owner } = this;
    return owner instanceof Tag || owner instanceof TagGroup ? owner : undefined;
  }

  #publish(): void {
    const holders = new Set([this.#holder, this.#tagOrGroup]);
    this.#holder = this.#tagOrGroup;
    for (const holder of holders) {
      if (!holder?.live) continue;
      setCases(holder, casesIn(holder));
      redeclareTags(holder);
    }
  }
}

/** The cases that are nested in an object. */
export const casesIn = ({ childObjects }: CoreObject): StateCase[] =>
  childObjects
    .filter((object) => object instanceof Case)
    .map(({ props: { value, label, look, color }, fault }) => ({
      value,
      label,
      look,
      color,
      mistake: fault?.message,
    }));

function redeclareTags(object: CoreObject): void {
  if (object instanceof Tag) object.redeclare();
  else object.childObjects.forEach(redeclareTags);
}
