import { defineWords } from '../i18n/dictionary.js';
import { CoreObject } from '../core/core-object.js';
import type { PropsOf, Schema } from '../core/property.js';
import { ResourceRequest } from '../data/resource-request.js';
import type { Binding } from './binding/binding.js';
import { StandaloneBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';
import { textOf } from './templates/open-markup.js';

const properties = {
  /** A JSON file that maps each English phrase to its translation. */
  src: { type: 'string', required: true },
} as const satisfies Schema;

class Words extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  #requestKey = '';
  #lang: string | undefined;
  readonly #request = new ResourceRequest(this, {
    open: async (resource, signal) => {
      const words: unknown = JSON.parse(await textOf(resource, signal));
      signal.throwIfAborted();
      if (Object(words) !== words || Array.isArray(words))
        throw new Error('the file contains no JSON object');
      defineWords(this.#lang ?? '', words as Record<string, string>);
      return true;
    },
    done() {},
    followsLocations: true,
  });

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const { src } = this.props;
    // The file stays in its language when the language of the page changes.
    const requestKey = `${(this.host as Binding).element.lang} ${src}`;
    if (!src || requestKey === this.#requestKey) return;
    this.#requestKey = requestKey;
    this.#lang = this.lang;
    this.#request.load(src);
  }

  override dispose(): void {
    this.#request.cancel();
  }
}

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
