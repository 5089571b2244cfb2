import type { InstancedMesh, Light, Mesh, Object3D } from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { isSkinnedMesh } from '../skin.js';
import { MaterialOverride } from './material-override.js';
import { isVisibleInFile } from './node-visibility.js';
import type { ParsedModel } from './parse-model.js';

/**
 * The three.js objects of one `<cgi-model>`. All instances of a file share its geometries,
 * materials and textures.
 */
export class ModelInstance {
  readonly root: Object3D;
  /** The objects of the glTF nodes, by their index in the file. */
  readonly nodes = new Map<number, Object3D>();
  readonly materialOverrides: MaterialOverride[] = [];

  constructor(readonly file: ParsedModel) {
    this.root = clone(file.scene);
    this.root.traverse((object) => {
      const [, index] = /^node_(\d+)$/.exec(object.name) ?? [];
      if (index) this.nodes.set(Number(index), object);
      // Only the scene's lights are used. The lights in a file are often a thousand times too
      // bright.
      if ((object as Light).isLight) object.layers.disableAll();
      if (!(object as Mesh).material) return;
      object.castShadow = true;
      object.receiveShadow = true;
      object.frustumCulled = !isSkinnedMesh(object);
      this.materialOverrides.push(new MaterialOverride(object as Mesh));
    });
  }

  /**
   * Shows and hides the nodes as the file and its clips specify. Parts may override that
   * afterwards.
   */
  resetVisibility(): void {
    this.root.traverse((object) => {
      object.visible = isVisibleInFile(object);
    });
  }

  dispose(): void {
    this.root.removeFromParent();
    for (const materialOverride of this.materialOverrides) {
      const { mesh } = materialOverride;
      materialOverride.dispose();
      if (isSkinnedMesh(mesh)) mesh.skeleton.dispose();
      if ((mesh as InstancedMesh).isInstancedMesh) (mesh as InstancedMesh).dispose();
    }
  }
}
