import { Part } from '../../core/part.js';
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
  OTHER_MARKUP,
  OTHER_PROPERTIES,
  typeNameOf,
} from './definitions.js';
import { weighers } from './expansion-limit.js';
import { publishedBy } from './published-property.js';

const properties = {
  /** The name that it defines. */
  name: { type: 'string', required: true },
  /** A file with the markup, in place of a template. */
  src: { type: 'string' },
  /** What it is for. */
  description: { type: 'text', default: '', cosmetic: true },
} as const satisfies Schema;

/** Defines a name. Like a custom element's, that lasts as long as the page, and keeps its properties. */
abstract class Definer extends Part<PropsOf<typeof properties>> {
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
    } else if (JSON.stringify(known.properties) !== JSON.stringify(properties)) {
      reason = OTHER_PROPERTIES;
    } else if (source && !known.source?.isEqualNode(source)) {
      const rival = known.definer.deref();
      if (known.source && rival?.isConnected && rival !== this.#element) reason = OTHER_MARKUP;
      else {
        Object.assign(known, { definer, source, ...prepare(source) });
        for (const refresh of [...known.instances]) refresh();
      }
    }
    for (const reweigh of [...weighers]) reweigh();
    this.flag('(name)', reason ? nameProblem(name, reason) : undefined);
  }
}

/** Takes `<style>` elements out, to be shared as sheets, which a strict policy also allows. */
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
