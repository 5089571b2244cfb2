import type { Host, Service } from '../../core/host.js';
import type { CoreObject } from '../../core/core-object.js';
import { propertyName } from '../../core/property.js';
import { matchAttribute } from '../../markup/binding/attributes.js';
import { describe } from '../../markup/binding/errors.js';
import { NESTING, type Nesting } from '../../markup/binding/nesting.js';
import type { Declaration } from '../../markup/tag-list/read-tag-list.js';
import type { CheckedInstance } from './checked-instance.js';
import { findingAt, type Mistake, type Position } from './finding.js';
import type { Page } from './page.js';
import type { ParsedElement } from './parse.js';

/** These mistakes may disappear when the running page gives an unknown attribute its value. */
const MAY_DEPEND_ON_UNKNOWN = /^(missing-attribute|bad-value|broken-reference|duplicate)$/;

/**
 * The checker's substitute for a DOM element, with its placeholders filled in. It hosts the core
 * object.
 */
export class CheckedElement implements Host {
  readonly attributes = new Map<string, string>();
  /** The attributes whose values are known only in a running page. */
  readonly unknownAttributes = new Set<string>();
  children: CheckedElement[] = [];
  readonly depth: number;
  /** For a use of a block or a component, the top-level elements of its shadow root. */
  shadow: CheckedElement[] | undefined;
  object: CoreObject | undefined;
  /** The element whose core object contains this element's core object. */
  parent: CheckedElement | undefined;
  nesting: Nesting = NESTING.none;
  text = '';
  /** For a tag or an alarm from a tag list, what its row says. */
  row: Declaration | undefined;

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

  #positionOf(attribute: string | undefined): Position {
    return this.parsed.attributes.get(attribute ?? '')?.at ?? this.parsed.at;
  }

  report({ code, message }: Mistake, _cause?: unknown, at?: Position): void {
    const attribute = this.#attributeIn({ code, message });
    if (!at && !attribute && this.unknownAttributes.size && MAY_DEPEND_ON_UNKNOWN.test(code))
      return;
    const mistake = { code, message: `${describe(this)}: ${message}` };
    const use = this.instance?.isUnused ? undefined : this.root?.parsed.at;
    this.page.addFinding({
      ...findingAt(at ?? this.#positionOf(attribute), mistake),
      ...(use && { use }),
    });
  }

  /** Reports a mistake at the position of an attribute. */
  reportAt(attribute: string, mistake: Mistake): void {
    this.report(mistake, undefined, this.#positionOf(attribute));
  }

  /** Finds the attribute that a mistake is about. Such a message starts with the attribute's name. */
  #attributeIn({ code, message }: Mistake): string | undefined {
    const names = [...this.attributes.keys()].filter((name) => !this.unknownAttributes.has(name));
    if (code === 'unknown-type') return message.startsWith('there is no type') ? 'type' : undefined;
    const [, quoted, plain] =
      /^(?:Unknown attribute "(.+?)"|([a-z][a-z\d-]*): )/.exec(message) ?? [];
    const named = quoted ?? plain;
    if (!named || names.includes(named)) return named;
    const schema = this.object?.schema ?? {};
    return names.find((name) => matchAttribute(name, schema)?.property === propertyName(named));
  }
}
