import type { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import type { Definition } from './definitions.js';
import { valuesOfUse } from './expansion.js';
import { checkExpansionLimits, TemplateInstance } from './template-instance.js';

/**
 * The shadow root of one use of a block or a component: an instance of the template, filled from the use's
 * properties.
 */
export class ShadowContent {
  #templateInstance: TemplateInstance | undefined;
  #markup: DocumentFragment | undefined;

  constructor(
    readonly definition: Definition,
    readonly object: CoreObject,
    readonly shadow: ShadowRoot,
  ) {}

  readonly refresh = (): void => {
    const { definition, object, shadow } = this;
    const { markup, name, properties, refreshCallbacks } = definition;
    const values = valuesOfUse(object, properties);
    refreshCallbacks.add(this.refresh);
    if (this.#templateInstance && markup === this.#markup)
      return this.#templateInstance.update(values);
    this.clear();
    const message = `the file of ${quote(name)} could not be loaded.`;
    object.setFault('(file)', markup ? undefined : { code: 'load-failed', message });
    const copies = markup && checkExpansionLimits(object, shadow.host, markup);
    // Clearing a fault calls `refresh` again, which may already have made the instance.
    if (!markup || !copies || this.#templateInstance) return;
    this.#markup = markup;
    this.#templateInstance = new TemplateInstance(markup, { object, values, copies });
    shadow.append(...this.#templateInstance.nodes);
  };

  clear(): void {
    this.#templateInstance?.remove();
    this.#templateInstance = undefined;
  }

  /** Stops following the definition, so that this object can be garbage collected. */
  suspend(): void {
    this.definition.refreshCallbacks.delete(this.refresh);
  }
}
