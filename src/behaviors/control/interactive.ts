import { Behavior } from '../../core/behavior.js';
import type { SceneNode } from '../../core/node.js';
import { quote } from '../../core/problem.js';
import {
  attributeName,
  isReference,
  type PropertyMeta,
  propertyName,
} from '../../core/property.js';
import { didYouMean } from '../../core/suggest.js';
import { publicationsOf, type Published } from '../../input/interaction/published.js';
import { AXES } from '../../input/interaction/vectors.js';

export class InteractiveBehavior extends Behavior.with({
  name: 'Interactive',
  role: 'control',
  children: [],
  category: 'Control',
  description: 'Lets interactors move some properties of its node.',
  properties: {
    properties: {
      type: 'string',
      required: true,
      alias: 'property',
      description: 'The names of the properties. `position` stands for `x y z`.',
    },
    category: {
      type: 'string',
      default: 'absolute',
      description: 'How the properties are moved: absolute, relative, or a word of your own.',
    },
    level: {
      type: 'number',
      default: 0,
      description: 'The access level that is needed to move them.',
    },
  },
}) {
  #publishedOn: SceneNode | undefined;

  override validate(): string | undefined {
    // An HTML element has whatever properties are asked of it.
    for (const name of this.#names) this.node.addProperty?.(attributeName(name));
    const { schema } = this.node;
    const known = Object.keys(schema).filter((name) => !isReference(schema[name]!));
    const unknownName = this.#names.find((name) => !known.includes(name));
    const hint = unknownName && didYouMean(unknownName, known.map(attributeName));
    return unknownName && `properties: the node has no ${quote(unknownName)}.${hint}`;
  }

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const { level, category } = this.props;
    const node = this.live && !this.fault ? this.node : undefined;
    const before = this.#publishedOn;
    this.#publishedOn = node;
    if (before && before !== node) publicationsOf(before).publish(this, []);
    if (!node) return;
    const published = this.#names.map((name): Published => ({
      name,
      type: name === 'orientation' ? name : valueTypeOf(node.schema[name]!),
      category: category.toLowerCase(),
      level,
    }));
    publicationsOf(node).publish(this, published);
  }

  override dispose(): void {
    this.changed();
  }

  /** @internal */
  override faultsChanged(): void {
    super.faultsChanged();
    if (this.live) this.changed();
  }

  get #names(): string[] {
    return (this.props.properties?.match(/[^\s,]+/g) ?? []).flatMap((name) =>
      name === 'position' ? AXES : propertyName(name),
    );
  }
}

function valueTypeOf({ type }: PropertyMeta): Published['type'] {
  if (type === 'boolean') return type;
  return ['string', 'text', 'color', 'enum'].includes(type) ? 'string' : 'number';
}
