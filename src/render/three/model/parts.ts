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
import { hasOwnTransform, isPropertySet, applyTransform } from '../transform.js';
import type { Tint } from './material-override.js';
import type { ModelInstance } from './model-instance.js';
import { findObject } from './find-object.js';
import { isVisibleInFile } from './node-visibility.js';

const DRAWING_PROPERTIES = [
  'fill',
  'stroke',
  'strokeWidth',
  'text',
  'levelPercent',
  'pivot',
] as const;
/**
 * The scale of a hidden bone. A bone is not drawn itself, so it is hidden by shrinking its
 * vertices.
 */
const HIDDEN_SCALE = 1e-6;

const DUPLICATE_PART = {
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
function partWithGroups(part: NamedPart): SceneNode[] {
  const lineage = lineageOf(part);
  return lineage.slice(
    0,
    lineage.findIndex((node, i) => i && (node.kind === 'part' || node.kind === 'model')),
  );
}

/** Binds the parts in a model's markup to the objects of its instance. */
export class Parts {
  #partsByObject = new Map<Object3D, NamedPart>();
  #parts: NamedPart[] = [];

  constructor(
    readonly model: Model,
    readonly container: Object3D,
  ) {}

  bind(instance: ModelInstance | undefined): void {
    const parts = this.model.live ? partsIn(this.model) : [];
    const objects = new Map<SceneNode, Object3D>();
    for (const object of this.#partsByObject.keys()) detachPart(object);
    this.#partsByObject = new Map();
    for (const part of parts) {
      const outer = objects.get(partWithGroups(part).at(-1)!.parent!);
      let found = instance && !part.validate() ? findObject(part, instance, outer) : undefined;
      if (found instanceof Object3D && this.#partsByObject.has(found)) found = DUPLICATE_PART;
      const object = found instanceof Object3D ? found : undefined;
      if (object) {
        objects.set(part, object);
        this.#partsByObject.set(object, part);
        attachPart(object, part);
      }
      (object ?? this.container).add(representationOf(part)!.object);
      part.setFault('(name)', found instanceof Object3D ? undefined : found);
      setFound(part, !!object);
    }
    for (const part of this.#parts) if (!part.live) part.shape = undefined;
    this.#parts = parts;
  }

  /**
   * Applies the visibility of the parts. Returns a function that gives the tint of any object,
   * which is that of its nearest part.
   */
  draw(look: NodeLook): (object: Object3D) => Tint {
    const paintOf = (node: NamedPart | Model) =>
      node.props.color ? look.paint(node.props.color, node) : undefined;
    const tints = new Map<Object3D, Tint>([
      [this.container, { paint: paintOf(this.model), opacity: look.opacity }],
    ]);
    for (const part of this.#parts) part.setFault('(model)', unsupportedSettingOf(part));
    for (const [object, part] of this.#partsByObject) {
      // A node that the file hides is shown only if a behavior sets `hidden` on its part.
      const shown = isVisibleInFile(object) || part.writers.some(({ name }) => name === 'hidden');
      object.visible =
        shown && !partWithGroups(part).some(({ props, blank }) => props.hidden || blank);
    }
    const tintOf = (object: Object3D): Tint => {
      let tint = tints.get(object);
      if (tint) return tint;
      tint = tintOf(object.parent ?? this.container);
      const part = this.#partsByObject.get(object);
      if (part) {
        const opacity = partWithGroups(part).reduce(opacityWithin, tint.opacity);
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

/**
 * Reports a setting that has no effect in a model. Ignoring the setting would show a wrong state.
 */
function unsupportedSettingOf(part: NamedPart): Problem | undefined {
  const unsupported = DRAWING_PROPERTIES.find((name) => isPropertySet(part, name));
  if (!unsupported)
    return partWithGroups(part).slice(1).some(hasOwnTransform) ? MOVED_BY_GROUP : undefined;
  const message = `${attributeName(unsupported)}: this attribute is only for drawings. In a model, a part has "color".`;
  return { code: 'bad-value', message };
}

/**
 * Adds the part's transform, along the object's own axes, to the pose from the file or from a clip.
 */
function attachPart(object: Object3D, part: NamedPart): void {
  nodesByObject.set(object, part);
  object.updateMatrix = () => {
    const { position, quaternion, scale } = offset;
    applyTransform(part.props, offset);
    position.applyQuaternion(object.quaternion).add(object.position);
    quaternion.premultiply(object.quaternion);
    scale.multiply(object.scale);
    if ((object as Bone).isBone && !object.visible) scale.setScalar(HIDDEN_SCALE);
    object.matrix.compose(position, quaternion, scale);
    object.matrixWorldNeedsUpdate = true;
  };
}

function detachPart(object: Object3D): void {
  nodesByObject.delete(object);
  object.visible = isVisibleInFile(object);
  delete (object as Partial<Object3D>).updateMatrix;
}
