import type { PropsOf, Schema } from '../../core/property.js';
import { toStates } from '../tags/states.js';
import { measurement } from '../tags/tag-spec.js';
import type { TagProps } from '../tags/tag.js';
import { toFilter, toPath } from './path-syntax.js';
import { toQualityCodes } from './quality-codes.js';

// What a source or a group may say for its tags has no default here, which would hide theirs.

export const timing = {
  /** Silence that makes a tag stale. By default 60s, and with proof of life, only when a repeated field stops. */
  staleAfter: measurement.staleAfter,
  /** How long a command waits for feedback. By default, 5s. */
  writeTimeout: { type: 'duration', min: 1 },
} as const satisfies Schema;

/** For a property that is a path. */
const jsonPath = { type: 'string', check: toPath } as const;

export const payloadForm = {
  /** Where in a JSON payload the value is, such as `motor.speed` or `values[?@.id=='Tank.Level'].v`. */
  path: jsonPath,
  /** Takes only the messages that fit, such as `@.tags.cpu=='total'`. */
  match: { type: 'string', check: toFilter },
  /** Where in a JSON payload the list is that has an item for each tag. Other paths then start at the item. */
  listPath: jsonPath,
  /** Where in an item of a list its id is, or `none`. By default, `id`. */
  idPath: jsonPath,
  /** The id of the item to read. By default, the name that is written on the tag. */
  item: { type: 'string' },
  /** Where in a JSON payload the quality is, or `none`. By default, a field named `quality` beside the value. */
  qualityPath: jsonPath,
  /** What a quality's code means: `opc-ua`, `opc-da`, `ignition`, `sparkplug`, or a list such as `good: 2 3; uncertain: 1`. */
  qualityCodes: { type: 'string', check: toQualityCodes },
  /** Where in a JSON payload the time is. */
  timePath: jsonPath,
  /** What the device sends for true, such as `LOCKED`. Several words are separated by commas. */
  readTrue: { type: 'string' },
  /** What the device sends for false. */
  readFalse: { type: 'string' },
  /** A command is `30` as text, the default, and `{"value":30}` as JSON. */
  writeFormat: { type: 'enum', values: ['text', 'json'] },
  /** JSON or text of your own for a command, with `$value` in it, and perhaps `$tag`, `$item`, `$id` and `$expires`. */
  writeTemplate: { type: 'string' },
  /** Adds an id to each command, and the time after which the device should drop it. */
  writeExpiry: { type: 'duration', min: 1 },
  /** What is written for true, such as `ON` or `1`. */
  writeTrue: { type: 'string' },
  /** What is written for false. */
  writeFalse: { type: 'string' },
} as const satisfies Schema;

export const proofOfLife = {
  /** Where the device says that it is online, and its last will that it is not. */
  statusTopic: { type: 'string' },
  /** What it says when it is. By default, `online` or true. */
  statusValue: { type: 'string' },
  /** Where in a JSON status that is. */
  statusPath: jsonPath,
  /** Where the device sends anything, again and again, while it lives. */
  heartbeatTopic: { type: 'string' },
  /** The silence there that means it is dead. */
  heartbeatTimeout: { type: 'duration', default: 15_000, min: 1 },
} as const satisfies Schema;

export const conversion = {
  /** Makes it a boolean: this bit of a whole number, counted from 0. */
  bit: { type: 'number', min: 0, max: 52, whole: true },
  /** What the device sends for min. */
  rawMin: { type: 'number' },
  /** What the device sends for max. */
  rawMax: { type: 'number' },
  /** Decimals of a raw value that is written. By default none, if the raw range spans 250 or more. */
  rawDecimals: { type: 'number', min: 0, max: 15, whole: true },
  /** Reads and writes text as a whole number in this radix. 16 is hex. */
  radix: { type: 'enum', values: ['2', '8', '16'] },
  /** What is written for each state that can be commanded, such as `LOCK: Locked; UNLOCK: Unlocked`. */
  writeStates: { type: 'string', check: toStates },
} as const satisfies Schema;

export const feedback = {
  /** The tag that confirms a command, if not this one. */
  feedbackTag: { type: 'string' },
  /** Nothing confirms a command, so it ends as `sent`. */
  noFeedback: { type: 'boolean' },
  /** How far feedback may be from the command, in the tag's unit. */
  tolerance: { type: 'number', min: 0 },
} as const satisfies Schema;

export const place = {
  /** Where its value arrives. By default, its group's topic, or else its full name. */
  topic: { type: 'string' },
  /** Where its commands go. Without this, it is read-only. */
  writeTopic: { type: 'string', alias: 'command-topic' },
} as const satisfies Schema;

export interface Proof extends Partial<PropsOf<typeof proofOfLife>> {
  /** Where devices share the topic of their values: which of its messages are this one's. */
  readonly shared?: { readonly topic: string; readonly match: string } | undefined;
}

/** What a tag says, and for the rest what its groups and its source do. */
export type Settings = TagProps &
  Partial<PropsOf<typeof timing & typeof payloadForm & typeof conversion>> &
  Partial<PropsOf<typeof feedback & typeof place>>;
