import type { Host, Service } from '../../core/host.js';
import type { Part } from '../../core/part.js';
import { propertyName } from '../../core/property.js';
import { meaningOf } from '../../markup/binding/attributes.js';
import { describe } from '../../markup/binding/errors.js';
import type { Copy } from './copy.js';
import { findingAt, type Mistake, type Position } from './finding.js';
import type { Page } from './page.js';
import { isTemplate, type Written } from './parse.js';

/** Mistakes that an attribute whose value is unknown could mend. */
const MENDABLE = /^(missing-attribute|bad-value|broken-reference|duplicate)$/;

/** An element as a page would have it, with its holes filled. It is the host of its part. */
export class Item implements Host {
  readonly attributes = new Map<string, string>();
  /** The attributes whose values only a running page knows. */
  readonly unknown = new Set<string>();
  readonly children: Item[] = [];
  readonly depth: number;
  /** For a use of a block or a component, the copy of its template. */
  shadow: Item[] | undefined;
  part: Part | undefined;
  /** The element whose part holds this one's. */
  holder: Item | undefined;
  text = '';

  /** @param parentElement For the top of a block's or a component's template, its use. */
  constructor(
    readonly page: Page,
    readonly written: Written,
    readonly parentElement?: Item,
    readonly copy?: Copy,
  ) {
    this.depth = (parentElement?.depth ?? 0) + 1;
  }

  get localName(): string {
    return this.written.localName;
  }

  get type(): string {
    return this.attributes.get('type')?.trim().toLowerCase() ?? '';
  }

  get template(): Written | undefined {
    return this.written.children.find(isTemplate);
  }

  /** The use of a block or a component whose shadow root it is in. */
  get root(): Item | undefined {
    return this.copy?.root;
  }

  /** A part that asks about its element gets the few answers below. */
  get element(): this {
    return this;
  }

  getAttribute(name: string): string | null {
    return this.attributes.get(name) ?? null;
  }

  hasAttribute(name: string): boolean {
    return this.attributes.has(name);
  }

  /** Takes names of elements, with commas between. */
  matches(names: string): boolean {
    return names.split(', ').includes(this.localName);
  }

  closest(names: string): Item | undefined {
    return this.matches(names) ? this : this.parentElement?.closest(names);
  }

  service<T>(service: Service<T>): T | undefined {
    return this.page.service(service);
  }

  positionOf(attribute: string | undefined): Position {
    return this.written.attributes.get(attribute ?? '')?.at ?? this.written.at;
  }

  report({ code, message }: Mistake, _cause?: unknown, at?: Position): void {
    const attribute = this.#attributeIn({ code, message });
    if (!at && !attribute && this.unknown.size && MENDABLE.test(code)) return;
    const mistake = { code, message: `${describe(this)}: ${message}` };
    const use = this.copy?.trial ? undefined : this.root?.written.at;
    this.page.tell({
      ...findingAt(at ?? this.positionOf(attribute), mistake),
      ...(use && { use }),
    });
  }

  /** A message about one attribute starts with its name. */
  #attributeIn({ code, message }: Mistake): string | undefined {
    const names = [...this.attributes.keys()].filter((name) => !this.unknown.has(name));
    if (code === 'unknown-type') return message.startsWith('there is no type') ? 'type' : undefined;
    const [, quoted, plain] = /^(?:"(.+?)" is no attribute|([a-z][a-z\d-]*): )/.exec(message) ?? [];
    const named = quoted ?? plain;
    if (!named || names.includes(named)) return named;
    const schema = this.part?.schema ?? {};
    return names.find((name) => meaningOf(name, schema)?.property === propertyName(named));
  }
}
