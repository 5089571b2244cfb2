import { isAddress, type Resource } from '../../data/resources.js';

/** The addresses that were made for blobs, which the browser keeps until they are revoked. */
const blobAddresses = new WeakMap<HTMLVideoElement, string>();

/** With no sound, a browser lets it play unasked. */
export const createVideo = (): HTMLVideoElement =>
  Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    preload: 'auto',
  });

/** Resolves once the first picture is there. */
export function openVideo(resource: Resource, signal: AbortSignal): Promise<HTMLVideoElement> {
  const video = createVideo();
  return new Promise((resolve, reject) => {
    const fail = () => {
      closeVideo(video);
      reject(new Error('no video is there, or this browser cannot play it'));
    };
    if (!(resource instanceof Blob) && !isAddress(resource)) return fail();
    signal.addEventListener('abort', fail);
    video.onerror = fail;
    video.onloadeddata = () => {
      signal.removeEventListener('abort', fail);
      resolve(video);
    };
    video.src = resource instanceof Blob ? URL.createObjectURL(resource) : resource.url;
    if (resource instanceof Blob) blobAddresses.set(video, video.src);
  });
}

/** Ends its download, and frees its decoder. A stream's tracks are the page's to stop. */
export function closeVideo(video: HTMLVideoElement): void {
  video.onerror = video.onended = video.onloadeddata = video.onseeked = null;
  video.srcObject = null;
  video.removeAttribute('src');
  video.load();
  const address = blobAddresses.get(video);
  if (address) URL.revokeObjectURL(address);
}
