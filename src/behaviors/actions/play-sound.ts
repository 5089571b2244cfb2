import { Behavior } from '../../core/behavior.js';
import { type Cancel, now } from '../../core/clock.js';
import { quote } from '../../core/problem.js';
import { ResourceRequest } from '../../data/resource-request.js';
import { type DecodedSound, MAX_SOUND_DELAY, sound, TONES } from '../../data/sound.js';

/** These events follow a gesture of the operator, after which browsers allow sound. */
const GESTURES = /^(click|long-click|pressed|touch|key|key-up|input|change|drop|drag.*)$/;

export class PlaySoundBehavior extends Behavior.with({
  name: 'Play sound',
  role: 'action',
  category: 'Actions',
  description:
    'Plays a sound file or a built-in tone. If the browser blocks sound, the page says so.',
  properties: {
    tone: { type: 'enum', values: TONES, description: 'A built-in sound. By default, `beep`.' },
    src: {
      type: 'string',
      alias: 'resource',
      description: 'The URL or resource id of a sound file.',
    },
    manager: {
      type: 'string',
      description: 'The resource manager. By default, all locations are searched.',
    },
    volume: { type: 'number', default: 1, min: 0, max: 1, description: 'From 0 to 1.' },
  },
}) {
  #file: DecodedSound | undefined;
  /** When the action last ran while its file was loading. */
  #missedAt = -Infinity;
  #stopSound: Cancel | undefined;
  #endStandBy: Cancel | undefined;
  readonly #request = new ResourceRequest<DecodedSound>(this, {
    open: (resource, signal) => sound.player!.open(resource, signal),
    done: (file) => {
      this.#file = file;
      if (file && now() - this.#missedAt < MAX_SOUND_DELAY) this.run();
    },
    followsLocations: true,
  });

  override validate(): string | undefined {
    const { src, tone } = this.props;
    if (src && tone) return 'give the behavior a "src" or a "tone", and not both.';
    return TONES.some((name) => name === src)
      ? `src: ${quote(src)} is a built-in sound. Write tone=${quote(src)}.`
      : undefined;
  }

  override init(): void {
    this.rebind();
    this.#load();
  }

  override rebind(): void {
    const endEarlier = this.#endStandBy;
    this.#endStandBy = GESTURES.test(this.trigger ?? '') ? undefined : sound.player?.standBy();
    endEarlier?.();
  }

  override changed(name: string): void {
    if (name === 'src' || name === 'manager') this.#load();
  }

  /** A sound that has begun plays to its end, since a button often removes its own screen. */
  override dispose(): void {
    this.#endStandBy?.();
    this.#request.cancel();
  }

  override run(): void {
    const { src, tone = 'beep', volume } = this.props;
    const chosen = src ? this.#file : tone;
    this.#missedAt = chosen ? -Infinity : now();
    this.#stopSound?.();
    this.#stopSound = chosen && volume ? sound.player?.play(chosen, volume) : undefined;
  }

  #load(): void {
    const { src, manager } = this.props;
    this.#file = undefined;
    this.#missedAt = -Infinity;
    if (src && sound.player && !this.validate()) this.#request.load(src, manager);
    else this.#request.cancel();
  }
}
