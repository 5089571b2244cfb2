import { Behavior } from '../../core/behavior.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import type { Binding } from '../../markup/binding/binding.js';
import { composedParent } from '../../markup/binding/composed-tree.js';
import type { Instrument } from '../instrument/instrument.js';
import { Recording } from './recording.js';
import { shelve, unshelve } from './shelf.js';

const isInView = (element: Element | undefined): boolean =>
  !!element && (element.localName === 'cgi-view' || isInView(composedParent(element)));

/** Records what an instrument shows, in the unit of its data. It goes in that one's feed. */
export class Recorder extends Behavior.with({ name: 'Recorder', role: 'value', needsInput: true }) {
  #recording = new Recording();
  #bound: { store: TagStore; tag: string | undefined } | undefined;
  #inView = false;

  constructor(
    readonly instrument: Instrument,
    /** How long samples are kept, in milliseconds. */
    readonly keep: () => number,
    readonly onSample: () => void,
  ) {
    super();
  }

  get recording(): Recording {
    this.#recording.catchUp();
    return this.#recording;
  }

  override init(): void {
    this.#inView = isInView((this.instrument.host as Binding | undefined)?.element);
  }

  override process(reading: Reading): void {
    const { props, spec, source } = this.instrument;
    const { tag, staleAfter } = props;
    const store = this.service(tagService);
    // Another tag's past must never be shown under this one's name.
    if (this.#bound?.store !== store || this.#bound.tag !== tag) {
      this.#bound = { store, tag };
      this.#recording = (tag && unshelve(store, tag, this.keep())) || new Recording();
    }
    this.#recording.keep = this.keep();
    const value = reading.value === null ? null : (source.output?.value ?? null);
    // A forced reading would stay in the past after its release.
    const truth = reading.forced ? (tag ? store.get(tag) : NO_DATA) : { ...reading, value };
    this.#recording.take(truth, spec, staleAfter);
    this.onSample();
  }

  override dispose(): void {
    const { store, tag } = this.#bound ?? {};
    if (!store || !tag || !this.#inView) return this.#recording.cut();
    shelve(store, tag, this.#recording, this.instrument.props.staleAfter);
    this.#bound = undefined;
  }
}
