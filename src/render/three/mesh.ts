import {
  MeshBasicMaterial,
  Mesh as ThreeMesh,
  type BufferGeometry,
  type Material,
  type Texture,
} from 'three';
import { defineRepresentation } from '../../core/representation.js';
import { finishNamed } from '../../nodes/material.js';
import { Mesh } from '../../nodes/spatial.js';
import { token } from '../../nodes/tokens.js';
import { opacityWithin } from '../blinker.js';
import { NodeTheme } from '../canvas/node-theme.js';
import { geometryFor } from './geometries.js';
import { materialFor } from './materials.js';
import { textureOfMaterial } from './named-material.js';
import type { NodeLook } from './node-look.js';
import { PictureTexture } from './picture-texture.js';
import type { ThreeRepresentation } from './representation.js';
import { ScreenTexture, sizeOfScreen } from './screen-texture.js';
import { Shared } from './shared.js';

const INVISIBLE = new MeshBasicMaterial({ visible: false });

const NO_SCREEN = {
  code: 'broken-reference',
  message: 'screen: refer to a 2D <cgi-scene> that has a width and a height.',
} as const;

class MeshRepresentation implements ThreeRepresentation<NodeLook> {
  readonly object: ThreeMesh;
  readonly #geometry = new Shared<BufferGeometry>();
  readonly #material = new Shared<Material>();
  #picture: PictureTexture | undefined;
  #screen: ScreenTexture | undefined;

  constructor(readonly node: Mesh) {
    this.object = new ThreeMesh(this.#geometry.acquire(...geometryFor(node.props)), INVISIBLE);
    this.object.receiveShadow = true;
  }

  draw(look: NodeLook): void {
    const { object, node } = this;
    const { props, namedMaterial } = node;
    const screen = this.#screenTexture(look);
    const map = screen ?? this.#pictureTexture();
    const colored = props.color || !namedMaterial ? node : namedMaterial;
    const color = colored.props.color ?? (map ? '#fff' : token('line'));
    const paint = look.paint(screen ? '#fff' : color, colored);
    object.geometry = this.#geometry.acquire(...geometryFor(props));
    const surfaceOpacity = namedMaterial
      ? opacityWithin(look.opacity, namedMaterial)
      : look.opacity;
    const opacity = surfaceOpacity * (paint?.alpha ?? 0);
    object.castShadow = opacity > 0.5;
    if (!paint || !opacity) {
      object.material = INVISIBLE;
      return this.#material.release();
    }
    const { finish = finishNamed(props.material) ?? (screen ? 'flat' : 'matte'), roughness } =
      namedMaterial?.props ?? {};
    // A screen is one-sided, because from behind its dials would be mirrored.
    const twoSided = props.shape === 'plane' && !screen;
    object.material = this.#material.acquire(
      ...materialFor({ finish, roughness, paint, opacity, map, twoSided }),
    );
  }

  dispose(): void {
    this.#geometry.release();
    this.#material.release();
    this.#picture?.dispose();
    this.#screen?.dispose();
  }

  #pictureTexture(): Texture | undefined {
    const { node } = this;
    if (node.props.texture) this.#picture ??= new PictureTexture(node);
    const ownTexture = this.#picture?.current();
    return node.props.texture ? ownTexture : textureOfMaterial(node.namedMaterial);
  }

  #screenTexture({ renderContext }: NodeLook): Texture | undefined {
    const { node } = this;
    const { screen, color = token('surface') } = node.props;
    const source = screen?.ownScene;
    node.setFault('(screen)', screen && !sizeOfScreen(source) ? NO_SCREEN : undefined);
    if (source !== this.#screen?.source) {
      this.#screen?.dispose();
      this.#screen = source && new ScreenTexture(node, source, renderContext);
    }
    return this.#screen?.draw(
      new NodeTheme(node, renderContext.style).color(color) ?? 'transparent',
    );
  }
}

defineRepresentation('three', Mesh, (node) => new MeshRepresentation(node));
