import { PanelElement } from '../../kit/panel/panel-element.js';
import { Words } from './words.js';

/**
 * Loads the built-in words in its `lang` from a JSON file.
 *
 * @tag cgi-words
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class WordsElement extends PanelElement {
  /** @internal */
  static override readonly kind = Words;
}
