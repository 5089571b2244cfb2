import type { Schema } from '../../core/property.js';
import { recordingTime } from '../../data/history/timeline.js';
import type { Layout } from '../../kit/instrument/definition.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import { Recorder } from '../../kit/instrument/recorder.js';

const properties = {
  /** The value to reach. By default, the setpoint. */
  target: { type: 'number' },
  /** The tag that holds the target. */
  targetTag: { type: 'string' },
  /** Which side of the target is good. */
  better: { type: 'enum', values: ['higher', 'lower'], default: 'higher' },
  /** The earlier value from which the change is counted. */
  previous: { type: 'number' },
  /** The tag that holds the earlier value, such as that of the last shift. */
  previousTag: { type: 'string' },
  /** What the earlier value is, such as "last shift". By default, the value itself is shown. */
  previousLabel: { type: 'text', cosmetic: true },
  /** Counts the change from the value that the page recorded this long ago. */
  changeOver: { type: 'duration', min: 1000 },
} as const satisfies Schema;

/** A key figure, with its target and its change. */
export class Kpi extends Instrument.define<typeof properties, Layout>('kpi', {
  properties,
  size: [220, 148, 'rigid'],
  openRange: true,
  unpainted: true,
  validate({ target, targetTag, previous, previousTag, previousLabel, changeOver }) {
    if (target !== undefined && targetTag)
      return 'a tile has one target. Remove target or target-tag.';
    const earlier = [previous, previousTag, changeOver].filter((each) => each !== undefined);
    if (earlier.length > 1)
      return 'a tile shows one change. Keep one of previous, previous-tag and change-over.';
    const lacksPrevious = previousLabel && (previous ?? previousTag) === undefined;
    return lacksPrevious ? 'previous-label needs previous or previous-tag.' : undefined;
  },
}) {
  readonly #recorder = new Recorder(this);

  /** The sample from `changeOver` ago in the unit of the data, and the time until a later sample is that old. */
  get recorded(): { value: number | null; isUncertain: boolean; lastsFor: number } {
    const { recording } = this.#recorder;
    const time = recordingTime() - this.props.changeOver!;
    // Timers may fire slightly early.
    const index = recording.indexAt(time + 0.5);
    const value = recording.values[index] ?? NaN;
    return {
      value: Number.isNaN(value) ? null : value,
      isUncertain: !!recording.uncertain[index],
      lastsFor: index + 1 < recording.length ? recording.times[index + 1]! - time : Infinity,
    };
  }

  override dispose(): void {
    this.#recorder.stop();
  }

  protected override readingChanged(): void {
    const { changeOver } = this.props;
    if (changeOver) this.#recorder.record(1.1 * changeOver);
  }
}
