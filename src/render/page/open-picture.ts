import { isAddress, type Resource } from '../../data/resources.js';

export interface OpenPicture {
  readonly source: CanvasImageSource;
  readonly width: number;
  readonly height: number;
  /** Equal for pictures that are known to be the same. */
  readonly key: string;
}

let snapshotCount = 0;

export async function openPicture(resource: Resource): Promise<OpenPicture> {
  try {
    if (typeof resource === 'string' || isAddress(resource)) {
      return await fromAddress(typeof resource === 'string' ? resource : resource.url);
    }
    // A snapshot, since a canvas that is drawn on later would change with no repaint.
    const source = await createImageBitmap(resource as ImageBitmapSource);
    return { source, width: source.width, height: source.height, key: `#${++snapshotCount}` };
  } catch {
    throw new Error('no picture was found, or the file is corrupt');
  }
}

function fromAddress(url: string): Promise<OpenPicture> {
  const source = new Image();
  return new Promise((resolve, reject) => {
    source.onload = () =>
      resolve({ source, width: source.width, height: source.height, key: source.src });
    source.onerror = reject;
    source.src = url;
  });
}
