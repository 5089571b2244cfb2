import './tag.js';
import { sources } from '../data/source.js';
import { Simulator } from '../data/sources/simulator.js';
import { define } from '../elements/define.js';
import { SourceElement } from '../elements/source-element.js';

sources.define('simulator', Simulator);
define('cgi-source', SourceElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-source': SourceElement;
  }
}

export { SourceElement };
