import { define } from '../markup/define.js';
import { WordsElement } from '../components/words/words-element.js';

define('cgi-words', WordsElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-words': WordsElement;
  }
}

export { WordsElement };
