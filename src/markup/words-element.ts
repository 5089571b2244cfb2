import { CoreObject } from '../core/core-object.js';
import type { PropsOf, Schema } from '../core/property.js';
import { ResourceRequest } from '../data/resource-request.js';
import { defineWords } from '../i18n/dictionary.js';
import { defineLabels } from '../i18n/labels.js';
import type { Binding } from './binding/binding.js';
import { StandaloneBinding } from './binding/typed-binding.js';
import { DescribingElement } from './describing-element.js';
import { readLabels } from './label-table.js';
import { textOf } from './templates/open-markup.js';

/** Loads a file of translations. */
abstract class TranslationFile extends CoreObject<{ src?: string; encoding?: string }> {
  #requestKey = '';
  #lang: string | undefined;
  /** The text that was last defined. A file with a mistake is fetched again, but not defined again. */
  #defined: { text: string; error?: unknown } | undefined;
  readonly #request = new ResourceRequest(this, {
    open: async (resource, signal) => {
      const text = await textOf(resource, signal, this.props.encoding);
      signal.throwIfAborted();
      this.#defineOnce(text);
      return true;
    },
    done() {},
    followsLocations: true,
    // A panel may start before its web server.
    retries: true,
  });

  /** Defines the translations in a file's text. Throws if the text has a mistake. */
  protected abstract define(text: string, lang: string | undefined): void;

  override init(): void {
    this.changed();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    const { src, encoding } = this.props;
    // The file stays in its language when the language of the page changes.
    const requestKey = `${(this.host as Binding).element.lang} ${encoding} ${src}`;
    if (!src || requestKey === this.#requestKey) return;
    this.#requestKey = requestKey;
    this.#lang = this.lang;
    this.#defined = undefined;
    this.#request.load(src);
  }

  override dispose(): void {
    this.#request.cancel();
  }

  #defineOnce(text: string): void {
    if (text !== this.#defined?.text) {
      this.#defined = { text };
      try {
        this.define(text, this.#lang);
      } catch (error) {
        this.#defined.error = error;
      }
    }
    if (this.#defined.error) throw this.#defined.error as Error;
  }
}

const wordsProperties = {
  /** A JSON file that maps each English phrase to its translation. */
  src: { type: 'string', required: true },
} as const satisfies Schema;

class Words extends TranslationFile {
  static override readonly meta = { properties: wordsProperties };
  declare readonly props: PropsOf<typeof wordsProperties>;

  protected define(text: string, lang = ''): void {
    const words: unknown = JSON.parse(text);
    if (Object(words) !== words || Array.isArray(words))
      throw new Error('the file contains no JSON object');
    defineWords(lang, words as Record<string, string>);
  }
}

const labelsProperties = {
  /** A CSV file with your texts in the column `text` and a column for each language, or a JSON file for one `lang`. */
  src: { type: 'string', required: true },
  /** The file's encoding, such as `windows-1252` or `utf-16`. */
  encoding: { type: 'string', default: 'utf-8' },
} as const satisfies Schema;

class Labels extends TranslationFile {
  static override readonly meta = { properties: labelsProperties };
  declare readonly props: PropsOf<typeof labelsProperties>;

  protected define(text: string, lang: string | undefined): void {
    const file = readLabels(text, lang);
    const errors: unknown[] = file.mistakes.map((mistake) => new Error(mistake));
    // A mistake in one language must not cost the others.
    for (const [language, labels] of file.labels) {
      try {
        defineLabels(language, labels);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0] as Error;
  }
}

/**
 * Loads the built-in words in its `lang` from a JSON file. They win over those that the library ships.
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

/**
 * Loads translations of your own texts, such as labels, the names of states and alarm messages, for the whole page.
 *
 * @tag cgi-labels
 * @fires {CustomEvent<Problem>} cgi-error - The file is missing or has a mistake.
 */
export class LabelsElement extends DescribingElement {
  /** @internal */
  static readonly kind = Labels;
  /** @internal */
  readonly binding: Binding = new StandaloneBinding(this, Labels);
}
