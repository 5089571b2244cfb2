import { ReadingSource } from '../tags/reading-source.js';
import type { TagStore } from '../tags/tag-store.js';
import type { Recording } from './recording.js';

const MAX_RECORDINGS = 64;

interface CacheEntry {
  readonly store: TagStore;
  readonly recording: Recording;
  readonly source: ReadingSource;
}

/** Recordings that continue while their view is unloaded, from the oldest to the newest. */
const cache: CacheEntry[] = [];

/** Continues to record a tag after the widget that showed it has been unloaded. */
export function keepRecording(
  store: TagStore,
  tag: string,
  recording: Recording,
  staleAfter?: number,
): void {
  const source = new ReadingSource({ tag, staleAfter }, (reading) =>
    recording.addReading(reading, store.spec(tag), staleAfter, store.entry(tag)?.messages),
  );
  source.bind(store);
  source.send();
  cache.push({ store, recording, source });
  if (cache.length > MAX_RECORDINGS) cache.shift()!.source.stop();
}

/**
 * Removes a tag's recording from the cache, and returns it. The length and the purpose must match those of
 * `like`, since a sparkline keeps less history than a trend.
 */
export function resumeRecording(
  store: TagStore,
  tag: string,
  like: Recording,
): Recording | undefined {
  const index = cache.findIndex(
    (entry) =>
      entry.store === store &&
      entry.source.props.tag === tag &&
      entry.recording.keep === like.keep &&
      entry.recording.purpose === like.purpose,
  );
  const [found] = index < 0 ? [] : cache.splice(index, 1);
  found?.source.stop();
  return found?.recording;
}
