import { systemClock } from '../../core/clock.js';
import { isAddress, type Resource } from '../../data/resources.js';
import { markupOfFile } from './expansion.js';
import { sanitise } from './sanitise.js';

export const MAX_FILE_SIZE = 5_000_000;
/** How many milliseconds a server has to answer before the cached file is used. */
const SERVER_TIMEOUT = 1500;
/** A PLC pads a string with NULs, which its export leaves at the end of a cell. */
const NUL_PADDING = /(?<=[^\0])\0+(?=["\r\n\t,;|]|$)/g;

/** The files that were fetched at start-up, by URL. */
const cachedFiles = new Map<string, string>();

/** Reads and sanitises a file of markup. */
export async function openMarkup(
  resource: Resource,
  signal: AbortSignal,
): Promise<DocumentFragment> {
  const html = await textOf(resource, signal);
  return markupOfFile(await sanitise(html));
}

/** Reads a file, and caches it for when its server cannot be reached. */
export async function readAndCache(resource: Resource, signal: AbortSignal): Promise<string> {
  const text = await textOf(resource, signal);
  if (isAddress(resource)) cachedFiles.set(resource.url, text);
  return text;
}

/** Reads a resource as text, and rejects if it is too large or is not text. The default encoding is UTF-8. */
export async function textOf(
  resource: Resource,
  signal: AbortSignal,
  encoding?: string,
): Promise<string> {
  const file = isAddress(resource) ? await downloadOrUseCache(resource.url, signal) : resource;
  if (typeof file !== 'string' && !(file instanceof Blob)) throw new Error('the file is a picture');
  const size = typeof file === 'string' ? file.length : file.size;
  if (size > MAX_FILE_SIZE) throw new Error(`the file is larger than ${MAX_FILE_SIZE / 1e6} MB`);
  const decoded =
    typeof file === 'string' ? file : new TextDecoder(encoding).decode(await file.arrayBuffer());
  const text = decoded.replace(NUL_PADDING, '');
  if (!/[\0\ufffd]/.test(text)) return text;
  const option = encoding ? ', or give its encoding, such as encoding="windows-1252"' : '';
  throw new Error(
    `the file is not ${encoding?.toUpperCase() ?? 'UTF-8'} text. Save it as UTF-8${option}`,
  );
}

/** The server is asked first, as its file may be newer. */
async function downloadOrUseCache(url: string, signal: AbortSignal): Promise<Blob | string> {
  const cached = cachedFiles.get(url);
  const request = fetch(url, { signal });
  if (cached === undefined) return bodyOf(await request);
  const response = await new Promise<Response | undefined>((resolve) => {
    const cancel = systemClock.after(SERVER_TIMEOUT, () => resolve(undefined));
    void request.then(resolve, () => resolve(undefined)).finally(cancel);
  });
  // A proxy answers for a server that is down with a status from 500 up.
  return response && response.status < 500 ? bodyOf(response) : cached;
}

/** The body of a response, cut off just past `MAX_FILE_SIZE`. Rejects for an error status. */
export async function bodyOf(response: Response): Promise<Blob> {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let size = 0;
  // Reading stops just past the limit, since the response may never end.
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      size += chunk.length;
      if (size > MAX_FILE_SIZE) stream.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(limiter)).blob();
}
