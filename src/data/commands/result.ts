import type { Quality, Value } from '../../core/reading.js';
import { inEnglish, type Localizable } from '../../i18n/message.js';

export interface WriteResult {
  readonly status: 'confirmed' | 'sent' | 'unconfirmed' | 'refused';
  /** Why the command was refused, or is unconfirmed, in English. */
  readonly reason?: string;
  /** The id that was sent with the command, if any. */
  readonly id?: string;
}

/** A command that has ended. This record is the `detail` of `cgi-command`. */
export interface CommandRecord extends WriteResult {
  readonly tag: string;
  /** The tag's value when the command was given. */
  readonly oldValue: Value | null;
  readonly oldQuality: Quality;
  readonly newValue: unknown;
  /** When the command was given, in milliseconds since 1970. */
  readonly time: number;
  /** True if the tag belongs to a source. */
  readonly remote: boolean;
}

export const refused = (reason: Localizable): WriteResult => ({
  status: 'refused',
  reason: inEnglish(reason),
});
