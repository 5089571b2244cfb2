import { isAddress, type Resource } from '../../data/resources.js';
import { sanitise } from './sanitise.js';

const LARGEST_FILE = 5_000_000;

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

export async function textOf(resource: Resource, signal: AbortSignal): Promise<string> {
  const file = isAddress(resource) ? await download(resource.url, signal) : resource;
  if (typeof file !== 'string' && !(file instanceof Blob)) throw new Error('it is a picture');
  if ((typeof file === 'string' ? file.length : file.size) > LARGEST_FILE) {
    throw new Error(`it is larger than ${LARGEST_FILE / 1e6} MB`);
  }
  const text = typeof file === 'string' ? file : await file.text();
  if (/[\0\ufffd]/.test(text)) throw new Error('it is not UTF-8 text. Save it as that');
  return text;
}

async function download(url: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(url, { signal });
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
