import { Lazy } from '../../core/lazy.js';
import { PanelElement } from '../panel/panel-element.js';

/**
 * Loads the built-in words in its `lang` from a JSON file.
 *
 * @tag cgi-words
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class WordsElement extends PanelElement {
  /** @internal */
  static override readonly kind = new Lazy(async () => (await import('./words.js')).Words);
}
