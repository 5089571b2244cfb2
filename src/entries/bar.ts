import { define } from '../elements/define.js';
import { BarElement } from '../widgets/bar/bar-element.js';
import { ZoneElement } from '../widgets/instrument/zone-element.js';

define('cgi-bar', BarElement);
define('cgi-zone', ZoneElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-bar': BarElement;
    'cgi-zone': ZoneElement;
  }
}

export { BarElement, ZoneElement };
