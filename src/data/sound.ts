import type { Cancel } from '../core/clock.js';
import type { Resource } from './resources.js';

/** The built-in sounds. */
export const TONES = ['beep', 'click', 'chime', 'warning', 'alarm'] as const;
export type Tone = (typeof TONES)[number];

/** A file that a `SoundPlayer` has decoded. */
export interface DecodedSound {
  /** In seconds. */
  readonly duration: number;
}

/** In milliseconds. A sound that cannot start within this time is dropped, since it would mislead. */
export const MAX_SOUND_DELAY = 1000;

export interface SoundPlayer {
  /** Decodes a file, or rejects with the reason why it cannot. */
  open(resource: Resource, signal: AbortSignal): Promise<DecodedSound>;
  /** Plays a sound now or not at all. Returns a function that stops the sound. */
  play(sound: Tone | DecodedSound, volume: number): Cancel;
  /**
   * Says that a sound may be needed with no input from the operator, until the returned function is
   * called. If the browser blocks sound, the page then says so before a sound is missed.
   */
  standBy(): Cancel;
}

/** The entry for scenes sets `player`. Without a page, nothing is played. */
export const sound: { player?: SoundPlayer } = {};
