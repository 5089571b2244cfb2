import type { SceneEvent } from '../../core/event.js';
import { QUALITIES, type Reading, readingOf } from '../../core/reading.js';

export const fieldProperty = {
  type: 'string',
  default: 'value',
  description: "The field of the event's detail to read.",
} as const;

/** A field of an event's detail, if the detail has that field. */
export function fieldOf({ detail }: SceneEvent, name: string): unknown {
  const hasField = typeof detail === 'object' && detail && Object.hasOwn(detail, name);
  return hasField ? (detail as Record<string, unknown>)[name] : undefined;
}

/** A detail may be a plain value, or a reading or other object that has the value in a field. */
export function readingIn(event: SceneEvent, name = 'value'): Reading {
  if (typeof event.detail !== 'object' && name === 'value') return readingOf(event.detail);
  const quality = fieldOf(event, 'quality') ?? 'good';
  return readingOf(fieldOf(event, name), QUALITIES.find((known) => known === quality) ?? 'bad');
}

/** The reading in an event's detail, with its age, if its stated quality is not good. */
export function degradedReadingIn(event: SceneEvent, name = 'value'): Reading | undefined {
  if ((fieldOf(event, 'quality') ?? 'good') === 'good') return undefined;
  const { message, arrived } = event.detail as Reading;
  return { ...readingIn(event, name), message, arrived };
}
