import { Invalid } from '../../core/convert.js';
import { quote } from '../../core/problem.js';
import type { LinkedTag } from '../../data/connection/linked-tag.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import type { Binding } from '../../markup/binding/binding.js';
import { shorten } from './names.js';

const MAX_MESSAGE_LENGTH = 200;

/** The topic and path of a source's tag, and the latest message on that topic. This shows whether the topic or the path is wrong. */
export function describeOrigin(store: TagStore, name: string): string | undefined {
  const tag = (store.spec(name)?.host as Binding | undefined)?.object as LinkedTag | undefined;
  if (!tag?.origin || !tag.source) return undefined;
  const { topic, path, latest } = tag.origin;
  const { state, reason = '' } = tag.source.status;
  const location = `The tag reads ${path ? `${quote(path)} in ` : ''}the topic ${quote(topic)}.`;
  if (latest !== undefined) return `${location} The latest message there: ${textOf(latest)}`;
  return `${location} No message has arrived there, and the source is ${state}. ${reason}`.trim();
}

function textOf(content: unknown): string {
  if (content instanceof Invalid) return content.reason;
  try {
    return shorten(
      typeof content === 'string' ? content : JSON.stringify(content),
      MAX_MESSAGE_LENGTH,
    );
  } catch {
    // A custom protocol may deliver a value that is not JSON.
    return quote(content);
  }
}
