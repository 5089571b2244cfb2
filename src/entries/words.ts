import { define } from '../markup/define.js';
import { TranslateElement } from '../markup/translate-element.js';
import { LabelsElement, WordsElement } from '../markup/words-element.js';

define('cgi-words', WordsElement);
define('cgi-labels', LabelsElement);
define('cgi-translate', TranslateElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-words': WordsElement;
    'cgi-labels': LabelsElement;
    'cgi-translate': TranslateElement;
  }
}

export { LabelsElement, TranslateElement, WordsElement };
