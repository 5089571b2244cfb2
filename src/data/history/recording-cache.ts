import { ReadingSource } from '../tags/reading-source.js';
import type { TagStore } from '../tags/tag-store.js';
import type { Recording } from './recording.js';

const MOST_KEPT = 64;

interface Kept {
  readonly store: TagStore;
  readonly recording: Recording;
  readonly source: ReadingSource;
}

/** Recordings that go on while their view is unloaded, from the oldest to the newest. */
const kept: Kept[] = [];

/** Goes on recording a tag after the widget that showed it has been unloaded. */
export function keepRecording(
  store: TagStore,
  tag: string,
  recording: Recording,
  staleAfter?: number,
): void {
  const source = new ReadingSource({ tag, staleAfter }, (reading) =>
    recording.take(reading, store.spec(tag), staleAfter),
  );
  source.bind(store);
  source.send();
  kept.push({ store, recording, source });
  if (kept.length > MOST_KEPT) kept.shift()!.source.stop();
}

/** Takes back a recording of the same length: a sparkline's is shorter than a trend's. */
export function resumeRecording(store: TagStore, tag: string, keep: number): Recording | undefined {
  const index = kept.findIndex(
    (each) => each.store === store && each.source.props.tag === tag && each.recording.keep === keep,
  );
  const [found] = index < 0 ? [] : kept.splice(index, 1);
  found?.source.stop();
  return found?.recording;
}
