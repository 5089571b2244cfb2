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

export type VideoState = (typeof VIDEO_STATES)[number];

/** A camera or a clip, with its top left corner at x, y. Its element gives it a player. */
export class Video extends SceneNode.with({
  kind: 'video',
  properties: {
    /** The URL or resource id of a clip, or of a stream that the browser can play. */
    src: { type: 'string' },
    /** As a property, a MediaStream, in place of `src`. */
    stream: { type: 'value' },
    /** Holds the picture still. Otherwise it plays as soon as it can. */
    paused: { type: 'boolean' },
    /** Starts again at its end. */
    loop: { type: 'boolean' },
    /** With no new picture for this long, it has stalled. */
    stallAfter: { type: 'timeout', default: 2000, min: 50, alias: 'stale-after' },
    /** Its width in a scene, or where CSS gives none. */
    width: { type: 'length', default: 320, min: 1e-6 },
    /** Its height in a scene, or where CSS gives none. */
    height: { type: 'length', default: 180, min: 1e-6 },
  },
}) {
  state: VideoState = 'no-data';
  /** @internal */
  player: { refresh(): void; rewind(): void } | undefined;
  /** @internal Called after any change to it or its place. */
  onChange?: () => void;

  /** @internal */
  get naturalSize(): { width: number; height: number } {
    return this.props;
  }

  /** It shows its own mistakes. */
  override get mark() {
    return this.fault && this.player ? undefined : super.mark;
  }

  /** Plays on, or after its end or with `restart` from its start. */
  play({ restart = false } = {}): void {
    if (restart || this.state === 'ended') this.player?.rewind();
    this.set('paused', false);
  }

  pause(): void {
    this.set('paused', true);
  }

  override changed(): void {
    this.onChange?.();
  }

  /** @internal */
  override flow(): void {
    this.onChange?.();
  }

  /** @internal */
  override drivesChanged(): void {
    super.drivesChanged();
    if (this.live) this.onChange?.();
  }
}
