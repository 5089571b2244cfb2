import { NO_DATA, type Reading } from '../../core/reading.js';
import { keepRecording, resumeRecording } from '../../data/history/recording-cache.js';
import { Recording } from '../../data/history/recording.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import type { Binding } from '../../markup/binding/binding.js';
import { composedParent } from '../../markup/binding/composed-tree.js';
import type { Instrument } from './instrument.js';

const isInView = (element: Element | undefined): boolean =>
  !!element && (element.localName === 'cgi-view' || isInView(composedParent(element)));

/**
 * Records an instrument's readings, in the unit of the data. In a view, recording continues while the
 * view is unloaded.
 */
export class Recorder {
  #recording: Recording;
  #bound: { store: TagStore; tag: string | undefined } | undefined;
  #inView: boolean | undefined;

  /** @param create Makes an empty recording, at the start and for each new tag. */
  constructor(
    readonly instrument: Instrument,
    readonly create = () => new Recording(),
  ) {
    this.#recording = create();
  }

  get recording(): Recording {
    this.#recording.catchUp();
    return this.#recording;
  }

  /** Records the instrument's current reading, and keeps samples for `keep` milliseconds. */
  record(keep: number): void {
    const { props, spec, input, reading, host } = this.instrument;
    const { tag, staleAfter } = props;
    const store = this.instrument.service(tagService);
    this.#inView ??= isInView((host as Binding | undefined)?.element);
    // The samples of the previous tag must never be shown under the new tag's name.
    if (this.#bound?.store !== store || this.#bound.tag !== tag) {
      this.#bound = { store, tag };
      const empty = Object.assign(this.create(), { keep });
      this.#recording = (tag && resumeRecording(store, tag, empty)) || empty;
    }
    this.#recording.keep = keep;
    const value = reading.value === null ? null : input.value;
    // A forced reading is not recorded, because it would stay in the trend after the force is released.
    let sample: Reading = { ...reading, value };
    if (reading.forced) sample = tag ? store.get(tag) : NO_DATA;
    this.#recording.addReading(sample, spec, staleAfter, tag ? store.entry(tag)?.messages : 0);
  }

  /** Call this when the instrument is disposed of. */
  stop(): void {
    const { store, tag } = this.#bound ?? {};
    const inView = this.#inView;
    this.#inView = undefined;
    if (!store || !tag || !inView) return this.#recording.startGap();
    keepRecording(store, tag, this.#recording, this.instrument.props.staleAfter);
    this.#bound = undefined;
  }
}
