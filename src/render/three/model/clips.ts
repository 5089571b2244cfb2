import { type AnimationAction, type AnimationClip, AnimationMixer, type Object3D } from 'three';
import { AnimationBehavior } from '../../../behaviors/control/animation.js';
import { ImpliedAnimation } from '../../../behaviors/shared/clip.js';
import type { Behavior } from '../../../core/behavior.js';
import { RANK } from '../../../core/property-writer.js';
import type { CoreObject } from '../../../core/core-object.js';
import { quote } from '../../../core/problem.js';
import { isHealthy, type Reading, withWorseQuality } from '../../../core/reading.js';
import type { ClipPlayer, Model } from '../../../nodes/spatial.js';
import { suggestNames } from '../../../nodes/named-part.js';
import { isSkinnedMesh } from '../skin.js';
import type { ModelInstance } from './model-instance.js';

/** How many poses of a clip are sampled to find its bounding box. */
const POSE_SAMPLES = 8;

/**
 * Sets the pose of a model instance from its animation behaviors. The behaviors keep the time, so
 * the mixer only shows the pose at that time.
 */
export class Clips implements ClipPlayer {
  worstReading: Reading | undefined;
  #mixer: AnimationMixer | undefined;
  #instance: ModelInstance | undefined;
  #actions: AnimationAction[] = [];

  constructor(readonly model: Model) {}

  load(instance: ModelInstance | undefined): void {
    this.#instance = instance;
    this.#actions = [];
    this.#mixer = instance && new AnimationMixer(instance.root);
    for (const animation of this.#animations) animation.changed('duration');
  }

  lengthOf(animation: Behavior): number | undefined {
    const clip = this.#clipOf(animation as AnimationBehavior);
    return clip && Math.max(1, 1000 * clip.duration);
  }

  animationChanged(): void {
    const { model, worstReading: previous } = this;
    const animations = this.#animations;
    for (const animation of animations) this.#checkClipName(animation);
    const readings = animations.map(({ output }) => output).filter((output) => !!output);
    const unhealthy = readings.filter((reading) => !isHealthy(reading));
    this.worstReading = unhealthy.length ? unhealthy.reduce(withWorseQuality) : undefined;
    const stateOf = (reading?: Reading) =>
      [reading?.quality, reading?.range, reading?.arrived].join();
    if (stateOf(this.worstReading) !== stateOf(previous)) model.invalidate();
    else if (animations.length || this.#actions.length) model.scene?.nodeChanged(model, 'clip');
  }

  /** Removes the implied animations whose behaviors were removed, or now name another clip. */
  prune(): void {
    const isClipNamed = (object: CoreObject, clip: unknown): boolean =>
      (!(object instanceof ImpliedAnimation) &&
        object.live &&
        (object.props as { clip?: unknown }).clip === clip) ||
      object.childObjects.some((inner) => isClipNamed(inner, clip));
    for (const animation of this.#animations)
      if (animation instanceof ImpliedAnimation && !isClipNamed(this.model, animation.props.clip))
        animation.remove();
  }

  pose(): void {
    const mixer = this.#mixer;
    const previous = this.#actions;
    this.#actions = [];
    for (const animation of this.#animations) {
      const clip = animation.rank === RANK.idle ? undefined : this.#clipOf(animation);
      if (!clip) continue;
      const action = mixer!.clipAction(clip).play();
      action.paused = true;
      action.time = Number(animation.output?.value) * clip.duration;
      this.#actions.push(action);
    }
    for (const action of previous) if (!this.#actions.includes(action)) action.stop();
    mixer?.update(0);
  }

  /**
   * Calls back in sample poses of each clip that the model may play, and then restores the current
   * pose.
   */
  forEachPose(callback: () => void): void {
    const mixer = this.#mixer;
    for (const animation of this.#animations) {
      const clip = this.#clipOf(animation);
      if (!clip) continue;
      const action = mixer!.stopAllAction().clipAction(clip).play();
      action.paused = true;
      for (let pose = 0; pose <= POSE_SAMPLES; pose++) {
        action.time = (clip.duration * pose) / POSE_SAMPLES;
        mixer!.update(0);
        callback();
      }
    }
    mixer?.stopAllAction();
    this.pose();
    this.hideUnknown();
  }

  /** Hides the objects of a clip whose position is unknown, because any pose would be a guess. */
  hideUnknown(): void {
    const moved = this.#objectsMovedBy(({ value }) => value === null);
    const skins = moved.some((object) => 'isBone' in object)
      ? this.#instance!.materialOverrides.map(({ mesh }) => mesh).filter(isSkinnedMesh)
      : [];
    for (const object of [...moved, ...skins]) object.visible = false;
  }

  /** The first object that is moved by a clip with an unhealthy reading. */
  get badgeTarget(): Object3D | undefined {
    return this.#objectsMovedBy((reading) => !isHealthy(reading))[0];
  }

  #objectsMovedBy(test: (progress: Reading) => boolean): Object3D[] {
    return this.#animations
      .filter(({ output }) => output && test(output))
      .flatMap((animation) => this.#clipOf(animation)?.tracks ?? [])
      .map(({ name }) => this.#instance?.root.getObjectByName(name.split('.')[0]!))
      .filter((object) => !!object);
  }

  get #animations(): AnimationBehavior[] {
    return this.model.behaviors.filter(
      (each): each is AnimationBehavior =>
        each instanceof AnimationBehavior && each.props.clip !== undefined,
    );
  }

  #clipOf({ props: { clip } }: AnimationBehavior): AnimationClip | undefined {
    const clips = this.#instance?.file.clips;
    return clips?.find(({ name }) => name.trim() === clip) ?? clips?.[Number(clip)];
  }

  #checkClipName(animation: AnimationBehavior): void {
    const clips = this.#instance?.file.clips;
    if (!clips || this.#clipOf(animation)) return animation.setFault('(clip)', undefined);
    const { clip = '' } = animation.props;
    const names = clips.map(({ name }) => name).filter(Boolean);
    const byIndex = clips.length
      ? ` Give an index, from 0 to ${clips.length - 1}.`
      : ' The file has no clips.';
    const hint = suggestNames(clip, names) ?? byIndex;
    animation.setFault('(clip)', {
      code: 'broken-reference',
      message: `clip: the model has no ${quote(clip)}.${hint}`,
    });
  }
}
