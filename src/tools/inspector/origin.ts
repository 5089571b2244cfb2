import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { LinkedTag } from '../../data/connection/linked-tag.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import type { Binding } from '../../markup/binding/binding.js';
import { shorten } from './names.js';

const LONGEST_MESSAGE = 200;

/** For a source's tag: where it listens, and what has come there. That tells a wrong topic from a wrong path. */
export function describeOrigin(store: TagStore, name: string): string | undefined {
  const tag = (store.spec(name)?.host as Binding | undefined)?.part as LinkedTag | undefined;
  if (!tag?.origin || !tag.source) return undefined;
  const { topic, path, latest } = tag.origin;
  const { state, reason = '' } = tag.source.status;
  const place = `It reads ${path ? `${quote(path)} in ` : ''}the topic ${quote(topic)}.`;
  if (latest !== undefined) return `${place} The latest message there: ${textOf(latest)}`;
  return `${place} Nothing has come there, and its source is ${state}. ${reason}`.trim();
}

function textOf(content: unknown): string {
  if (content instanceof Invalid) return content.reason;
  try {
    return shorten(
      typeof content === 'string' ? content : JSON.stringify(content),
      LONGEST_MESSAGE,
    );
  } catch {
    // A protocol of the page's own may hand over anything.
    return quote(content);
  }
}
