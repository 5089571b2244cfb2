import type { Host, Service } from '../../core/host.js';
import type { CoreObject } from '../../core/core-object.js';
import { propertyName } from '../../core/property.js';
import { matchAttribute } from '../../markup/binding/attributes.js';
import { describe } from '../../markup/binding/errors.js';
import { NESTING, type Nesting } from '../../markup/binding/nesting.js';
import type { CheckedInstance } from './checked-instance.js';
import { findingAt, type Mistake, type Position } from './finding.js';
import type { Page } from './page.js';
import { type ParsedElement } from './parse.js';

/** These mistakes may disappear once an unknown attribute has its value. */
const MAY_DEPEND_ON_UNKNOWN = /^(missing-attribute|bad-value|broken-reference|duplicate)$/;

/** An element as a page would have it, with its placeholders filled in. It is the host of its core object. */
export class CheckedElement implements Host {
  readonly attributes = new Map<string, string>();
  /** The attributes whose values only a running page knows. */
  readonly unknown = new Set<string>();
  children: CheckedElement[] = [];
  readonly depth: number;
  /** For a use of a block or a component, the top-level elements of its shadow root. */
  shadow: CheckedElement[] | undefined;
  object: CoreObject | undefined;
  /** The element whose core object contains this element's core object. */
  parent: CheckedElement | undefined;
  nesting: Nesting = NESTING.none;
  text = '';

  /** @param parentElement For a top-level element of a shadow root, its host. */
  constructor(
    readonly page: Page,
    readonly parsed: ParsedElement,
    readonly parentElement?: CheckedElement,
    readonly instance?: CheckedInstance,
  ) {
    this.depth = (parentElement?.depth ?? 0) + 1;
  }

  get localName(): string {
    return this.parsed.localName;
  }

  get type(): string {
    return this.attributes.get('type')?.trim().toLowerCase() ?? '';
  }

  get template(): ParsedElement | undefined {
    return this.parsed.children.find(({ content }) => content)?.content;
  }

  /** The use of a block or a component whose shadow root holds this element. */
  get root(): CheckedElement | undefined {
    return this.instance?.root;
  }

  /** A core object that reads its DOM element gets this object, with the few DOM methods below. */
  get element(): this {
    return this;
  }

  getAttribute(name: string): string | null {
    return this.attributes.get(name) ?? null;
  }

  hasAttribute(name: string): boolean {
    return this.attributes.has(name);
  }

  /** Supports only a list of element names, separated by a comma and a space. */
  matches(names: string): boolean {
    return names.split(', ').includes(this.localName);
  }

  closest(names: string): CheckedElement | undefined {
    return this.matches(names) ? this : this.parentElement?.closest(names);
  }

  service<T>(service: Service<T>): T | undefined {
    return this.page.service(service);
  }

  positionOf(attribute: string | undefined): Position {
    return this.parsed.attributes.get(attribute ?? '')?.at ?? this.parsed.at;
  }

  report({ code, message }: Mistake, _cause?: unknown, at?: Position): void {
    const attribute = this.#attributeIn({ code, message });
    if (!at && !attribute && this.unknown.size && MAY_DEPEND_ON_UNKNOWN.test(code)) return;
    const mistake = { code, message: `${describe(this)}: ${message}` };
    const use = this.instance?.isUnused ? undefined : this.root?.parsed.at;
    this.page.addFinding({
      ...findingAt(at ?? this.positionOf(attribute), mistake),
      ...(use && { use }),
    });
  }

  /** Finds the attribute that a mistake is about. Such a message starts with the attribute's name. */
  #attributeIn({ code, message }: Mistake): string | undefined {
    const names = [...this.attributes.keys()].filter((name) => !this.unknown.has(name));
    if (code === 'unknown-type') return message.startsWith('there is no type') ? 'type' : undefined;
    const [, quoted, plain] =
      /^(?:Unknown attribute "(.+?)"|([a-z][a-z\d-]*): )/.exec(message) ?? [];
    const named = quoted ?? plain;
    if (!named || names.includes(named)) return named;
    const schema = this.object?.schema ?? {};
    return names.find((name) => matchAttribute(name, schema)?.property === propertyName(named));
  }
}
