import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three';
import { token } from '../../../nodes/tokens.js';
import type { Look } from '../representation.js';

/** A crossed wire box, in place of a model that can't be shown. */
export class Placeholder {
  readonly object = new Mesh(new BoxGeometry(), new MeshBasicMaterial({ wireframe: true }));

  draw(look: Look): void {
    const { material } = this.object;
    material.color = look.color(token('line')) ?? material.color;
  }

  dispose(): void {
    this.object.removeFromParent();
    this.object.geometry.dispose();
    this.object.material.dispose();
  }
}
