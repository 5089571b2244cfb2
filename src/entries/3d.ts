import './svg.js';
import { define } from '../markup/define.js';
import {
  CameraElement,
  LightElement,
  MeshElement,
  ModelElement,
} from '../markup/space-elements.js';

define('cgi-camera', CameraElement);
define('cgi-light', LightElement);
define('cgi-mesh', MeshElement);
define('cgi-model', ModelElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-camera': CameraElement;
    'cgi-light': LightElement;
    'cgi-mesh': MeshElement;
    'cgi-model': ModelElement;
  }
}

export { CameraElement, LightElement, MeshElement, ModelElement };
