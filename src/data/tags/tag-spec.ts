import type { Invalid } from '../../core/convert.js';
import type { Host } from '../../core/host.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Value } from '../../core/reading.js';
import type { Message } from '../../i18n/message.js';
import { checkTimePattern, formatMistake } from '../../i18n/time-format.js';
import type { Feedback } from '../commands/feedback.js';
import type { TrackedCommand } from '../commands/tracked-command.js';
import type { StateCase } from './state-cases.js';
import type { NamedState } from './states.js';

/** The properties of a measurement. A tag declares them, and an instrument may override them. */
export const measurement = {
  /** Start of the range. */
  min: { type: 'number' },
  /** End of the range. */
  max: { type: 'number' },
  /** Unit, such as bar. */
  unit: { type: 'string', cosmetic: true },
  /** Shows the value in this unit, such as psi. All numbers in markup stay in `unit`. */
  displayUnit: { type: 'string', cosmetic: true },
  /** Decimals shown. */
  decimals: { type: 'number', min: 0, max: 20, whole: true, cosmetic: true },
  /** Shows the value as a time, such as `h:mm:ss`, `HH:mm` or `yyyy-MM-dd HH:mm`. With no `unit`, the value is in seconds. */
  format: { type: 'string', check: checkTimePattern, cosmetic: true },
  /** The target value. */
  setpoint: { type: 'number', cosmetic: true },
  /** The value is in alarm at or below this limit. */
  lowAlarm: { type: 'number' },
  /** The value is in warning at or below this limit. */
  lowWarning: { type: 'number' },
  /** The value is in warning at or above this limit. */
  highWarning: { type: 'number' },
  /** The value is in alarm at or above this limit. */
  highAlarm: { type: 'number' },
  /** The time without a new value after which the value is stale, or never. */
  staleAfter: { type: 'timeout', min: 1 },
} as const satisfies Schema;

/** The range, limits, setpoint, unit and decimals of a value. */
export type Measurement = Partial<PropsOf<typeof measurement>>;

export const TAG_TYPES = ['number', 'boolean', 'string', 'enum'] as const;

/** A tag's declaration. */
export interface TagSpec extends Measurement {
  readonly type?: (typeof TAG_TYPES)[number];
  /** The states of an enum. */
  readonly states?: readonly NamedState[];
  /** What the `<cgi-case>` elements of the tag and its groups say about its states. */
  readonly cases?: readonly StateCase[] | undefined;
  /** The lowest value that may be written. By default, the low end of the range. */
  readonly writeMin?: number;
  /** The highest value that may be written. By default, the high end of the range. */
  readonly writeMax?: number;
  /** @internal Converts a value to the tag's type, where `type` alone does not say how. */
  readonly convert?: (value: Value) => Value | Invalid;
  /** @internal Sends a command to the source. Without this function, a source's tag is read-only. */
  readonly send?: (command: TrackedCommand) => void;
  /** @internal False while `send` is known to refuse every command, as when the device is offline. */
  readonly isReachable?: () => boolean;
  /** @internal Converts a value to what the device gets, such as a scaled number or a state's code. */
  readonly toDevice?: (value: Value) => Value | (Invalid & { readonly words: Message });
  /** @internal For a computed tag: brings its reading up to date. */
  readonly refresh?: (() => void) | undefined;
  /** @internal How long a command waits for feedback. */
  readonly writeTimeout?: number;
  /** @internal Identifies the server, topic and path that the values come from. */
  readonly addressKey?: string;
  /** @internal Equal for declarations that read and command the same thing. */
  readonly device?: string;
  /** @internal Changes when commands would reach another device, or none. */
  readonly commandTargetKey?: string;
  /** @internal The feedback that would confirm a command. */
  readonly feedback?: (value: Value) => Feedback | undefined;
  /** @internal The element that fires the events of the tag's commands and alarms. */
  readonly host?: Host;
  /** @internal True once the declaration has been removed, and only describes the last value. */
  readonly orphaned?: boolean;
  /** @internal True until the tag's device has reported a unit and a range. */
  readonly awaitsMeasurement?: boolean;
  /** True when the values come from a source or a formula, so that the page cannot set them. */
  readonly remote?: boolean;
  /** A mistake in the declaration. The tag is `bad` until the mistake is corrected. */
  readonly fault?: string;
  /** @internal The limits that are misspelt, or have a value that can't be read. */
  readonly faultyLimits?: readonly Limit[];
  /** Called when the tag is given text that cannot be converted to its type. */
  readonly onTypeMismatch?: (message: string) => void;
}

/**
 * What is left of a removed declaration. The last value keeps its range and limits, and a source's tag stays
 * read-only. The declaration's functions are dropped, since they would keep its element in memory.
 */
export const orphanedSpec = (former: TagSpec | undefined): TagSpec => ({
  ...former,
  orphaned: true,
  host: undefined,
  send: undefined,
  isReachable: undefined,
  toDevice: undefined,
  feedback: undefined,
  refresh: undefined,
  onTypeMismatch: undefined,
});

export function isWithinLimits(value: Value, spec: TagSpec): boolean {
  const { min = -Infinity, max = Infinity } = spec;
  const { writeMin = Math.min(min, max), writeMax = Math.max(min, max) } = spec;
  return typeof value !== 'number' || (value >= writeMin && value <= writeMax);
}

/** The names of the four limits, from the lowest to the highest. */
export const LIMITS = ['lowAlarm', 'lowWarning', 'highWarning', 'highAlarm'] as const;
export type Limit = (typeof LIMITS)[number];

/** The most serious limit that a value has reached. */
export function limitReached(value: number, limits: Measurement): Limit | undefined {
  if (value >= (limits.highAlarm ?? NaN)) return 'highAlarm';
  if (value <= (limits.lowAlarm ?? NaN)) return 'lowAlarm';
  if (value >= (limits.highWarning ?? NaN)) return 'highWarning';
  return value <= (limits.lowWarning ?? NaN) ? 'lowWarning' : undefined;
}

/** Returns a message if a range, its limits or its format are contradictory. */
export function measurementMistake(spec: Measurement): string | undefined {
  if (spec.min !== undefined && spec.min === spec.max) {
    return `min and max are both ${spec.min}. Make them differ.`;
  }
  const low = Math.max(spec.lowAlarm ?? -Infinity, spec.lowWarning ?? -Infinity);
  const high = Math.min(spec.highAlarm ?? Infinity, spec.highWarning ?? Infinity);
  if (low >= high) return `the low limit ${low} is not below the high limit ${high}.`;
  return formatMistake(spec.format, spec.unit);
}
