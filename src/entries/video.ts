import { define } from '../elements/define.js';
import { forBehaviors } from '../elements/markup/bound.js';
import { deliverThroughDom } from '../elements/events/dom-events.js';
import { VideoElement } from '../widgets/video/video-element.js';

forBehaviors.courier = deliverThroughDom;

define('cgi-video', VideoElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-video': VideoElement;
  }
}

export { VideoElement };
