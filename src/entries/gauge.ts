import { define } from '../markup/define.js';
import { GaugeElement } from '../components/gauge/gauge-element.js';
import { ZoneElement } from '../kit/instrument/zone-element.js';

define('cgi-gauge', GaugeElement);
define('cgi-zone', ZoneElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-gauge': GaugeElement;
    'cgi-zone': ZoneElement;
  }
}

export { settled } from '../core/settled.js';
export { tags } from '../data/tags/tag-store.js';
export { Gauge } from '../components/gauge/gauge.js';
export { Zone } from '../kit/instrument/zone.js';
export { GaugeElement, ZoneElement };
