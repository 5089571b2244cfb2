import type { Binding } from './binding/binding.js';
import { StandaloneBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';
import { Words } from './words.js';

/**
 * Loads the built-in words in its `lang` from a JSON file.
 *
 * @tag cgi-words
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or corrupt.
 */
export class WordsElement extends DescribingElement {
  /** @internal */
  static readonly kind = Words;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, Words);
}
