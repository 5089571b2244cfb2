import { byValue } from '../core/cause.js';
import type { Host } from '../core/host.js';
import { tellPage } from '../core/news.js';
import { applyPending } from '../core/pending.js';
import { probe } from '../core/probe.js';
import { quote } from '../core/problem.js';
import { NO_DATA, type Reading, readingOf, type Value } from '../core/reading.js';
import { carryDepth } from '../core/reentry.js';
import { type CommandRecord, refused, type WriteResult } from './command.js';
import type { Haste, TagSpec } from './tag-spec.js';
import type { TagStore } from './tag-store.js';

export interface WriteOptions {
  /** Where the page hears of its end, if not at the tag. */
  readonly origin?: Host | undefined;
  /** Why the caller may not write. It is refused, and on record like any other. */
  readonly refusal?: string | undefined;
  readonly haste?: Haste | undefined;
  /** The declaration to go by, if not the current one. */
  readonly via?: TagSpec | undefined;
}

/** Gives a command, and tells the page how it has ended. */
export async function write(
  store: TagStore,
  name: string,
  value: unknown,
  options: WriteOptions,
): Promise<WriteResult> {
  // What is pending may be the removal of the source that must carry a release.
  if (options.haste !== 'release') applyPending();
  const entry = store.entry(name);
  const { value: oldValue, quality: oldQuality } = entry?.reading ?? NO_DATA;
  const { remote = false, host } = entry?.spec ?? {};
  const wanted = readingOf(value);
  const reading = entry?.conform(wanted) ?? wanted;
  const newValue = reading.value ?? value;
  const given = { tag: name, oldValue, oldQuality, newValue, remote, time: Date.now() };
  const { origin = host, refusal = probe.refusal?.(options.haste) } = options;
  // To note a value, or the end of a command, in a local tag is no command in its turn.
  const noted = byValue.depth > 0 && !remote;
  const nested = carryDepth();
  const outcome = refusal ? refused(refusal) : carryOut(store, name, reading, options);
  const result = await outcome;
  const tell = () => tellPage('command', { ...given, ...result } satisfies CommandRecord, origin);
  // Without this, a listener that answers a refusal with another write would hang the page.
  if (outcome instanceof Promise) tell();
  else if (!noted) nested(tell, () => entry?.reportCycle());
  return result;
}

function carryOut(
  store: TagStore,
  name: string,
  { value, message }: Reading,
  { haste, via }: WriteOptions,
): WriteResult | Promise<WriteResult> {
  const entry = store.entry(name);
  if (!entry?.spec && !entry?.hasBeenSet) return refused(`There is no tag ${quote(name)}.`);
  const spec = via ?? entry.spec ?? {};
  const { remote, send } = spec;
  if (remote && !send) return refused(`The tag ${quote(name)} is read-only.`);
  if (value === null) return refused(message ?? 'There is no value to write.');
  if (!isWithinLimits(value, spec)) return refused(`${value} is outside the limits.`);
  if (send) return send(value, haste);
  store.set(name, value);
  return { status: 'confirmed' };
}

export function isWithinLimits(value: Value, spec: TagSpec): boolean {
  const { min = -Infinity, max = Infinity } = spec;
  const { writeMin = Math.min(min, max), writeMax = Math.max(min, max) } = spec;
  return typeof value !== 'number' || (value >= writeMin && value <= writeMax);
}
