import { defineWords } from '../i18n/dictionary.js';
import { CoreObject } from '../core/core-object.js';
import type { PropsOf, Schema } from '../core/property.js';
import { ResourceRequest } from '../data/resource-request.js';
import type { Binding } from './binding/binding.js';
import { textOf } from './templates/open-markup.js';

const properties = {
  /** A JSON file of translations, by their English. */
  src: { type: 'string', required: true },
} as const satisfies Schema;

export class Words extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  #asked = '';
  #lang: string | undefined;
  readonly #request = new ResourceRequest(this, {
    open: async (resource, signal) => {
      const words: unknown = JSON.parse(await textOf(resource, signal));
      signal.throwIfAborted();
      if (Object(words) !== words || Array.isArray(words))
        throw new Error('it holds no JSON object');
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
    // The file stays in its language when the page around it changes to another.
    const asked = `${(this.host as Binding).element.lang} ${src}`;
    if (!src || asked === this.#asked) return;
    this.#asked = asked;
    this.#lang = this.lang;
    this.#request.load(src);
  }

  override dispose(): void {
    this.#request.cancel();
  }
}
