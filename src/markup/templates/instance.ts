import type { Part } from '../../core/part.js';
import { quote } from '../../core/problem.js';
import { attributeName } from '../../core/property.js';
import type { Definition } from './definitions.js';
import { admitExpansion } from './expansion-limit.js';
import { Stamp } from './stamp.js';

/** One use of a block or a component: its template in a shadow root, filled from a part's properties. */
export class Instance {
  #stamp: Stamp | undefined;
  #markup: DocumentFragment | undefined;

  constructor(
    readonly definition: Definition,
    readonly part: Part,
    readonly shadow: ShadowRoot,
  ) {}

  readonly refresh = (): void => {
    const { definition, part, shadow } = this;
    const { markup, name, properties, instances } = definition;
    const props = part.props as Record<string, unknown>;
    const values = new Map(Object.keys(properties).map((key) => [attributeName(key), props[key]]));
    instances.add(this.refresh);
    if (this.#stamp && markup === this.#markup) return this.#stamp.update(values);
    this.clear();
    const message = `the file of ${quote(name)} could not be loaded.`;
    part.flag('(file)', markup ? undefined : { code: 'load-failed', message });
    const copies = markup && admitExpansion(part, shadow.host, markup);
    // Clearing a fault has it refreshed at once.
    if (!markup || !copies || this.#stamp) return;
    this.#markup = markup;
    this.#stamp = new Stamp(markup, { part, values, copies });
    shadow.append(...this.#stamp.nodes);
  };

  clear(): void {
    this.#stamp?.remove();
    this.#stamp = undefined;
  }

  /** Stops following its definition, so that it can be collected. */
  suspend(): void {
    this.definition.instances.delete(this.refresh);
  }
}
