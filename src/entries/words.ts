import { define } from '../markup/define.js';
import { WordsElement } from '../markup/words-element.js';

define('cgi-words', WordsElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-words': WordsElement;
  }
}

export { WordsElement };
