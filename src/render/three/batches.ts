import { DynamicDrawUsage, Group, InstancedMesh, type Material, type Mesh } from 'three';
import { isVisible } from './sight.js';
import type { Solid } from './solid.js';

/** Fewer than this are not worth a shader of their own. */
const FEWEST = 32;
/** The camera sees only layer 0. */
const BATCHED = 1;

/** Draws many equal meshes in one call. Each stays in the tree, for picking and for what it holds. */
export class Batches {
  /** It is in the world only while that is drawn. */
  readonly object = new Group();
  #batches = new Map<string, { drawn: InstancedMesh; members: Solid[] }>();

  regroup(solids: Iterable<Solid>): void {
    const groups = new Map<string, Solid[]>();
    for (const solid of solids) {
      if (solid.node.kind !== 'mesh') continue;
      const { geometry, material, layers } = solid.object as Mesh<Mesh['geometry'], Material>;
      const key = `${geometry.id} ${material.uuid}`;
      layers.set(0);
      // What can be seen through must be sorted.
      if (material.transparent || !material.visible) continue;
      const group = groups.get(key);
      if (group) group.push(solid);
      else groups.set(key, [solid]);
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

  /** Call it once the world matrices are up to date. */
  update(): void {
    for (const { drawn, members } of this.#batches.values()) {
      drawn.count = 0;
      for (const { object } of members) {
        // One that is mirrored has its faces the other way round.
        const alike = isVisible(object) && object.matrixWorld.determinant() > 0;
        object.layers.set(alike ? BATCHED : 0);
        if (alike) drawn.setMatrixAt(drawn.count++, object.matrixWorld);
      }
      drawn.instanceMatrix.needsUpdate = true;
    }
  }

  #create(members: readonly Solid[]): InstancedMesh {
    const { geometry, material } = members[0]!.object as Mesh;
    const drawn = new InstancedMesh(geometry, material, Math.ceil(1.25 * members.length));
    drawn.instanceMatrix.setUsage(DynamicDrawUsage);
    this.object.add(drawn);
    return Object.assign(drawn, { frustumCulled: false, castShadow: true, receiveShadow: true });
  }
}
