import { SRGBColorSpace, Texture } from 'three';
import { isUnknown } from '../../core/drive.js';
import { ResourceRequest } from '../../data/resource-request.js';
import type { Resource } from '../../data/resources.js';
import { ANY_MANAGER } from '../../nodes/image.js';
import type { Mesh } from '../../nodes/mesh.js';
import { type OpenPicture, openPicture } from '../page/open-picture.js';
import { Shared } from './shared.js';

export function textureOf(source: CanvasImageSource): Texture {
  const texture = new Texture(source);
  // WebGL flips no ImageBitmap, so all are turned over by their coordinates.
  texture.repeat.y = -1;
  texture.offset.y = 1;
  return Object.assign(texture, {
    flipY: false,
    colorSpace: SRGBColorSpace,
    anisotropy: 4,
    needsUpdate: true,
  });
}

async function open(resource: Resource): Promise<OpenPicture> {
  const picture = await openPicture(resource);
  const probe = new OffscreenCanvas(1, 1).getContext('2d')!;
  probe.drawImage(picture.source, 0, 0, 1, 1);
  try {
    probe.getImageData(0, 0, 1, 1);
  } catch {
    throw new Error("WebGL takes no picture from another site. Serve it from the page's own");
  }
  return picture;
}

/** The picture that a mesh's `texture` names. */
export class PictureTexture {
  readonly #shared = new Shared<Texture>();
  readonly #request: ResourceRequest<OpenPicture>;

  constructor(readonly node: Mesh) {
    this.#request = new ResourceRequest(node, {
      open,
      done: (picture) => {
        if (picture) this.#shared.hold(`picture ${picture.key}`, () => textureOf(picture.source));
        else this.#shared.release();
        node.invalidate();
      },
      followsLocations: true,
    });
  }

  /** The last picture would pass for one that is unknown. */
  get texture(): Texture | undefined {
    return isUnknown(this.node, 'texture') ? undefined : this.#shared.value;
  }

  load(): void {
    const { texture, manager } = this.node.props;
    const message = `texture: to show a scene, write screen="${texture}".`;
    const isId = texture?.startsWith('#');
    this.dispose();
    this.node.flag('(texture)', isId ? { code: 'bad-value', message } : undefined);
    if (texture && !isId)
      this.#request.load(texture, manager === ANY_MANAGER ? undefined : manager);
  }

  dispose(): void {
    this.#request.cancel();
    this.#shared.release();
  }
}
