import {
  Box3,
  type BufferGeometry,
  DynamicDrawUsage,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  type Material,
  Matrix4,
  Sphere,
  Vector3,
} from 'three';
import { defineRepresentation } from '../../core/representation.js';
import { Particles } from '../../data/particles.js';
import { forEachParticle, particleBounds } from '../particle-paths.js';
import { gpu } from './gpu.js';
import { materialFor } from './materials.js';
import type { NodeLook } from './node-look.js';
import type { ThreeRepresentation } from './representation.js';
import { Shared } from './shared.js';

const DEFAULT_LENGTH = 1;
/** Milliseconds between two pictures with no GPU, where each picture of the scene is costly. */
const STEP_WITHOUT_GPU = 100;
const MAX_ROUND_COUNT = 100;
const OPACITY = { spray: 1, steam: 0.2, bulk: 1 };

const matrix = new Matrix4();

/** Draws all particles of a node in one call. */
class ParticlesRepresentation implements ThreeRepresentation<NodeLook> {
  readonly object = new Group();
  readonly #geometry = new Shared<BufferGeometry>();
  readonly #material = new Shared<Material>();
  #mesh: InstancedMesh | undefined;

  constructor(readonly node: Particles) {}

  draw(look: NodeLook): void {
    const { node } = this;
    const { shownCount, isDoubtful } = node;
    const settings = node.settings(DEFAULT_LENGTH);
    const { type } = settings;
    const paint = look.paint(settings.color);
    const opacity = look.opacity * (paint?.alpha ?? 0) * (isDoubtful ? 1 : OPACITY[type]);
    // Only steam is large enough for corners to show, and a dense cloud hides them.
    const isSparse = (node.props.count ?? 0) <= MAX_ROUND_COUNT;
    const detail = type === 'steam' && isSparse && !isDoubtful ? 1 : 0;
    const makeGeometry = () => new IcosahedronGeometry(1, detail);
    const mesh = this.#meshFor(
      shownCount,
      this.#geometry.acquire(`particle ${detail}`, makeGeometry),
    );
    // The bounds do not depend on the rate, so neither the framing nor the badge moves with it.
    const { min, max } = particleBounds(settings);
    mesh.boundingBox = new Box3(new Vector3(...min), new Vector3(...max));
    mesh.boundingSphere = mesh.boundingBox.getBoundingSphere(new Sphere());
    mesh.visible = shownCount > 0 && opacity > 0;
    if (!paint || !mesh.visible) return;
    const healthyFinish = type === 'bulk' ? 'matte' : 'flat';
    const finish = isDoubtful ? 'wireframe' : healthyFinish;
    mesh.material = this.#material.acquire(...materialFor({ finish, paint, opacity }));
    mesh.count = shownCount;
    forEachParticle(settings, shownCount, node.phase, ({ x, y, z, radius, age }, i) => {
      // All instances have one opacity, so spray and steam shrink away instead of fading.
      const scale = type === 'bulk' ? radius : radius * (1 - age ** 8);
      mesh.setMatrixAt(i, matrix.makeScale(scale, scale, scale).setPosition(x, y, z));
    });
    mesh.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    this.#mesh?.dispose();
    this.#geometry.release();
    this.#material.release();
  }

  #meshFor(count: number, geometry: BufferGeometry): InstancedMesh {
    const old = this.#mesh;
    if (old?.geometry === geometry && old.instanceMatrix.count >= count) return old;
    old?.removeFromParent().dispose();
    const mesh = new InstancedMesh(geometry, undefined, 2 ** Math.ceil(Math.log2(count || 1)));
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // Particles take no touches, and hide no control.
    mesh.raycast = () => {};
    mesh.onBeforeRender = () => this.node.drawn(gpu().isSoftware ? STEP_WITHOUT_GPU : undefined);
    this.object.add(mesh);
    this.#mesh = mesh;
    return mesh;
  }
}

defineRepresentation('three', Particles, (node) => new ParticlesRepresentation(node));
