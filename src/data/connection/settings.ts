import type { PropsOf, Schema } from '../../core/property.js';
import { toStates } from '../tags/states.js';
import { measurement } from '../tags/tag-spec.js';
import type { TagProps } from '../tags/tag.js';
import { toFilter, toPath } from './path-syntax.js';
import { toQualityCodes } from './quality-codes.js';

// Properties that tags inherit from a group or a source have no default here, since a default would hide the
// inherited value.

export const timingProperties = {
  // With proof of life, `RepeatedField` still makes a tag stale when a field that the device repeats stops.
  /** The time without a value that makes a tag stale. By default 60s, or no limit while there is proof of life. */
  staleAfter: measurement.staleAfter,
  /** How long a command waits for feedback. By default, 5s. */
  writeTimeout: { type: 'duration', min: 1 },
} as const satisfies Schema;

/** The type of a property that is a JSON path. */
const jsonPath = { type: 'string', check: toPath } as const;

export const payloadProperties = {
  /** Where in a JSON payload the value is, such as `motor.speed` or `values[?@.id=='Tank.Level'].v`. */
  path: jsonPath,
  /** Reads only the messages that meet a condition, such as `@.tags.cpu=='total'`. */
  match: { type: 'string', check: toFilter },
  /** The path of a list that has an item for each tag. The other paths then start at that item. */
  listPath: jsonPath,
  /** The path of the id in an item of a list, or `none`. By default, `id`. */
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
  /** Your own JSON or text for a command, with `$value`, and optionally `$tag`, `$item`, `$id` and `$expires`. */
  writeTemplate: { type: 'string' },
  /** Adds an id to each command, and the time after which the device should drop the command. */
  writeExpiry: { type: 'duration', min: 1 },
  /** What is written for true, such as `ON` or `1`. */
  writeTrue: { type: 'string' },
  /** What is written for false. */
  writeFalse: { type: 'string' },
} as const satisfies Schema;

export const livenessProperties = {
  /** The topic on which the device says that it is online, and its last will says that it is offline. */
  statusTopic: { type: 'string' },
  /** The status that means online. By default, `online` or true. */
  statusValue: { type: 'string' },
  /** The path of the status in a JSON payload. */
  statusPath: jsonPath,
  /** A topic on which the device sends some message regularly while it is alive. */
  heartbeatTopic: { type: 'string' },
  /** The time without a heartbeat after which the device counts as offline. */
  heartbeatTimeout: { type: 'duration', default: 15_000, min: 1 },
} as const satisfies Schema;

export const conversionProperties = {
  /** Reads one bit of a whole number as a boolean. The lowest bit is 0. */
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

export const feedbackProperties = {
  /** The tag that confirms a command. By default, the commanded tag itself. */
  feedbackTag: { type: 'string' },
  /** Commands do not wait for feedback, and end as `sent`. */
  noFeedback: { type: 'boolean' },
  /** How far feedback may be from the command, in the tag's unit. */
  tolerance: { type: 'number', min: 0 },
} as const satisfies Schema;

export const topicProperties = {
  /** The topic of the tag's value. By default, the group's topic, or else the tag's full name. */
  topic: { type: 'string' },
  /** The topic of the tag's commands. Without this topic, the tag is read-only. */
  writeTopic: { type: 'string', alias: 'command-topic' },
} as const satisfies Schema;

export interface LivenessSettings extends Partial<PropsOf<typeof livenessProperties>> {
  /** For devices that share one topic: the `match` that selects this device's messages. */
  readonly shared?: { readonly topic: string; readonly match: string } | undefined;
}

/** A tag's own properties, completed by those of its groups and its source. */
export type Settings = TagProps &
  Partial<
    PropsOf<typeof timingProperties & typeof payloadProperties & typeof conversionProperties>
  > &
  Partial<PropsOf<typeof feedbackProperties & typeof topicProperties>>;
