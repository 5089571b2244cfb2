import { define } from '../elements/define.js';
import { WordsElement } from '../widgets/words/words-element.js';

define('cgi-words', WordsElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-words': WordsElement;
  }
}

export { WordsElement };
