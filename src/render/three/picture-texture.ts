import { SRGBColorSpace, Texture } from 'three';
import { isUnknown } from '../../core/property-writer.js';
import { ResourceRequest } from '../../data/resource-request.js';
import type { Resource } from '../../data/resources.js';
import { ANY_MANAGER } from '../../nodes/image.js';
import type { Material } from '../../nodes/material.js';
import type { Mesh } from '../../nodes/spatial.js';
import { type OpenPicture, openPicture } from '../page/open-picture.js';
import { Shared } from './shared.js';

/** The longest side of a texture, in pixels. */
const MAX_SIZE = 4096;
/** The longest side of a texture that is made from an SVG, in pixels. */
const SVG_SIZE = 1024;

export function textureOf(source: CanvasImageSource): Texture {
  const texture = new Texture(source);
  // WebGL cannot flip an ImageBitmap, so all textures are flipped by their coordinates.
  texture.repeat.y = -1;
  texture.offset.y = 1;
  return Object.assign(texture, {
    flipY: false,
    colorSpace: SRGBColorSpace,
    anisotropy: 4,
    needsUpdate: true,
  });
}

/** Converts a picture to a bitmap, because WebGL rejects an SVG that has no size of its own. */
function toBitmap({ source, width, height, key }: OpenPicture): ImageBitmap {
  const longest = Math.max(width, height);
  const isSvg = /\.svg\b|^data:image\/svg/i.test(key);
  const scale = (isSvg ? SVG_SIZE : Math.min(longest, MAX_SIZE)) / longest;
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')!.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

async function openForWebGl(resource: Resource): Promise<OpenPicture> {
  const picture = await openPicture(resource);
  const probe = new OffscreenCanvas(1, 1).getContext('2d')!;
  probe.drawImage(picture.source, 0, 0, 1, 1);
  try {
    probe.getImageData(0, 0, 1, 1);
  } catch {
    throw new Error(
      'WebGL cannot use a picture from another site. Serve it from the same site as the page',
    );
  }
  return picture;
}

/** The picture that the `texture` of a mesh or a material names. */
export class PictureTexture {
  readonly #shared = new Shared<Texture>();
  readonly #request: ResourceRequest<OpenPicture>;
  #key = '';

  constructor(readonly node: Mesh | Material) {
    this.#request = new ResourceRequest(node, {
      open: openForWebGl,
      done: (picture) => {
        if (picture)
          this.#shared.acquire(`picture ${picture.key}`, () => textureOf(toBitmap(picture)));
        else this.#shared.release();
        node.invalidate();
      },
      followsLocations: true,
    });
  }

  /**
   * Starts to load the picture if the node names a new one. Returns undefined while `texture` is
   * unknown, because the previous picture must not be shown.
   */
  current(): Texture | undefined {
    const { texture, manager } = this.node.props;
    const key = texture ? `${manager} ${texture}` : '';
    if (key !== this.#key) {
      this.#key = key;
      this.#load();
    }
    return isUnknown(this.node, 'texture') ? undefined : this.#shared.value;
  }

  #load(): void {
    const { texture, manager } = this.node.props;
    const message = `texture: to show a scene, write screen="${texture}".`;
    const isId = texture?.startsWith('#');
    this.dispose();
    this.node.setFault('(texture)', isId ? { code: 'bad-value', message } : undefined);
    if (texture && !isId)
      this.#request.load(texture, manager === ANY_MANAGER ? undefined : manager);
  }

  dispose(): void {
    this.#request.cancel();
    this.#shared.release();
  }
}
