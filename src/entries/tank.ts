import { define } from '../elements/define.js';
import { TankElement } from '../widgets/tank/tank-element.js';

define('cgi-tank', TankElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-tank': TankElement;
  }
}

export { TankElement };
