import { Behavior } from '../../core/behavior.js';
import { captureCause } from '../../core/operator-input.js';
import { type Cancel, Timer } from '../../core/clock.js';
import { RANK } from '../../core/property-writer.js';
import { SceneNode } from '../../core/node.js';
import { watchPresence } from '../../core/ancestors.js';
import { isHealthy, type Reading, readingOf, withWorseQuality } from '../../core/reading.js';
import { type ClipPlayer, Model } from '../../nodes/spatial.js';
import { dispatchFrom } from '../shared/events.js';
import { SetBehavior } from '../value/set.js';
import { modulo } from '../../core/easing.js';
import { Playhead } from './playhead.js';

export const ANIMATION_PHASES = ['started', 'paused', 'stopped', 'finished'] as const;
type Phase = (typeof ANIMATION_PHASES)[number];

export class AnimationBehavior extends Behavior.with({
  name: 'Animation',
  role: 'control',
  children: ['value'],
  category: 'Control',
  description:
    'Passes its progress, from 0 to 1, to the nested keyframes or chains. While the animation runs, their values override other chains.',
  properties: {
    duration: {
      type: 'duration',
      min: 1,
      description: 'Length of one run. By default 1s, or the length of the clip.',
    },
    clip: { type: 'string', description: 'On a model: a clip to play, by name or index.' },
    repeat: { type: 'number', default: 1, min: 1, whole: true, description: 'The number of runs.' },
    loop: { type: 'boolean', description: 'Repeats without end.' },
    alternate: { type: 'boolean', description: 'Makes every second run go backwards.' },
    speed: { type: 'number', default: 1, description: 'A factor on the speed.' },
    hold: { type: 'boolean', description: 'Keeps the final values until a stop command.' },
    playing: {
      type: 'boolean',
      description:
        'Plays the animation when the page loads. Turning this off stops the animation or, with hold, pauses it.',
    },
  },
  outputs: ['animation'],
}) {
  /** The phase that the animation entered last. */
  phase: Phase = 'stopped';
  #direction = 1;
  /** The reading that set the position, if `jump-to-keyframe` set it. */
  #seekReading: Reading | undefined;
  #stopWatching?: Cancel;
  /** The position, counted in runs. */
  readonly #playhead = new Playhead();
  #withCause = captureCause();
  readonly #endTimer = new Timer(() =>
    this.#withCause(() => this.#enter('finished', this.#playhead.goal)),
  );

  /**
   * @internal An animation with a mistake or a bad input keeps control of its properties, so that their
   * badge shows.
   */
  override get rank(): number {
    const done = this.phase === 'stopped' || (this.phase === 'finished' && !this.props.hold);
    return done && this.isReliable ? RANK.idle : RANK.animation;
  }

  /** Plays forwards from the present position, or from the start if that is the end. */
  play(): void {
    if (this.phase === 'started' && this.#direction > 0) return;
    const { position } = this.#playhead;
    this.#direction = 1;
    this.#enter('started', position < this.#ends[1] ? position : 0);
  }

  restart(): void {
    this.#direction = 1;
    this.#enter('started', 0);
  }

  /** Reverses the direction. An animation that is not playing or paused plays backwards from the end. */
  reverse(): void {
    const { position } = this.#playhead;
    const isInProgress = this.phase === 'started' || this.phase === 'paused';
    this.#direction = isInProgress ? -this.#direction : -1;
    this.#enter('started', isInProgress ? position : this.props.repeat);
  }

  pause(): void {
    if (this.phase === 'started') this.#enter('paused', this.#playhead.position);
  }

  /** Stops, and returns its properties to whatever set them before. */
  cancel(): void {
    if (this.phase !== 'stopped') this.#enter('stopped', 0);
  }

  /** Jumps to a fraction of the first run. The animation stays there, unless it is playing. */
  seek(progress: number, seekReading?: Reading): void {
    const position = Math.min(1, Math.max(0, progress));
    const phase = this.phase === 'started' && !seekReading ? 'started' : 'paused';
    this.#enter(phase, position, true, seekReading);
  }

  override validate(): string | undefined {
    const isValid = this.props.clip === undefined || this.node instanceof Model;
    return isValid ? undefined : 'clip: put the animation directly in a <cgi-model>.';
  }

  override init(): void {
    this.rebind();
    this.#enter(this.props.playing ? 'started' : 'stopped', 0, true);
  }

  override rebind(): void {
    this.#stopWatching?.();
    this.#stopWatching = watchPresence(this.node, () => this.phase === 'started' && this.update());
    if (this.output) this.update();
  }

  override changed(name: string): void {
    if (name !== 'playing')
      this.#enter(this.phase, this.#playhead.position, true, this.#seekReading);
    else if (this.props.playing) this.play();
    else if (this.props.hold) this.pause();
    else this.cancel();
  }

  override update(): void {
    const moving = this.phase === 'started' && this.props.speed / this.#duration !== 0;
    const isVisible =
      !!this.node.scene?.motion && !isHidden(this.node) && this.#hasVisibleEffect(this);
    if (moving && isVisible) this.startFrames({ endless: this.props.loop });
    else this.stopFrames();
    const position = isVisible ? this.#playhead.position : this.#playhead.goal;
    const reading = readingOf(this.#progressAt(position));
    const seekReading = this.#seekReading;
    this.emit(
      seekReading && !isHealthy(seekReading) ? withWorseQuality(reading, seekReading) : reading,
    );
    this.#clips?.animationChanged();
  }

  override dispose(): void {
    this.#stopWatching?.();
    this.#endTimer.stop();
    this.#clips?.animationChanged();
  }

  /** @internal */
  override targetChanged(): void {
    if (this.phase === 'started') this.update();
  }

  /** False for a branch that only sets nodes which are hidden or missing. */
  #hasVisibleEffect(step: Behavior): boolean {
    if (!(step instanceof SetBehavior))
      return !step.children.length || step.children.some((child) => this.#hasVisibleEffect(child));
    const { target } = step.props;
    if (!(target instanceof SceneNode)) return target !== null;
    return target.scene !== this.node.scene || !isHidden(target as SceneNode);
  }

  get #clips(): ClipPlayer | undefined {
    return (this.node as Model).clips;
  }

  /** A clip does not advance until its file has loaded. */
  get #duration(): number {
    const { clip, duration } = this.props;
    if (clip === undefined) return duration ?? 1000;
    const length = this.#clips?.lengthOf(this);
    return length ? (duration ?? length) : Infinity;
  }

  get #ends(): [number, number] {
    return this.props.loop ? [-Infinity, Infinity] : [0, this.props.repeat];
  }

  #progressAt(position: number): number {
    // The end of a run counts as part of that run, and not as the start of the next.
    const run = position ? Math.ceil(position) - 1 : 0;
    return this.props.alternate && modulo(run, 2) ? 1 - (position - run) : position - run;
  }

  #enter(phase: Phase, position: number, withoutEvent = false, seekReading?: Reading): void {
    if (!this.live) return;
    const rate = phase === 'started' ? (this.#direction * this.props.speed) / this.#duration : 0;
    this.phase = phase;
    this.#seekReading = seekReading;
    this.#playhead.move(position, rate, this.#ends);
    this.#withCause = captureCause();
    this.#endTimer.start(this.#playhead.due);
    this.update();
    if (!withoutEvent) dispatchFrom(this, 'animation', { phase });
  }
}

/** A node that an animation has hidden does not count. That animation must keep running to show the node again. */
function isHidden(node: SceneNode | undefined): boolean {
  if (!node) return false;
  const animated = node.writers.some(
    ({ name, rank }) => name === 'hidden' && rank === RANK.animation,
  );
  return (node.props.hidden && !animated) || isHidden(node.parent);
}
