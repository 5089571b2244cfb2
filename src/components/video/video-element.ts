import { defineRepresentation } from '../../core/representation.js';
import { labelOf } from '../../i18n/labels.js';
import { localize } from '../../i18n/message.js';
import { canvasElement } from '../../kit/canvas-element.js';
import type { SceneDomEvent } from '../../markup/events/dom-events.js';
import { Video, type VideoState } from '../../nodes/video.js';
import type { CanvasRepresentation } from '../../render/canvas/drawing.js';
import { drawVideo } from './painter.js';
import { Player } from './player.js';

defineRepresentation('canvas', Video, (video): CanvasRepresentation => ({
  draw(theme) {
    const { player, extent } = video;
    return player instanceof Player
      ? drawVideo(extent, player.media, player.status, theme)
      : undefined;
  },
}));

/**
 * A camera or a clip, with no sound. While the picture is not moving, a status says why.
 *
 * @tag cgi-video
 * @slot - Nodes to draw over it, and behaviors.
 * @fires {CustomEvent<{ value: VideoState }>} cgi-video - The state has changed.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute, or the source can't be played.
 * @cssstate no-data - There is no source.
 * @cssstate loading - The first picture has not arrived yet.
 * @cssstate playing - New pictures are coming.
 * @cssstate paused - The video is paused.
 * @cssstate ended - The clip is over.
 * @cssstate stalled - The video should be playing, but no new picture has come in time.
 * @cssstate failed - The source is missing or can't be played.
 */
export class VideoElement extends canvasElement(Video) {
  constructor() {
    super();
    const video = this.ownNode;
    const player: Player = new Player(video, (state) => this.#reflectState(video, player, state));
    video.player = player;
    this.addEventListener('cgi-video-control', (event) => this.#onRequest(event, true), true);
    this.addEventListener('cgi-video-control', (event) => this.#onRequest(event, false));
  }

  /** The name of the CSS state that applies. */
  get state(): VideoState {
    return this.node.state;
  }

  /** Resumes playing. A clip that has ended starts again. */
  play(): void {
    this.node.play();
  }

  /** Pauses the video. */
  pause(): void {
    this.node.pause();
  }

  /** A tunnelling event passes the element only on its way down. Any other is taken at its target or on its way up. */
  #onRequest(event: Event, isCapture: boolean): void {
    const { strategy, detail } = event as SceneDomEvent<string | { command?: unknown } | null>;
    if (isCapture !== (strategy === 'tunnel')) return;
    this.node.control(typeof detail === 'object' ? detail?.command : detail);
  }

  #reflectState(video: Video, player: Player, state: VideoState): void {
    const name = labelOf(video) || localize('Video', video.lang);
    this.setStates([state]);
    this.role = video.props.touchable && !video.parent ? 'button' : 'img';
    this.ariaLabel = player.status ? `${name}, ${player.status.text}` : name;
  }
}
