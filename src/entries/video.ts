import { define } from '../elements/define.js';
import { VideoElement } from '../widgets/video/video-element.js';

define('cgi-video', VideoElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-video': VideoElement;
  }
}

export { VideoElement };
