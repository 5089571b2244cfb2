import './svg.js';
import { define } from '../markup/define.js';
import {
  CameraElement,
  LightElement,
  MaterialElement,
  MeshElement,
  ModelElement,
} from '../markup/space-elements.js';

define('cgi-camera', CameraElement);
define('cgi-light', LightElement);
define('cgi-material', MaterialElement);
define('cgi-mesh', MeshElement);
define('cgi-model', ModelElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-camera': CameraElement;
    'cgi-light': LightElement;
    'cgi-material': MaterialElement;
    'cgi-mesh': MeshElement;
    'cgi-model': ModelElement;
  }
}

export { CameraElement, LightElement, MaterialElement, MeshElement, ModelElement };
