import { ValueBehavior } from '../../behaviors/value/value.js';
import { Scene } from '../../core/scene.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { Step } from '../instrument/step.js';
import type { Recording } from './recording.js';

const MOST_SHELVED = 64;

interface Shelved {
  readonly store: TagStore;
  readonly tag: string;
  readonly recording: Recording;
  readonly scene: Scene;
}

/** Recordings that go on while their view is unloaded, from the oldest to the newest. */
const shelf: Shelved[] = [];

export function shelve(
  store: TagStore,
  tag: string,
  recording: Recording,
  staleAfter?: number,
): void {
  const scene = new Scene();
  scene.root.host = { service: <T>() => store as T };
  const record = new Step((reading) => recording.take(reading, store.spec(tag), staleAfter));
  scene.root.append(new ValueBehavior({ tag, staleAfter }).append(record));
  if (shelf.push({ store, tag, recording, scene }) > MOST_SHELVED) shelf.shift()!.scene.dispose();
}

/** Takes back the one that suits best: a sparkline's is shorter than a trend's. */
export function unshelve(store: TagStore, tag: string, keep: number): Recording | undefined {
  const index = shelf.findIndex(
    (each) => each.store === store && each.tag === tag && each.recording.keep === keep,
  );
  const [found] = index < 0 ? [] : shelf.splice(index, 1);
  found?.scene.dispose();
  return found?.recording;
}
