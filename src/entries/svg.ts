import './scene.js';
import { define } from '../markup/define.js';
import { ArtworkElement, PartElement } from '../components/artwork/artwork-elements.js';

define('cgi-svg', ArtworkElement);
define('cgi-part', PartElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-svg': ArtworkElement;
    'cgi-part': PartElement;
  }
}

export { NamedPart } from '../nodes/named-part.js';
export { ArtworkElement, PartElement };
