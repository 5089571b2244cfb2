import { DynamicDrawUsage, Group, InstancedMesh, type Material, type Mesh } from 'three';
import { isVisible } from './raycast.js';
import type { RenderNode } from './render-node.js';

/** Fewer equal meshes than this are not worth a separate shader for instancing. */
const MIN_BATCH_SIZE = 32;
/** The layer of batched meshes. The camera sees only layer 0, so they are not drawn twice. */
const BATCHED_LAYER = 1;

/**
 * Draws many equal meshes in one call. Each mesh stays in the tree, for picking and for its
 * children.
 */
export class Batches {
  /** This group is in the three.js scene only during rendering. */
  readonly object = new Group();
  #batches = new Map<string, { instancedMesh: InstancedMesh; members: RenderNode[] }>();

  regroup(renderNodes: Iterable<RenderNode>): void {
    const groups = new Map<string, RenderNode[]>();
    for (const renderNode of renderNodes) {
      if (renderNode.node.kind !== 'mesh') continue;
      const { geometry, material, layers } = renderNode.object as Mesh<Mesh['geometry'], Material>;
      const key = `${geometry.id} ${material.uuid}`;
      layers.set(0);
      // Transparent meshes must be sorted by depth, so they cannot be batched.
      if (material.transparent || !material.visible) continue;
      const group = groups.get(key);
      if (group) group.push(renderNode);
      else groups.set(key, [renderNode]);
    }
    const previous = this.#batches;
    this.#batches = new Map();
    for (const [key, members] of groups) {
      if (members.length < MIN_BATCH_SIZE) continue;
      const old = previous.get(key)?.instancedMesh;
      const canReuse = old && old.instanceMatrix.count >= members.length;
      if (canReuse) previous.delete(key);
      this.#batches.set(key, { instancedMesh: canReuse ? old : this.#create(members), members });
    }
    for (const { instancedMesh } of previous.values()) instancedMesh.removeFromParent().dispose();
  }

  /** Call this after the world matrices are up to date. */
  update(): void {
    for (const { instancedMesh, members } of this.#batches.values()) {
      instancedMesh.count = 0;
      for (const { object } of members) {
        // A mirrored mesh has the opposite winding order, so it is drawn separately.
        const isBatched = isVisible(object) && object.matrixWorld.determinant() > 0;
        object.layers.set(isBatched ? BATCHED_LAYER : 0);
        if (!isBatched) continue;
        instancedMesh.setMatrixAt(instancedMesh.count, object.matrixWorld);
        instancedMesh.count++;
      }
      instancedMesh.instanceMatrix.needsUpdate = true;
    }
  }

  #create(members: readonly RenderNode[]): InstancedMesh {
    const { geometry, material } = members[0]!.object as Mesh;
    const instancedMesh = new InstancedMesh(geometry, material, Math.ceil(1.25 * members.length));
    instancedMesh.instanceMatrix.setUsage(DynamicDrawUsage);
    this.object.add(instancedMesh);
    instancedMesh.frustumCulled = false;
    instancedMesh.castShadow = true;
    instancedMesh.receiveShadow = true;
    return instancedMesh;
  }
}
