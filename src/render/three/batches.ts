import { DynamicDrawUsage, Group, InstancedMesh, type Material, type Mesh } from 'three';
import { isVisible } from './raycast.js';
import type { RenderNode } from './render-node.js';

/** Fewer equal meshes than this are not worth a separate shader for instancing. */
const FEWEST = 32;
/** The layer of batched meshes. The camera sees only layer 0, so they are not drawn twice. */
const BATCHED = 1;

/**
 * Draws many equal meshes in one call. Each mesh stays in the tree, for picking and for its
 * children.
 */
export class Batches {
  /** This group is in the three.js scene only during rendering. */
  readonly object = new Group();
  #batches = new Map<string, { drawn: InstancedMesh; members: RenderNode[] }>();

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
    const before = this.#batches;
    this.#batches = new Map();
    for (const [key, members] of groups) {
      if (members.length < FEWEST) continue;
      const old = before.get(key)?.drawn;
      const fits = old && old.instanceMatrix.count >= members.length;
      if (fits) before.delete(key);
      this.#batches.set(key, { drawn: fits ? old : this.#create(members), members });
    }
    for (const { drawn } of before.values()) drawn.removeFromParent().dispose();
  }

  /** Call this after the world matrices are up to date. */
  update(): void {
    for (const { drawn, members } of this.#batches.values()) {
      drawn.count = 0;
      for (const { object } of members) {
        // A mirrored mesh has the opposite winding order, so it is drawn separately.
        const alike = isVisible(object) && object.matrixWorld.determinant() > 0;
        object.layers.set(alike ? BATCHED : 0);
        if (!alike) continue;
        drawn.setMatrixAt(drawn.count, object.matrixWorld);
        drawn.count++;
      }
      drawn.instanceMatrix.needsUpdate = true;
    }
  }

  #create(members: readonly RenderNode[]): InstancedMesh {
    const { geometry, material } = members[0]!.object as Mesh;
    const drawn = new InstancedMesh(geometry, material, Math.ceil(1.25 * members.length));
    drawn.instanceMatrix.setUsage(DynamicDrawUsage);
    this.object.add(drawn);
    return Object.assign(drawn, { frustumCulled: false, castShadow: true, receiveShadow: true });
  }
}
