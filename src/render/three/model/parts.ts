import { type Bone, Object3D } from 'three';
import { lineageOf } from '../../../core/lineage.js';
import type { SceneNode } from '../../../core/node.js';
import { type Problem, quote } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { EMPTY } from '../../../nodes/box.js';
import type { Model } from '../../../nodes/model.js';
import { NamedPart } from '../../../nodes/named-part.js';
import { suggestNames } from '../../../nodes/part-names.js';
import { opacityWithin } from '../../blinker.js';
import { isFlat, liveChildren, representationOf } from '../dimensions.js';
import type { NodeLook } from '../node-look.js';
import { isInside } from '../sight.js';
import { own } from '../solids.js';
import { place, SETTERS } from '../transform.js';
import type { Tint } from './coat.js';
import type { Copy } from './copy.js';

const FOR_DRAWINGS = ['fill', 'stroke', 'strokeWidth', 'text', 'levelPercent', 'pivot'] as const;
/** A bone draws nothing, so it is hidden by shrinking its skin away. */
const GONE = 1e-6;

const offset = new Object3D();

const within = (node: SceneNode): NamedPart[] =>
  liveChildren(node)
    .filter((child) => child.kind !== 'model' && !isFlat(child))
    .flatMap((child) => [...(child instanceof NamedPart ? [child] : []), ...within(child)]);

/** A part, and the groups between it and the part or the model around it. */
function ownLineage(part: NamedPart): SceneNode[] {
  const lineage = lineageOf(part);
  return lineage.slice(
    0,
    lineage.findIndex((node, i) => i && (node.kind === 'part' || node.kind === 'model')),
  );
}

/** Ties the parts in a model's markup to the objects of its copy. */
export class Parts {
  #bound = new Map<Object3D, NamedPart>();
  #all: NamedPart[] = [];

  constructor(
    readonly model: Model,
    readonly holder: Object3D,
  ) {}

  bind(copy: Copy | undefined): void {
    const parts = this.model.live ? within(this.model) : [];
    const objects = new Map<SceneNode, Object3D>();
    for (const object of this.#bound.keys()) release(object);
    this.#bound = new Map();
    for (const part of parts) {
      const outer = objects.get(ownLineage(part).at(-1)!.parent!);
      const found = copy && !part.validate() ? this.#find(part, copy, outer) : undefined;
      const object = found && 'isObject3D' in found ? found : undefined;
      if (object) {
        objects.set(part, object);
        this.#bound.set(object, part);
        takeOver(object, part);
      }
      (object ?? this.holder).add(representationOf(part)!.object);
      part.flag('(name)', object ? undefined : (found as Problem | undefined));
      setFound(part, !!object);
    }
    for (const part of this.#all) if (!part.live) part.shape = undefined;
    this.#all = parts;
  }

  /** Hides what is to be hidden. Gives the tint of any object: that of the nearest part around it. */
  draw(look: NodeLook): (object: Object3D) => Tint {
    const paintOf = (node: NamedPart | Model) =>
      node.props.color ? look.paint(node.props.color, node) : undefined;
    const tints = new Map<Object3D | null, Tint>([
      [this.holder, { paint: paintOf(this.model), opacity: look.opacity }],
    ]);
    for (const part of this.#all) part.flag('(model)', misuseOf(part));
    for (const [object, part] of this.#bound)
      object.visible = !ownLineage(part).some(({ props, blank }) => props.hidden || blank);
    const tintOf = (object: Object3D): Tint => {
      if (!tints.has(object)) {
        const [outer, part] = [tintOf(object.parent ?? this.holder), this.#bound.get(object)];
        const opacity = part && ownLineage(part).reduce(opacityWithin, outer.opacity);
        tints.set(
          object,
          part ? { paint: paintOf(part) ?? outer.paint, opacity: opacity! } : outer,
        );
      }
      return tints.get(object)!;
    };
    return tintOf;
  }

  #find(
    { props }: NamedPart,
    { nodes, file }: Copy,
    outer: Object3D | undefined,
  ): Object3D | Problem {
    const { name, index } = props;
    const nameOf = ([at]: [number, Object3D]) => file.nodeNames[at]?.trim();
    const here = [...nodes].filter(([, object]) => !outer || isInside(object, outer));
    const meant = (entry: [number, Object3D]) =>
      name === undefined ? entry[0] === index : nameOf(entry) === name;
    const found = here.filter(meant);
    const [[, object] = []] = found;
    const asked =
      name === undefined
        ? `index: the model has no node ${index}`
        : `name: the model has no ${quote(name)}`;
    if (found.length > 1) {
      const indices = found
        .slice(0, 10)
        .map(([at]) => at)
        .sort((a, b) => a - b)
        .join(', ');
      const message = `name: ${found.length} nodes are called ${quote(name)}. Give an index in its place (${indices}), or put this part inside the part for its group.`;
      return { code: 'duplicate', message };
    }
    if (object && this.#bound.has(object))
      return { code: 'duplicate', message: 'another part is that node already. Make them one.' };
    if (object) return object;
    const range = ` Its indices go from 0 to ${file.nodeNames.length - 1}.`;
    const hint = [...nodes].some(meant)
      ? ' It is outside the part around this one.'
      : name === undefined
        ? range
        : (suggestNames(
            name,
            here.flatMap((entry) => nameOf(entry) || []),
          ) ?? ` Its nodes have no names, so give an index.${range}`);
    return { code: 'broken-reference', message: `${asked} here.${hint}` };
  }
}

function setFound(part: NamedPart, found: boolean): void {
  if (found === !!part.shape) return;
  part.shape = found ? { box: EMPTY } : undefined;
  part.invalidate();
}

/** What would be ignored in a model, and so show a wrong state. */
function misuseOf(part: NamedPart): Problem | undefined {
  const uses = (node: SceneNode, name = '') =>
    node.drives.some((drive) => drive.name === name) ||
    node.props[name as 'x'] !== node.schema[name]?.default;
  const stray = FOR_DRAWINGS.find((name) => uses(part, name));
  const moved = ownLineage(part)
    .slice(1)
    .some((group) => [...SETTERS.keys()].some((name) => uses(group, name)));
  if (stray)
    return {
      code: 'bad-value',
      message: `${attributeName(stray)}: that is for drawings. In a model, a part has "color".`,
    };
  return moved
    ? {
        code: 'wrong-nesting',
        message: 'a group around a part cannot move it. Move the part itself.',
      }
    : undefined;
}

/** The object keeps its rest pose, or its clip's. The part moves it on from there, along its own axes. */
function takeOver(object: Object3D, part: NamedPart): void {
  own(object, part);
  object.updateMatrix = () => {
    const { position, quaternion, scale } = offset;
    place(part.props, offset);
    position.applyQuaternion(object.quaternion).add(object.position);
    quaternion.premultiply(object.quaternion);
    scale.multiply(object.scale);
    if ((object as Bone).isBone && !object.visible) scale.setScalar(GONE);
    object.matrix.compose(position, quaternion, scale);
    object.matrixWorldNeedsUpdate = true;
  };
}

function release(object: Object3D): void {
  own(object, undefined);
  object.visible = true;
  delete (object as Partial<Object3D>).updateMatrix;
}
