import type { NodeBinding } from '../../markup/binding/node-binding.js';
import { nodeElement } from '../../markup/node-element.js';
import { StageBinding } from '../../markup/stage/stage-binding.js';
import { Video, type VideoState } from '../../nodes/video.js';
import { playerFor } from './player.js';

/**
 * A camera or a clip, with no sound. A picture that is not moving always says why.
 *
 * @tag cgi-video
 * @slot - Nodes to draw over it, and behaviors.
 * @fires {CustomEvent<{ value: VideoState }>} cgi-video - It has a new state.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it, or it can't be played.
 * @cssstate no-data - It has no source.
 * @cssstate loading - It waits for its first picture.
 * @cssstate playing - New pictures are coming.
 * @cssstate paused - It has been paused.
 * @cssstate ended - Its clip is over.
 * @cssstate stalled - It should be playing, but no new picture has come in time.
 * @cssstate failed - Its source is missing or can't be played.
 */
export class VideoElement extends nodeElement(Video) {
  /** Which of its CSS states holds. */
  get state(): VideoState {
    return this.node.state;
  }

  /** Plays on, or from the start if it has ended. */
  play(): void {
    this.node.play();
  }

  /** Holds the picture still. */
  pause(): void {
    this.node.pause();
  }

  /** @internal */
  override createBinding(video: Video): NodeBinding<Video> {
    const binding = new StageBinding(this, video);
    video.onChange = () => {
      if (!video.live) return;
      video.player ??= playerFor(video, binding);
      video.player?.refresh();
    };
    return binding;
  }
}
