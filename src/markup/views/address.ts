// The part of a URL that names views: `#/overview/motor;n=2`. Bookmarks keep this form, so it never changes.
import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import type { ViewParameters } from '../../nodes/view.js';

/** Marks version 1 of the form. Another form would get another prefix, and this one would still be read. */
const PREFIX = '#/';
const MAX_LENGTH = 2000;

/** One open view. */
export interface Segment {
  readonly name: string;
  readonly parameters: ViewParameters;
}

/** False for a fragment that the page uses for something else, such as `#chapter`. */
export const isAddress = (hash: string): boolean => hash.startsWith(PREFIX);

export function parseAddress(hash: string): Segment[] | Invalid {
  if (hash.length > MAX_LENGTH)
    return new Invalid(`an address has at most ${MAX_LENGTH} characters.`);
  const segments: Segment[] = [];
  for (const text of hash.slice(PREFIX.length).split('/').filter(Boolean)) {
    const segment = parseSegment(text);
    if (!segment) return new Invalid(`${quote(text)} cannot be read. Write a view as "motor;n=2".`);
    segments.push(segment);
  }
  return segments;
}

function parseSegment(text: string): Segment | undefined {
  const [name = '', ...pairs] = text.split(';');
  try {
    const entries = pairs.filter(Boolean).map((pair) => /^([^=]+)=(.*)$/s.exec(pair));
    if (!entries.every((entry) => entry !== null)) return undefined;
    const parameters = new Map(
      entries.map(([, key, value]) => [
        attributeName(decodeURIComponent(key!)),
        decodeURIComponent(value!),
      ]),
    );
    // With `n=1;n=2`, the reader of the link and the page could each take another pump.
    if (parameters.size < entries.length) return undefined;
    return { name: decodeURIComponent(name), parameters: Object.fromEntries(parameters) };
  } catch {
    return undefined;
  }
}

/** Returns nothing if a parameter is an object, which text cannot hold. Equal parameters give equal text. */
export function formatSegment({ name, parameters }: Segment): string | undefined {
  const given = Object.entries(parameters).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  const pairs: string[] = [];
  for (const [key, value] of given) {
    const items: unknown[] = [value].flat();
    if (items.some((item) => Object(item) === item)) return undefined;
    pairs.push(`${encode(attributeName(key))}=${encode(items.join(' '))}`);
  }
  return [encode(name), ...pairs.sort()].join(';');
}

export const formatAddress = (segments: readonly Segment[]): string =>
  PREFIX + segments.flatMap((segment) => formatSegment(segment) ?? []).join('/');

/** Half of a surrogate pair would make `encodeURIComponent` throw. */
const encode = (text: string): string => encodeURIComponent(text.replace(/\p{Cs}/gu, '\ufffd'));
