import { Group, type Texture } from 'three';
import { defineRepresentation } from '../../core/representation.js';
import { Material } from '../../nodes/material.js';
import { PictureTexture } from './picture-texture.js';
import type { ThreeRepresentation } from './representation.js';

/** A named material draws nothing itself. It loads its picture once, for all of its meshes. */
class MaterialRepresentation implements ThreeRepresentation {
  readonly object = new Group();
  readonly picture: PictureTexture;

  constructor(node: Material) {
    this.picture = new PictureTexture(node);
  }

  /** The picture is loaded before a mesh needs it, so that a change of material is immediate. */
  draw(): void {
    this.picture.current();
  }

  dispose(): void {
    this.picture.dispose();
  }
}

export const textureOfMaterial = (material: Material | undefined): Texture | undefined =>
  material?.representation<MaterialRepresentation>('three')?.picture.current();

defineRepresentation('three', Material, (node) => new MaterialRepresentation(node));
