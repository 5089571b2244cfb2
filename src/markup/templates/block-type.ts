import { Behavior } from '../../core/behavior.js';
import { behaviors } from '../../core/registry.js';
import type { Definition } from './definitions.js';
import { ShadowContent } from './shadow-content.js';

/** The behavior of an element whose type is a block from markup. */
export class MarkupBlock extends Behavior {
  static readonly definition: Definition;
  #content: ShadowContent | undefined;

  /** Fills the shadow root before any behavior starts, so that slotted behaviors start in their slot. */
  expand(element: Element): void {
    const { definition } = this.constructor as typeof MarkupBlock;
    const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
    this.#content ??= new ShadowContent(definition, this, shadow);
    this.#content.refresh();
  }

  collapse(): void {
    this.#content?.suspend();
    this.#content?.clear();
  }

  override changed(): void {
    this.#content?.refresh();
  }
}

/** Returns the reason why a block cannot have this name, if there is one. */
export const blockNameMistake = (name: string): string | undefined =>
  behaviors.get(name) && 'there is a behavior of that type already. Choose another name.';

/** Registers a block as a type of behavior. Returns the reason if that is not possible. */
export function defineBlock(definition: Definition, description = ''): string | undefined {
  const { name, properties } = definition;
  const mistake = blockNameMistake(name);
  if (mistake) return mistake;
  const { meta } = Behavior.with({
    name,
    role: 'block',
    category: 'Blocks',
    description,
    properties,
  });
  behaviors.define(
    name,
    class extends MarkupBlock {
      static override readonly meta = meta;
      static override readonly definition = definition;
    },
  );
}
