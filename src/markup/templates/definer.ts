import { CoreObject } from '../../core/core-object.js';
import type { PropsOf, Schema } from '../../core/property.js';
import type { Binding } from '../binding/binding.js';
import { defineBlock } from './block-type.js';
import { defineComponent } from './component-type.js';
import { Content } from './content.js';
import {
  blocks,
  components,
  type Definition,
  nameProblem,
  definitionListeners,
  redefinitionMistake,
  typeNameOf,
} from './definitions.js';
import { publishedBy } from './published-property.js';

const properties = {
  /** The name of the new type of behavior or element. */
  name: { type: 'string', required: true },
  /** A file with the markup, in place of a template. */
  src: { type: 'string' },
  /** A description for editors and tools. */
  description: { type: 'text', default: '', cosmetic: true },
} as const satisfies Schema;

/** Defines a block or a component. As with a custom element, the name and its properties last as long as the page. */
abstract class Definer extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  protected abstract readonly definitions: Map<string, Definition>;
  #content!: Content;

  protected abstract register(definition: Definition): string | undefined;

  override init(): void {
    this.#content = new Content(
      this,
      this.#element,
      () => this.#define(),
      (element) => typeNameOf(element) === this.props.name?.toLowerCase(),
    );
    this.#content.refresh();
  }

  override rebind(): void {
    this.changed();
  }

  override changed(): void {
    this.#content.refresh();
    this.#define();
  }

  override dispose(): void {
    this.#content.drop();
  }

  get #element(): HTMLElement {
    return (this.host as Binding).element;
  }

  #define(): void {
    const name = this.props.name?.toLowerCase();
    const { markup: source } = this.#content;
    if (!name || (!source && this.fault?.code !== 'load-failed')) return;
    const properties = publishedBy(this.#element);
    const definer = new WeakRef(this.#element);
    const existing = this.definitions.get(name);
    let reason: string | undefined;
    if (!existing) {
      const definition: Definition = {
        name,
        properties,
        definer,
        source,
        ...extractStyles(source),
        refreshCallbacks: new Set(),
      };
      this.definitions.set(name, definition);
      reason = this.register(definition);
      if (reason) this.definitions.delete(name);
    } else {
      const hasChanged = !!source && !existing.source?.isEqualNode(source);
      // The markup may change, unless another element on the page still defines the old markup.
      const previousDefiner = existing.definer.deref();
      const isTaken =
        !!existing.source && !!previousDefiner?.isConnected && previousDefiner !== this.#element;
      reason = redefinitionMistake(existing, properties, hasChanged && isTaken);
      if (hasChanged && !reason) {
        Object.assign(existing, { definer, source, ...extractStyles(source) });
        for (const refresh of [...existing.refreshCallbacks]) refresh();
      }
    }
    for (const listener of [...definitionListeners]) listener();
    this.setFault('(name)', reason ? nameProblem(name, reason) : undefined);
  }
}

/**
 * Separates the `<style>` elements from the markup. They become adopted style sheets, which a
 * strict Content Security Policy allows.
 */
function extractStyles(
  source: DocumentFragment | undefined,
): Pick<Definition, 'markup' | 'styles'> {
  const markup = source?.cloneNode(true) as DocumentFragment | undefined;
  const elements = [...(markup?.querySelectorAll('style') ?? [])];
  for (const element of elements) element.remove();
  return { markup, styles: elements.map(({ textContent }) => textContent) };
}

export class BlockDefiner extends Definer {
  protected readonly definitions = blocks;

  protected register(definition: Definition): string | undefined {
    return defineBlock(definition, this.props.description);
  }
}

export class ComponentDefiner extends Definer {
  protected readonly definitions = components;

  protected register(definition: Definition): string | undefined {
    return defineComponent(definition);
  }
}
