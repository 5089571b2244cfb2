import { define } from '../markup/define.js';
import { TankElement } from '../components/tank/tank-element.js';

define('cgi-tank', TankElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tank': TankElement;
  }
}

export { TankElement };
