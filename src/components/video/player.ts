import { Behavior } from '../../core/behavior.js';
import { reportsVideoFrames, TOO_OLD } from '../../core/browser-support.js';
import { asByValue } from '../../core/cause.js';
import { now, Timer } from '../../core/clock.js';
import { isUnknown } from '../../core/drive.js';
import { translate } from '../../i18n/wording.js';
import { ResourceRequest } from '../../data/resource-request.js';
import type { StageBinding } from '../../markup/stage/stage-binding.js';
import { ageOf, type Status } from '../../nodes/status.js';
import type { Video, VideoState } from '../../nodes/video.js';
import { closeVideo, createVideo, openVideo } from './open-video.js';
import { Screen } from './screen.js';

/** A source that has failed, or has stalled for this long, is opened again. */
const RETRY = 10_000;

/** A live source that has fallen this far behind is opened again. */
const MOST_DELAY = 3000;

const doubt = (words: string): Status => ({ words, symbol: 'question', color: 'quality' });
const remark = (words: string): Status => ({ words, symbol: 'none', color: 'ink' });

const STATUSES: Record<VideoState, Status | undefined> = {
  'no-data': remark('No video'),
  loading: remark('Loading'),
  playing: undefined,
  paused: remark('Paused'),
  ended: remark('Ended'),
  stalled: doubt('Stalled'),
  failed: doubt('Not loaded'),
};

/** Plays a video's source, and judges by the pictures that really arrive. */
class Player extends Behavior.with({ name: 'Player', role: 'control' }) {
  readonly screen = new Screen();
  readonly #request: ResourceRequest<HTMLVideoElement>;
  readonly #check = new Timer(() => this.refresh());
  readonly #retry = new Timer(() => this.#open());
  #source: unknown;
  #media: HTMLVideoElement | undefined;
  #failed = false;
  #pictured = false;
  #pictureAt = 0;
  /** When the last picture came, or it was last told to play. */
  #since = 0;
  /** From the time of a live source's pictures to ours, at its least. */
  #delay = Infinity;
  /** True from a stall until the next picture, even across a pause. */
  #stalled = false;
  #playing = false;

  constructor(
    readonly video: Video,
    readonly binding: StageBinding<Video>,
  ) {
    super();
    this.#request = new ResourceRequest(video, {
      open: openVideo,
      done: (media) => this.#take(media),
      followsLocations: false,
    });
  }

  override init(): void {
    document.addEventListener('visibilitychange', this.#onVisibility);
    this.refresh();
  }

  override dispose(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
    this.#close();
    this.#source = undefined;
    this.#check.stop();
  }

  rewind(): void {
    if (this.#media && !this.#media.srcObject) this.#media.currentTime = 0;
    this.#playing = false;
    this.#delay = Infinity;
    this.refresh();
  }

  refresh(): void {
    if (!this.live) return;
    const { props } = this.video;
    // The last camera's picture would pass for that of one that is unknown.
    const unknown = isUnknown(this.video, 'src');
    const source = props.stream ?? (unknown ? undefined : props.src);
    if (source !== this.#source) {
      this.#source = source;
      this.#close();
      this.#open();
    }
    const media = this.#media;
    if (media) media.loop = props.loop;
    const wanted = !!media && !props.paused;
    if (wanted && (!this.#playing || (media.ended && props.loop))) {
      this.#since = now();
      this.#pictured = false;
      // If it is refused, no picture comes, and that is shown.
      media.play().catch(() => {});
    } else if (!wanted) media?.pause();
    this.#playing = wanted;
    this.#show(this.#judge());
  }

  /** A hidden page is given no pictures, which is no fault of the source. */
  readonly #onVisibility = (): void => {
    if (this.video.state !== 'stalled') this.#since = now();
    this.refresh();
  };

  #judge(): VideoState {
    const { props, state, fault } = this.video;
    const media = this.#media;
    if (!reportsVideoFrames()) return 'failed';
    if (this.#failed || (fault && fault.code !== 'load-failed')) return 'failed';
    if (!this.#source) return 'no-data';
    if (!media) return 'loading';
    if (props.paused) return 'paused';
    if (media.ended && !media.srcObject) return 'ended';
    if (document.hidden && state === 'playing') return state;
    if ((this.#stalled ||= now() - this.#since >= props.stallAfter - 0.5)) return 'stalled';
    return this.#pictured ? 'playing' : 'loading';
  }

  #show(state: VideoState): void {
    const { video, binding } = this;
    const { props, lang, scene, ownScene } = video;
    const age =
      state === 'stalled'
        ? ageOf({ value: 0, quality: 'stale', time: 0, arrived: this.#pictureAt })
        : undefined;
    const usual = reportsVideoFrames() ? STATUSES[state] : doubt(TOO_OLD);
    const status = usual && {
      ...usual,
      words: translate(age ? `${usual.words} ${age.words}` : usual.words, lang),
    };
    const watching =
      this.#playing && !document.hidden && (state === 'playing' || state === 'loading');
    this.#check.start(age?.until ?? (watching ? this.#since + props.stallAfter : Infinity));
    const lost = (state === 'stalled' || state === 'failed') && typeof this.#source === 'string';
    if (!lost) this.#retry.stop();
    else if (!this.#retry.running && !this.#request.pending) this.#retry.start(now() + RETRY);

    this.screen.showStatus(ownScene?.extent ?? { ...props, zoom: scene?.extent.zoom ?? 1 }, status);
    binding.reflect([state]);
    binding.element.role = 'img';
    binding.element.ariaLabel = [props.label || translate('Video', lang), status?.words]
      .filter(Boolean)
      .join(', ');
    if (state === video.state) return;
    video.state = state;
    // Not in the middle of a change to the tree.
    queueMicrotask(
      () => video.live && asByValue(() => video.dispatch('video', { detail: { value: state } })),
    );
  }

  /** After a pause or a stall, a camera's address plays on from where it was, and would pass for live. */
  #isLate({ duration, currentTime, srcObject }: HTMLVideoElement): boolean {
    if (duration !== Infinity || srcObject) return false;
    const delay = now() - 1000 * currentTime;
    this.#delay = Math.min(this.#delay, delay);
    return delay - this.#delay > MOST_DELAY;
  }

  #reopen(): void {
    this.#close();
    this.#open();
    this.refresh();
  }

  #open(): void {
    if (!reportsVideoFrames()) return;
    const source = this.#source;
    if (typeof source === 'string') this.#request.load(source);
    else if (source instanceof MediaStream)
      this.#take(Object.assign(createVideo(), { srcObject: source }));
    else if (source) {
      this.video.report({
        code: 'bad-value',
        message: 'stream: set this property to a MediaStream.',
      });
      this.#failed = true;
    }
  }

  #take(media: HTMLVideoElement | undefined): void {
    if (this.#media) closeVideo(this.#media);
    this.#media = media;
    this.#failed = !media;
    this.#playing = false;
    this.#pictured = false;
    this.#pictureAt = now();
    this.#delay = Infinity;
    this.#stalled = false;
    this.screen.showPicture(media);
    if (media) {
      const onPicture = () => {
        if (media !== this.#media) return;
        media.requestVideoFrameCallback(onPicture);
        if (this.#isLate(media)) return this.#reopen();
        this.#since = this.#pictureAt = now();
        this.#pictured = true;
        this.#stalled = false;
        this.screen.showPicture(media);
        if (this.video.state !== 'playing') this.refresh();
      };
      media.requestVideoFrameCallback(onPicture);
      media.onended = () => this.refresh();
      media.onerror = () => this.#take(undefined);
    }
    this.refresh();
  }

  #close(): void {
    this.#request.cancel();
    this.#retry.stop();
    if (this.#media) closeVideo(this.#media);
    this.#media = undefined;
    this.#failed = false;
    this.screen.showPicture(undefined);
  }
}

export function playerFor(video: Video, binding: StageBinding<Video>): Video['player'] {
  const player = new Player(video, binding);
  // It is the video's own before it starts, and lies under what the author draws.
  video.player = player;
  video.setParts([player.screen.body.append(player), ...video.parts]);
  return player;
}
