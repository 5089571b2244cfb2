import { define } from '../markup/define.js';
import { PipeElement } from '../components/pipe/pipe-elements.js';
import { CaseElement } from '../kit/state/case-element.js';

define('cgi-pipe', PipeElement);
define('cgi-case', CaseElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-pipe': PipeElement;
  }
}

export { PipeElement };
