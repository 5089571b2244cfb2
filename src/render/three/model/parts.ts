import { type Bone, Object3D } from 'three';
import { lineageOf } from '../../../core/ancestors.js';
import type { SceneNode } from '../../../core/node.js';
import type { Problem } from '../../../core/problem.js';
import { attributeName } from '../../../core/property.js';
import { EMPTY } from '../../../nodes/box.js';
import type { Model } from '../../../nodes/spatial.js';
import { NamedPart } from '../../../nodes/named-part.js';
import { opacityWithin } from '../../blinker.js';
import { is2D, liveChildren, representationOf } from '../dimensions.js';
import type { NodeLook } from '../node-look.js';
import { nodesByObject } from '../render-node.js';
import { hasOwnPlace, isGiven, place } from '../transform.js';
import type { Tint } from './material-override.js';
import type { ModelInstance } from './model-instance.js';
import { findObject } from './find-object.js';
import { isVisibleInFile } from './node-visibility.js';

const FOR_DRAWINGS = ['fill', 'stroke', 'strokeWidth', 'text', 'levelPercent', 'pivot'] as const;
/**
 * The scale of a hidden bone. A bone is not drawn itself, so it is hidden by shrinking its
 * vertices.
 */
const HIDDEN_SCALE = 1e-6;

const TAKEN = {
  code: 'duplicate',
  message: 'another part already refers to that node. Merge the two parts.',
} as const;

const MOVED_BY_GROUP = {
  code: 'wrong-nesting',
  message: 'a group around a part cannot move it. Move the part itself.',
} as const;

const offset = new Object3D();

const partsIn = (node: SceneNode): NamedPart[] =>
  liveChildren(node)
    .filter((child) => child.kind !== 'model' && !is2D(child))
    .flatMap((child) => [...(child instanceof NamedPart ? [child] : []), ...partsIn(child)]);

/** A part, followed by the groups between it and the enclosing part or model. */
function ownLineage(part: NamedPart): SceneNode[] {
  const lineage = lineageOf(part);
  return lineage.slice(
    0,
    lineage.findIndex((node, i) => i && (node.kind === 'part' || node.kind === 'model')),
  );
}

/** Binds the parts in a model's markup to the objects of its instance. */
export class Parts {
  #bound = new Map<Object3D, NamedPart>();
  #all: NamedPart[] = [];

  constructor(
    readonly model: Model,
    readonly holder: Object3D,
  ) {}

  bind(instance: ModelInstance | undefined): void {
    const parts = this.model.live ? partsIn(this.model) : [];
    const objects = new Map<SceneNode, Object3D>();
    for (const object of this.#bound.keys()) release(object);
    this.#bound = new Map();
    for (const part of parts) {
      const outer = objects.get(ownLineage(part).at(-1)!.parent!);
      let found = instance && !part.validate() ? findObject(part, instance, outer) : undefined;
      if (found instanceof Object3D && this.#bound.has(found)) found = TAKEN;
      const object = found instanceof Object3D ? found : undefined;
      if (object) {
        objects.set(part, object);
        this.#bound.set(object, part);
        takeOver(object, part);
      }
      (object ?? this.holder).add(representationOf(part)!.object);
      part.setFault('(name)', found instanceof Object3D ? undefined : found);
      setFound(part, !!object);
    }
    for (const part of this.#all) if (!part.live) part.shape = undefined;
    this.#all = parts;
  }

  /**
   * Applies the visibility of the parts. Returns a function that gives the tint of any object,
   * which is that of its nearest part.
   */
  draw(look: NodeLook): (object: Object3D) => Tint {
    const paintOf = (node: NamedPart | Model) =>
      node.props.color ? look.paint(node.props.color, node) : undefined;
    const tints = new Map<Object3D, Tint>([
      [this.holder, { paint: paintOf(this.model), opacity: look.opacity }],
    ]);
    for (const part of this.#all) part.setFault('(model)', misuseOf(part));
    for (const [object, part] of this.#bound) {
      // A node that the file hides is shown only if a behavior sets `hidden` on its part.
      const shown = isVisibleInFile(object) || part.writers.some(({ name }) => name === 'hidden');
      object.visible = shown && !ownLineage(part).some(({ props, blank }) => props.hidden || blank);
    }
    const tintOf = (object: Object3D): Tint => {
      let tint = tints.get(object);
      if (tint) return tint;
      tint = tintOf(object.parent ?? this.holder);
      const part = this.#bound.get(object);
      if (part) {
        const opacity = ownLineage(part).reduce(opacityWithin, tint.opacity);
        tint = { paint: paintOf(part) ?? tint.paint, opacity };
      }
      tints.set(object, tint);
      return tint;
    };
    return tintOf;
  }
}

function setFound(part: NamedPart, found: boolean): void {
  if (found === !!part.shape) return;
  part.shape = found ? { box: EMPTY } : undefined;
  part.invalidate();
}

/** Reports a setting that has no effect in a model. Ignoring it would show a wrong state. */
function misuseOf(part: NamedPart): Problem | undefined {
  const unsupported = FOR_DRAWINGS.find((name) => isGiven(part, name));
  if (!unsupported) return ownLineage(part).slice(1).some(hasOwnPlace) ? MOVED_BY_GROUP : undefined;
  const message = `${attributeName(unsupported)}: this attribute is only for drawings. In a model, a part has "color".`;
  return { code: 'bad-value', message };
}

/**
 * Adds the part's transform, along the object's own axes, to the pose from the file or from a clip.
 */
function takeOver(object: Object3D, part: NamedPart): void {
  nodesByObject.set(object, part);
  object.updateMatrix = () => {
    const { position, quaternion, scale } = offset;
    place(part.props, offset);
    position.applyQuaternion(object.quaternion).add(object.position);
    quaternion.premultiply(object.quaternion);
    scale.multiply(object.scale);
    if ((object as Bone).isBone && !object.visible) scale.setScalar(HIDDEN_SCALE);
    object.matrix.compose(position, quaternion, scale);
    object.matrixWorldNeedsUpdate = true;
  };
}

function release(object: Object3D): void {
  nodesByObject.delete(object);
  object.visible = isVisibleInFile(object);
  delete (object as Partial<Object3D>).updateMatrix;
}
