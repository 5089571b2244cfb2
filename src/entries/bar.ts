import { define } from '../markup/define.js';
import { BarElement } from '../components/bar/bar-element.js';
import { ZoneElement } from '../kit/instrument/zone-element.js';

define('cgi-bar', BarElement);
define('cgi-zone', ZoneElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-bar': BarElement;
    'cgi-zone': ZoneElement;
  }
}

export { BarElement, ZoneElement };
