import { systemClock } from '../../core/clock.js';
import { isAddress, type Resource } from '../../data/resources.js';
import { sanitise } from './sanitise.js';

const LARGEST_FILE = 5_000_000;
/** How long a server has to answer, before the copy from start-up is used. */
const SERVER_TIMEOUT = 1500;

/** The files that were fetched at start-up, by address. */
const copies = new Map<string, string>();

/** Reads a file of markup. One that is a single `<template>` gives what is in that. */
export async function openMarkup(
  resource: Resource,
  signal: AbortSignal,
): Promise<DocumentFragment> {
  const html = await textOf(resource, signal);
  const markup = await sanitise(html);
  const [first, second] = markup.children;
  if (!first) throw new Error('it holds no element');
  return first instanceof HTMLTemplateElement && !second ? first.content : markup;
}

/** Reads a file, and keeps a copy for when its server cannot be reached. */
export async function keepText(resource: Resource, signal: AbortSignal): Promise<string> {
  const text = await textOf(resource, signal);
  if (isAddress(resource)) copies.set(resource.url, text);
  return text;
}

export async function textOf(resource: Resource, signal: AbortSignal): Promise<string> {
  const file = isAddress(resource) ? await downloadOrCopy(resource.url, signal) : resource;
  if (typeof file !== 'string' && !(file instanceof Blob)) throw new Error('it is a picture');
  if ((typeof file === 'string' ? file.length : file.size) > LARGEST_FILE) {
    throw new Error(`it is larger than ${LARGEST_FILE / 1e6} MB`);
  }
  const text = typeof file === 'string' ? file : await file.text();
  if (/[\0\ufffd]/.test(text)) throw new Error('it is not UTF-8 text. Save it as that');
  return text;
}

/** The server's file comes first, as it may be newer. */
async function downloadOrCopy(url: string, signal: AbortSignal): Promise<Blob | string> {
  const copy = copies.get(url);
  const answer = fetch(url, { signal });
  if (copy === undefined) return bodyOf(await answer);
  const response = await new Promise<Response | undefined>((resolve) => {
    const cancel = systemClock.after(SERVER_TIMEOUT, () => resolve(undefined));
    void answer.then(resolve, () => resolve(undefined)).finally(cancel);
  });
  // A proxy answers for a server that is down with a status from 500 up.
  return response && response.status < 500 ? bodyOf(response) : copy;
}

async function bodyOf(response: Response): Promise<Blob> {
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let size = 0;
  // Reading ends just past the limit, since the file may never.
  const start = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      stream.enqueue(chunk);
      if ((size += chunk.length) > LARGEST_FILE) stream.terminate();
    },
  });
  return new Response(response.body?.pipeThrough(start)).blob();
}
