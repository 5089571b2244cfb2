import { now, Timer } from '../../core/clock.js';
import { ResourceRequest } from '../../data/resource-request.js';
import { type Localizable, localize, message } from '../../i18n/message.js';
import { ageOf } from '../../nodes/status.js';
import type { Video, VideoPlayer, VideoState } from '../../nodes/video.js';
import { closeVideo, createVideo, openVideo } from './open-video.js';
import type { VideoStatus } from './painter.js';

/** A source that has failed, or has stalled for this many milliseconds, is opened again. */
const RETRY_DELAY = 10_000;

/** A live source that has fallen this many milliseconds behind is opened again. */
const MAX_LAG = 3000;

const STATE_WORDS: Record<VideoState, string | undefined> = {
  'no-data': 'No video',
  loading: 'Loading',
  playing: undefined,
  paused: 'Paused',
  ended: 'Ended',
  stalled: 'Stalled',
  failed: 'Not loaded',
};

/** Firefox has the frame callback from version 132. Without the callback, a frozen picture would look like a live one. */
const canDetectStalls = (): boolean => 'requestVideoFrameCallback' in HTMLVideoElement.prototype;

/** Plays the source of a video node. The state depends on the pictures that really arrive, and not on what the browser reports. */
export class Player implements VideoPlayer {
  media: HTMLVideoElement | undefined;
  status: VideoStatus | undefined;
  readonly #video: Video;
  readonly #onRefresh: (state: VideoState) => void;
  readonly #request: ResourceRequest<HTMLVideoElement>;
  readonly #refreshTimer = new Timer(() => this.refresh());
  readonly #retryTimer = new Timer(() => this.#open());
  #source: unknown;
  #hasFailed = false;
  /** True once `play` has been called, whether or not pictures come. */
  #isPlaying = false;
  #hasPictureSincePlay = false;
  /** True from a stall until the next picture, even across a pause. */
  #isStalled = false;
  #lastPictureAt = 0;
  /** The time of the last picture or of the last `play`, from which a stall is measured. */
  #waitingSince = 0;
  /** For a live source, the smallest difference so far between our clock and the time of a picture. */
  #minDelay = Infinity;

  constructor(video: Video, onRefresh: (state: VideoState) => void) {
    this.#video = video;
    this.#onRefresh = onRefresh;
    this.#request = new ResourceRequest(video, {
      open: openVideo,
      done: (media) => this.#setMedia(media),
      followsLocations: false,
    });
  }

  refresh(): void {
    const { live, source, props } = this.#video;
    if (!live) return;
    document.addEventListener('visibilitychange', this.#onVisibilityChange);
    if (source !== this.#source) {
      this.#source = source;
      this.#close();
      this.#open();
    }
    const { media } = this;
    if (media) media.loop = props.loop;
    const shouldPlay = !!media && !props.paused;
    if (!shouldPlay) {
      media?.pause();
    } else if (!this.#isPlaying || (media.ended && props.loop)) {
      this.#waitingSince = now();
      this.#hasPictureSincePlay = false;
      // If the browser refuses, no picture comes, and the video shows a stall.
      media.play().catch(() => {});
    }
    this.#isPlaying = shouldPlay;
    this.#showState(this.#currentState());
  }

  rewind(): void {
    if (this.media && !this.media.srcObject) this.media.currentTime = 0;
    this.#isPlaying = false;
    this.#minDelay = Infinity;
    this.refresh();
  }

  stop(): void {
    document.removeEventListener('visibilitychange', this.#onVisibilityChange);
    this.#close();
    this.#source = undefined;
    this.#refreshTimer.stop();
  }

  /** A hidden page gets no pictures, which must not count as a stall. */
  readonly #onVisibilityChange = (): void => {
    if (this.#video.state !== 'stalled') this.#waitingSince = now();
    this.refresh();
  };

  #currentState(): VideoState {
    const { props, state, fault } = this.#video;
    const { media } = this;
    if (!canDetectStalls()) return 'failed';
    if (this.#hasFailed || (fault && fault.code !== 'load-failed')) return 'failed';
    if (!this.#source) return 'no-data';
    if (!media) return 'loading';
    if (props.paused) return 'paused';
    if (media.ended && !media.srcObject) return 'ended';
    if (document.hidden && state === 'playing') return state;
    // Timers may fire a little early.
    this.#isStalled ||= now() - this.#waitingSince >= props.stallAfter - 0.5;
    if (this.#isStalled) return 'stalled';
    return this.#hasPictureSincePlay ? 'playing' : 'loading';
  }

  #showState(state: VideoState): void {
    const video = this.#video;
    const isProblem = state === 'stalled' || state === 'failed';
    const age =
      state === 'stalled'
        ? ageOf({ value: 0, quality: 'stale', time: 0, arrived: this.#lastPictureAt })
        : undefined;
    let words: Localizable | undefined = STATE_WORDS[state];
    if (age) words = message('Stalled {age}', { age: age.words });
    if (!canDetectStalls()) words = 'Browser too old';
    this.status = words ? { text: localize(words, video.lang), isProblem } : undefined;

    const expectsPicture =
      this.#isPlaying && !document.hidden && (state === 'playing' || state === 'loading');
    const stallsAt = expectsPicture ? this.#waitingSince + video.props.stallAfter : Infinity;
    this.#refreshTimer.start(age?.until ?? stallsAt);
    if (!isProblem || typeof this.#source !== 'string') {
      this.#retryTimer.stop();
    } else if (!this.#retryTimer.running && !this.#request.pending) {
      this.#retryTimer.start(now() + RETRY_DELAY);
    }

    video.invalidate();
    this.#onRefresh(state);
    video.setState(state);
  }

  /** After a pause or a stall, a live stream continues from where it stopped, and would show the past as live. */
  #lagsBehind({ duration, currentTime, srcObject }: HTMLVideoElement): boolean {
    if (duration !== Infinity || srcObject) return false;
    const delay = now() - 1000 * currentTime;
    this.#minDelay = Math.min(this.#minDelay, delay);
    return delay - this.#minDelay > MAX_LAG;
  }

  #open(): void {
    const source = this.#source;
    if (!source || !canDetectStalls()) return;
    if (typeof source === 'string') {
      this.#request.load(source);
    } else if (source instanceof MediaStream) {
      this.#setMedia(Object.assign(createVideo(), { srcObject: source }));
    } else {
      const message = 'stream: set this property to a MediaStream.';
      this.#video.report({ code: 'bad-value', message });
      this.#hasFailed = true;
    }
  }

  /** No media means that the source has failed. */
  #setMedia(media: HTMLVideoElement | undefined): void {
    if (this.media) closeVideo(this.media);
    this.media = media;
    this.#hasFailed = !media;
    this.#isPlaying = false;
    this.#hasPictureSincePlay = false;
    this.#isStalled = false;
    this.#lastPictureAt = now();
    this.#minDelay = Infinity;
    if (media) {
      media.requestVideoFrameCallback(() => this.#onPicture(media));
      media.onended = () => this.refresh();
      media.onerror = () => this.#setMedia(undefined);
    }
    this.refresh();
  }

  #onPicture(media: HTMLVideoElement): void {
    if (media !== this.media) return;
    media.requestVideoFrameCallback(() => this.#onPicture(media));
    if (this.#lagsBehind(media)) {
      this.#close();
      this.#open();
      return this.refresh();
    }
    this.#lastPictureAt = now();
    this.#waitingSince = now();
    this.#hasPictureSincePlay = true;
    this.#isStalled = false;
    if (this.#video.state === 'playing') this.#video.invalidate();
    else this.refresh();
  }

  #close(): void {
    this.#request.cancel();
    this.#retryTimer.stop();
    if (this.media) closeVideo(this.media);
    this.media = undefined;
    this.#hasFailed = false;
  }
}
