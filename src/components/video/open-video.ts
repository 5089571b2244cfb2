import { isAddress, type Resource } from '../../data/resources.js';

/** The URLs that were made for blobs, which the browser keeps until they are revoked. */
const blobUrls = new WeakMap<HTMLVideoElement, string>();

/** The video is muted, because a browser then lets it play with no click. */
export const createVideo = (): HTMLVideoElement =>
  Object.assign(document.createElement('video'), {
    muted: true,
    playsInline: true,
    preload: 'auto',
  });

/** Resolves once the first picture has loaded. */
export function openVideo(resource: Resource, signal: AbortSignal): Promise<HTMLVideoElement> {
  const video = createVideo();
  return new Promise((resolve, reject) => {
    const fail = () => {
      closeVideo(video);
      reject(new Error('the video is missing, or this browser cannot play its format'));
    };
    if (!(resource instanceof Blob) && !isAddress(resource)) return fail();
    signal.addEventListener('abort', fail);
    video.onerror = fail;
    video.onloadeddata = () => {
      signal.removeEventListener('abort', fail);
      resolve(video);
    };
    video.src = resource instanceof Blob ? URL.createObjectURL(resource) : resource.url;
    if (resource instanceof Blob) blobUrls.set(video, video.src);
  });
}

/** Ends the download, and frees the decoder. The tracks of a stream belong to the page, and are not stopped. */
export function closeVideo(video: HTMLVideoElement): void {
  Object.assign(video, { onerror: null, onended: null, onloadeddata: null, onseeked: null });
  video.srcObject = null;
  video.removeAttribute('src');
  video.load();
  const url = blobUrls.get(video);
  if (url) URL.revokeObjectURL(url);
}
