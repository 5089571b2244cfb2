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

  protected abstract readonly known: Map<string, Definition>;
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
    const known = this.known.get(name);
    let reason: string | undefined;
    if (!known) {
      const definition: Definition = {
        name,
        properties,
        definer,
        source,
        ...prepare(source),
        instances: new Set(),
      };
      this.known.set(name, definition);
      reason = this.register(definition);
      if (reason) this.known.delete(name);
    } else {
      const hasChanged = !!source && !known.source?.isEqualNode(source);
      // The markup may change, unless another element on the page still defines the old one.
      const other = known.definer.deref();
      const isTaken = !!known.source && !!other?.isConnected && other !== this.#element;
      reason = redefinitionMistake(known, properties, hasChanged && isTaken);
      if (hasChanged && !reason) {
        Object.assign(known, { definer, source, ...prepare(source) });
        for (const refresh of [...known.instances]) refresh();
      }
    }
    for (const listener of [...definitionListeners]) listener();
    this.setFault('(name)', reason ? nameProblem(name, reason) : undefined);
  }
}

/**
 * Takes `<style>` elements out, to be shared as adopted style sheets, which a strict Content Security
 * Policy allows.
 */
function prepare(source: DocumentFragment | undefined): Pick<Definition, 'markup' | 'styles'> {
  const markup = source?.cloneNode(true) as DocumentFragment | undefined;
  const elements = [...(markup?.querySelectorAll('style') ?? [])];
  for (const element of elements) element.remove();
  return { markup, styles: elements.map(({ textContent }) => textContent) };
}

export class BlockDefiner extends Definer {
  protected readonly known = blocks;

  protected register(definition: Definition): string | undefined {
    return defineBlock(definition, this.props.description);
  }
}

export class ComponentDefiner extends Definer {
  protected readonly known = components;

  protected register(definition: Definition): string | undefined {
    return defineComponent(definition);
  }
}
