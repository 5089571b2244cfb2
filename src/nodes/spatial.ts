import type { Behavior } from '../core/behavior.js';
import { SceneNode } from '../core/node.js';
import type { Reading } from '../core/reading.js';
import { type Box, box, intersection, isEmpty } from './box.js';
import { ANY_MANAGER } from './image.js';
import { FINISHES, type Material, MaterialReference } from './material.js';
import { outside3DSceneMistake } from './space-placement.js';

const lookAtMistake = ({ lookAt }: { lookAt?: readonly number[] | undefined }) =>
  lookAt && lookAt.length !== 3 ? 'look-at takes three numbers: x y z.' : undefined;

/** The camera of a 3D scene. Without `look-at`, the camera looks down its own z axis. */
export class Camera extends SceneNode.with({
  kind: 'camera',
  properties: {
    /** With `perspective`, distant objects look smaller. */
    projection: { type: 'enum', values: ['perspective', 'orthographic'], default: 'perspective' },
    /** The point that the camera faces, as x y z. */
    lookAt: { type: 'numbers' },
    /** The vertical field of view, in degrees. */
    fov: { type: 'angle', default: 35, min: 1, max: 170 },
    /** For an orthographic camera: the height of the visible area. */
    size: { type: 'number', min: 1e-6 },
    /** Lets the operator turn, move and zoom the view. */
    orbit: { type: 'boolean' },
    /**
     * The part of the scene's picture that shows this camera, as x y width height in the scene's
     * units. By default, the whole picture.
     */
    viewport: { type: 'numbers', category: 'Placement' },
  },
}) {
  /** @internal The `viewport` as a box, if it has an area. */
  get viewportArea(): Box | undefined {
    const [x = 0, y = 0, width = 0, height = 0] = this.props.viewport ?? [];
    return width > 0 && height > 0 ? box(x, y, x + width, y + height) : undefined;
  }

  override validate(): string | undefined {
    return lookAtMistake(this.props) ?? this.#viewportMistake() ?? super.validate?.();
  }

  #viewportMistake(): string | undefined {
    const { viewport } = this.props;
    if (!viewport) return undefined;
    const area = this.viewportArea;
    if (viewport.length !== 4 || !area)
      return 'viewport takes four numbers: x y width height. The width and the height must be above 0.';
    const sceneSize = (this.scene?.root.props ?? {}) as { width?: number; height?: number };
    const { width = Infinity, height = Infinity } = sceneSize;
    if (isEmpty(intersection(area, box(0, 0, width, height))))
      return 'viewport: the area lies outside the scene. Give x y width height in the units of the scene.';
    const isInFractions = width > 10 && viewport.every((number) => number <= 1);
    return isInFractions
      ? 'viewport: the numbers are in the units of the scene, and are not fractions. Write them like "0 0 200 150".'
      : undefined;
  }

  /** @internal */
  override placementError(): string | undefined {
    return outside3DSceneMistake(this);
  }
}

/** A light in a 3D scene. */
export class Light extends SceneNode.with({
  kind: 'light',
  properties: {
    /**
     * The kind of light. Sky light comes from all around, mostly from above, and is what metal
     * reflects.
     */
    type: {
      type: 'enum',
      values: ['directional', 'ambient', 'sky', 'point', 'spot'],
      default: 'directional',
    },
    /** A CSS colour. */
    color: { type: 'color', default: '#fff' },
    /** At 1, a surface that faces the light has its full colour. */
    intensity: { type: 'number', default: 1, min: 0 },
    /** The point that the light shines at, as x y z. By default, the origin of its parent. */
    lookAt: { type: 'numbers' },
    /** The angle of a spot light's cone. */
    angle: { type: 'angle', default: 60, min: 1, max: 179 },
    /** Makes a directional light or a spot light cast shadows. */
    shadow: { type: 'boolean' },
  },
}) {
  override validate(): string | undefined {
    return lookAtMistake(this.props) ?? super.validate?.();
  }

  /** @internal */
  override placementError(): string | undefined {
    return outside3DSceneMistake(this);
  }
}

/** A solid, centred on x, y, z. */
export class Mesh extends SceneNode.with({
  kind: 'mesh',
  properties: {
    /** Cylinders, cones and capsules stand along y. Planes and tori face z. */
    shape: {
      type: 'enum',
      values: ['box', 'sphere', 'cylinder', 'cone', 'capsule', 'plane', 'torus'],
      default: 'box',
      alias: 'geometry',
    },
    /** The size of a box or a plane along x. */
    width: { type: 'length', default: 1, min: 0 },
    /** The size along y, for all shapes except a sphere and a torus. */
    height: { type: 'length', default: 1, min: 0 },
    /** The size of a box or a torus along z. By default 1, or for a torus half its radius. */
    depth: { type: 'length', min: 0 },
    /** The radius of a round shape. */
    radius: { type: 'length', default: 0.5, min: 0, alias: 'r' },
    /** A CSS colour. It tints a `texture`, and is the background of a `screen`. */
    color: { type: 'color', alias: 'fill' },
    /**
     * `matte`, `glossy`, `metal`, `flat`, `wireframe`, or the name of a `<cgi-material>`. `flat`
     * ignores lighting. By default `matte`, or `flat` for a screen.
     */
    material: { type: 'string', suggestions: FINISHES },
    /** The URL or resource id of a picture that covers the mesh. */
    texture: { type: 'string' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string', default: ANY_MANAGER },
    /** A 2D scene that covers the mesh, as `#id`. */
    screen: { type: 'node' },
  },
}) {
  readonly #material = new MaterialReference(this);

  /** @internal The `<cgi-material>` that `material` names. */
  get namedMaterial(): Material | undefined {
    return this.#material.material;
  }

  override get mark(): Reading | undefined {
    return super.mark ?? this.#material.mark;
  }

  /** @internal A material may come after its meshes in the markup. */
  override afterStart(): void {
    this.#material.resolve(this.props.material);
  }

  /** @internal */
  override propertyChanged(name: string): void {
    if (name === 'material') this.#material.resolve(this.props.material);
    super.propertyChanged(name);
  }

  override dispose(): void {
    this.#material.resolve(undefined);
  }

  /** @internal */
  override placementError(): string | undefined {
    return outside3DSceneMistake(this);
  }
}

/** Sets the pose of a model from its animation behaviors. */
export interface ClipPlayer {
  /** The worst reading that sets the position of a clip. Undefined if all are healthy. */
  readonly worstReading: Reading | undefined;
  /**
   * The length of a clip in milliseconds. Undefined until the file has loaded, or if the file has
   * no such clip.
   */
  lengthOf(animation: Behavior): number | undefined;
  /** Called when an animation has advanced or changed. */
  animationChanged(): void;
}

/** A glTF or GLB file in a 3D scene. */
export class Model extends SceneNode.with({
  kind: 'model',
  properties: {
    /** The URL or resource id of the file. */
    src: { type: 'string', required: true, alias: 'href' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string' },
    /** A CSS colour that tints the whole model. */
    color: { type: 'color', alias: 'tint' },
    /**
     * The folder that contains `draco/` and `basis/`, if they are not at the library's default
     * location.
     */
    decoders: { type: 'string' },
  },
}) {
  /** @internal */
  declare clips: ClipPlayer | undefined;

  override get mark(): Reading | undefined {
    return super.mark ?? this.clips?.worstReading;
  }

  /** @internal */
  override placementError(): string | undefined {
    return outside3DSceneMistake(this);
  }
}
