import { Invalid } from '../core/convert.js';
import { runAsAutomatic } from '../core/operator-input.js';
import { parseProperty, type PropertyMeta } from '../core/property.js';
import { isUnknown } from '../core/property-writer.js';
import { SceneNode } from '../core/node.js';

export const VIDEO_STATES = [
  'no-data',
  'loading',
  'playing',
  'paused',
  'ended',
  'stalled',
  'failed',
] as const;

/** The state of a video, which is also a CSS state of its element. */
export type VideoState = (typeof VIDEO_STATES)[number];

export const videoCommand = {
  type: 'enum',
  values: ['play', 'pause', 'toggle', 'restart'],
  default: 'play',
} as const satisfies PropertyMeta;

/** Plays the source of a `Video` node in a browser. */
export interface VideoPlayer {
  /** Called after any change to the node or to its place. */
  refresh(): void;
  rewind(): void;
  /** Called when the node leaves the page. */
  stop(): void;
}

/** A camera or a clip, with its top left corner at x, y. The element provides the player. */
export class Video extends SceneNode.with({
  kind: 'video',
  properties: {
    /** The URL or resource id of a clip, or of a stream that the browser can play. */
    src: { type: 'string' },
    /** As a property, a MediaStream, in place of `src`. */
    stream: { type: 'value' },
    /** Pauses the video. Otherwise the video plays as soon as possible. */
    paused: { type: 'boolean' },
    /** Starts again at the end. */
    loop: { type: 'boolean' },
    /** The video counts as stalled after this long without a new frame. */
    stallAfter: { type: 'timeout', default: 2000, min: 50, alias: 'stale-after' },
    /** The width in a scene, and on the page if CSS sets no width. */
    width: { type: 'length', default: 320, min: 1e-6 },
    /** The height in a scene, and on the page if CSS sets no height. */
    height: { type: 'length', default: 180, min: 1e-6 },
  },
}) {
  state: VideoState = 'no-data';
  player: VideoPlayer | undefined;

  /** The size in a scene, and on the page if CSS sets no size. */
  get naturalSize(): { width: number; height: number } {
    return this.props;
  }

  /** The box that the video fills, and the number of CSS pixels in one of its units. */
  get extent(): { width: number; height: number; zoom: number } {
    const { width, height } = this.props;
    return this.ownScene?.extent ?? { width, height, zoom: this.scene?.extent.zoom ?? 1 };
  }

  /** The stream, or else `src`. Undefined while a chain sets `src` from a reading with no value. */
  get source(): unknown {
    // The picture of the previous camera must not be shown while the selected camera is unknown.
    return this.props.stream ?? (isUnknown(this, 'src') ? undefined : this.props.src);
  }

  /** A video with a player shows a mistake as its status, and needs no badge. */
  override get mark() {
    return this.fault && this.player ? undefined : super.mark;
  }

  /** Resumes playing. After the end, or with `restart`, the video plays from the start. */
  play({ restart = false } = {}): void {
    if (restart || this.state === 'ended') this.player?.rewind();
    this.set('paused', false);
  }

  pause(): void {
    this.set('paused', true);
  }

  /** Carries out `play`, `pause`, `toggle` or `restart`. Any other command is reported. */
  control(request: unknown): void {
    const command = parseProperty(videoCommand, request);
    const isRunning = !this.props.paused && this.state !== 'ended';
    if (command instanceof Invalid) {
      const message = `the event "video-control" changed nothing: ${command.reason}`;
      this.report({ code: 'bad-value', message });
    } else if (command === 'pause' || (command === 'toggle' && isRunning)) this.pause();
    else this.play({ restart: command === 'restart' });
  }

  /** Called by the player. A new state sends the `video` event. */
  setState(state: VideoState): void {
    if (state === this.state) return;
    this.state = state;
    // The event is sent in a microtask, because the tree may be in the middle of a change.
    queueMicrotask(() => {
      if (this.live) runAsAutomatic(() => this.dispatch('video', { detail: { value: state } }));
    });
  }

  override dispose(): void {
    this.player?.stop();
  }

  override changed(): void {
    this.player?.refresh();
  }

  /** @internal */
  override afterStart(): void {
    this.player?.refresh();
  }

  /** @internal */
  override writersChanged(): void {
    super.writersChanged();
    if (this.live) this.player?.refresh();
  }
}
