import { define } from '../markup/define.js';
import { VideoElement } from '../components/video/video-element.js';

define('cgi-video', VideoElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-video': VideoElement;
  }
}

export { Video, type VideoPlayer, type VideoState } from '../nodes/video.js';
export { VideoElement };
