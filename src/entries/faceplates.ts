import './bar.js';
import './controls.js';
import './lamp.js';
import './readout.js';
import './tag.js';
import { define } from '../markup/define.js';
import { MotorFaceplateElement } from '../components/faceplates/motor-faceplate-element.js';
import { PidFaceplateElement } from '../components/faceplates/pid-faceplate-element.js';
import { ValveFaceplateElement } from '../components/faceplates/valve-faceplate-element.js';

define('cgi-motor-faceplate', MotorFaceplateElement);
define('cgi-pid-faceplate', PidFaceplateElement);
define('cgi-valve-faceplate', ValveFaceplateElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-motor-faceplate': MotorFaceplateElement;
    'cgi-pid-faceplate': PidFaceplateElement;
    'cgi-valve-faceplate': ValveFaceplateElement;
  }
}

export { MotorFaceplateElement, PidFaceplateElement, ValveFaceplateElement };
