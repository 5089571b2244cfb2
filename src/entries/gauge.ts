import '../render/canvas/painters/arc.js';
import '../render/canvas/painters/caption.js';
import '../render/canvas/painters/path.js';
import '../render/canvas/painters/scale.js';
import '../render/canvas/painters/text.js';
import { define } from '../elements/define.js';
import { GaugeElement, ZoneElement } from '../widgets/gauge/gauge-element.js';

define('cgi-gauge', GaugeElement);
define('cgi-zone', ZoneElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-gauge': GaugeElement;
    'cgi-zone': ZoneElement;
  }
}

export { settled } from '../core/settled.js';
export { tags } from '../data/tag-store.js';
export { Gauge } from '../widgets/gauge/gauge.js';
export { Zone } from '../widgets/gauge/zone.js';
export { GaugeElement, ZoneElement };
