import { type Loader, Texture } from 'three';
import type { GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import type { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import { quote, messageOf } from '../../../core/problem.js';
import type { Gltf } from './read-gltf.js';

/** Loads a file that a model refers to. */
export type RelatedFileLoader = (uri: string) => Promise<ArrayBuffer>;

/**
 * Replaces the parser's loading of buffers and images. three.js would fetch data and blob URLs,
 * which a strict security policy forbids, and it does not use our resource managers.
 */
export function supplyFiles(
  parser: GLTFParser,
  body: ArrayBuffer | undefined,
  loadRelated: RelatedFileLoader,
  failures: unknown[],
): void {
  const json = parser.json as Gltf;
  const nameOf = (kind: string, uri = 'data:') =>
    uri.startsWith('data:') ? `the embedded ${kind}` : `the file ${quote(uri)}`;
  const read = (kind: string, uri: string) =>
    loadRelated(uri).catch((error) =>
      Promise.reject(new Error(`${nameOf(kind, uri)} is not there: ${messageOf(error)}`)),
    );

  parser.loadBuffer = async (index) => {
    const { uri, byteLength } = json.buffers![index]!;
    const bytes = uri === undefined ? body : await read('data', uri);
    if (!bytes || bytes.byteLength < byteLength)
      throw new Error(`${nameOf('data', uri)} is cut short`);
    return bytes;
  };

  const decode = async (index: number, loader: Loader): Promise<Texture> => {
    const { uri, bufferView } = json.images![index]!;
    const bytes = uri
      ? await read('picture', uri)
      : ((await parser.getDependency('bufferView', bufferView!)) as ArrayBuffer);
    try {
      if ('isKTX2Loader' in loader)
        return await new Promise(
          (done, failed) => void (loader as unknown as KTX2Loader).parse(bytes, done, failed),
        );
      const bitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
      return Object.assign(new Texture(await createImageBitmap(new Blob([bytes]), bitmapOptions)), {
        needsUpdate: true,
      });
    } catch {
      throw new Error(`${nameOf('picture', uri)} is corrupt`);
    }
  };
  const pictures = new Map<number, Promise<Texture>>();
  parser.loadImageSource = (index, loader) => {
    const cached = pictures.get(index);
    if (cached) return cached.then((texture) => texture.clone());
    const picture = decode(index, loader);
    pictures.set(index, picture);
    picture.catch((error) => failures.push(error));
    return picture;
  };
}
