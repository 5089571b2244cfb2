import { type Cancel, now, Timer } from '../../core/clock.js';
import { isAddress, type Resource } from '../../data/resources.js';
import {
  type DecodedSound,
  MAX_SOUND_DELAY,
  type SoundPlayer,
  type Tone,
} from '../../data/sound.js';
import { bodyOf, MAX_FILE_SIZE } from '../../markup/templates/open-markup.js';
import { BlockedNotice } from './blocked-notice.js';
import { bufferOfTone } from './tones.js';

/** Browsers differ in which of these events allows sound, and a scene suppresses the click of a finger. */
const GESTURES = ['pointerup', 'click', 'keydown'];
/** In milliseconds. The output is suspended after this much silence, as it uses the CPU while it runs. */
const IDLE_TIME = 2000;

interface Playback {
  readonly buffer: AudioBuffer;
  readonly volume: number;
  readonly requestedAt: number;
  source?: AudioBufferSourceNode;
}

/** Plays the sounds of a page through Web Audio, and tells the operator while the browser blocks them. */
export class WebAudioPlayer implements SoundPlayer {
  #context: AudioContext | undefined;
  #notice: BlockedNotice | undefined;
  /** The sounds that play, by their buffer. Equal sounds at once would only add up to distortion. */
  readonly #playing = new Map<AudioBuffer, Playback>();
  readonly #standingBy = new Set<object>();
  #state: 'unknown' | 'allowed' | 'blocked' = 'unknown';
  #hasMissedSound = false;
  // A browser does not refuse to start the output. It just does not start.
  readonly #startTimeout = new Timer(() => this.#onBlocked());
  readonly #idleTimeout = new Timer(() => void this.#context!.suspend());

  async open(resource: Resource, signal: AbortSignal): Promise<DecodedSound> {
    const file = isAddress(resource)
      ? await bodyOf(await fetch(resource.url, { signal }))
      : resource;
    if (!(file instanceof Blob)) throw new Error('the resource is not a sound file');
    if (file.size > MAX_FILE_SIZE)
      throw new Error(`the file is larger than ${MAX_FILE_SIZE / 1e6} MB`);
    // An offline context decodes even while sound is blocked.
    const decoder = new OfflineAudioContext(1, 1, 44_100);
    return decoder.decodeAudioData(await file.arrayBuffer()).catch(() => {
      throw new Error('the file is not a sound that this browser plays. Use WAV or MP3');
    });
  }

  play(sound: Tone | DecodedSound, volume: number): Cancel {
    const buffer = typeof sound === 'string' ? bufferOfTone(sound) : (sound as AudioBuffer);
    const playback = { buffer, volume, requestedAt: now() };
    this.#stop(this.#playing.get(buffer));
    // The gesture that ends the block may itself ask for a sound.
    if (this.#state === 'blocked' && !navigator.userActivation.isActive) {
      this.#hasMissedSound = true;
      this.#updateNotice();
    } else {
      this.#playing.set(buffer, playback);
      this.#startOutput();
    }
    return () => this.#stop(playback);
  }

  standBy(): Cancel {
    const user = {};
    this.#standingBy.add(user);
    if (this.#state === 'unknown') this.#startOutput();
    this.#updateNotice();
    return () => {
      this.#standingBy.delete(user);
      this.#updateNotice();
    };
  }

  #startOutput(): void {
    this.#idleTimeout.stop();
    this.#context ??= Object.assign(new AudioContext(), {
      onstatechange: () => this.#onStateChange(),
    });
    if (!this.#startTimeout.running) this.#startTimeout.start(now() + MAX_SOUND_DELAY);
    // A running context may have been asked to suspend, so it is resumed too.
    this.#context.resume().then(
      () => this.#onStateChange(),
      () => this.#onBlocked(),
    );
  }

  #onStateChange(): void {
    if (this.#context!.state !== 'running') return;
    this.#startTimeout.stop();
    this.#state = 'allowed';
    this.#hasMissedSound = false;
    for (const type of GESTURES) removeEventListener(type, this.#onGesture, true);
    this.#updateNotice();
    for (const playback of this.#playing.values()) {
      if (playback.source) continue;
      if (now() - playback.requestedAt > MAX_SOUND_DELAY) this.#stop(playback);
      else this.#start(playback);
    }
    this.#suspendIfSilent();
  }

  #onBlocked(): void {
    // The page may have been too busy to hear that the output has started.
    if (this.#context!.state === 'running') return this.#onStateChange();
    this.#state = 'blocked';
    this.#hasMissedSound ||= this.#playing.size > 0;
    for (const playback of this.#playing.values()) this.#stop(playback);
    for (const type of GESTURES) addEventListener(type, this.#onGesture, true);
    this.#updateNotice();
  }

  readonly #onGesture = ({ type, target }: Event): void => {
    // If the notice went away before its click, the click could hit a control under the notice.
    if (type !== 'pointerup' || target !== this.#notice?.element) this.#startOutput();
  };

  #start(playback: Playback): void {
    const context = this.#context!;
    const source = new AudioBufferSourceNode(context, { buffer: playback.buffer });
    source.connect(new GainNode(context, { gain: playback.volume })).connect(context.destination);
    source.onended = () => this.#stop(playback);
    source.start();
    playback.source = source;
  }

  #stop(playback: Playback | undefined): void {
    if (!playback || this.#playing.get(playback.buffer) !== playback) return;
    this.#playing.delete(playback.buffer);
    playback.source?.stop();
    this.#suspendIfSilent();
  }

  #suspendIfSilent(): void {
    if (this.#state === 'allowed' && !this.#playing.size)
      this.#idleTimeout.start(now() + IDLE_TIME);
  }

  #updateNotice(): void {
    const isNeeded = this.#hasMissedSound || this.#standingBy.size > 0;
    if (this.#state !== 'blocked' || !isNeeded) return this.#notice?.hide();
    this.#notice ??= new BlockedNotice();
    this.#notice.show();
  }
}
