import { isAddress, type Resource } from '../../../data/resources.js';

const MAX_FILE_SIZE = 256e6;

export type Progress = (loaded: number, total: number | undefined) => void;

function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_SIZE) throw new Error(`the file is larger than ${MAX_FILE_SIZE / 1e6} MB`);
}

export async function bytesOf(
  resource: Resource,
  signal: AbortSignal,
  onProgress?: Progress,
): Promise<ArrayBuffer> {
  if (isAddress(resource) && !/^data:/i.test(resource.url))
    return download(resource.url, signal, onProgress);
  const file = isAddress(resource) ? decodeDataUrl(resource.url) : resource;
  if (typeof file !== 'string' && !(file instanceof Blob))
    throw new Error('the resource is a picture');
  const blob = new Blob([file]);
  checkSize(blob.size);
  return blob.arrayBuffer();
}

/** Decodes a data URL, because a strict Content Security Policy forbids fetching such a URL. */
function decodeDataUrl(url: string): Blob {
  const comma = url.indexOf(',');
  const data = decodeURIComponent(url.slice(comma + 1));
  if (!/;base64$/i.test(url.slice(0, comma))) return new Blob([data]);
  const binary = atob(data);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Blob([bytes]);
}

async function download(
  url: string,
  signal: AbortSignal,
  onProgress?: Progress,
): Promise<ArrayBuffer> {
  const { ok, status, headers, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  // The Content-Length of a compressed response is not the size of the file.
  const total =
    (!headers.has('content-encoding') && Number(headers.get('content-length'))) || undefined;
  checkSize(total ?? 0);
  const chunks: BlobPart[] = [];
  const reader = body.getReader();
  const onInterrupted = () => Promise.reject(new Error('the download was interrupted'));
  for (let loaded = 0; ;) {
    const { value } = await reader.read().catch(onInterrupted);
    if (!value) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    loaded += value.length;
    checkSize(loaded);
    onProgress?.(loaded, total);
  }
}
