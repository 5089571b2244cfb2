import type { Reading } from '../../core/reading.js';
import type { NodeBinding } from '../../elements/markup/node-binding.js';
import { nodeElement } from '../../elements/node-element.js';
import { InstrumentBinding } from '../instrument/instrument-binding.js';
import { Gauge } from './gauge.js';
import { Zone } from './zone.js';

/**
 * A round instrument for one value. Alone, CSS gives its size. In a scene, it is placed by `x`, `y`,
 * `width` and `height`, and paints on the scene's canvas.
 *
 * @tag cgi-gauge
 * @slot - `<cgi-zone>` elements, and behaviors.
 * @fires {CustomEvent<Problem>} cgi-error - A mistake in it.
 * @cssstate no-data - It has no value.
 * @cssstate bad - Its value is not a number, its source says so, or it is set up wrongly.
 * @cssstate uncertain - Its source doubts the value.
 * @cssstate stale - Nothing new has arrived in time.
 * @cssstate over-range - The value is above the range.
 * @cssstate under-range - The value is below the range.
 * @cssstate warning - The value has reached a warning limit, but no alarm limit.
 * @cssstate alarm - The value has reached an alarm limit.
 */
export class GaugeElement extends nodeElement(Gauge) {
  /** The reading that it shows. */
  get reading(): Reading<number> {
    return this.node.reading;
  }

  /** @internal */
  override createBinding(gauge: Gauge): NodeBinding<Gauge> {
    return new InstrumentBinding(this, gauge);
  }
}

/**
 * A coloured band on a gauge's scale that raises no alarm, such as a best working range.
 *
 * @tag cgi-zone
 */
export class ZoneElement extends nodeElement(Zone) {}
