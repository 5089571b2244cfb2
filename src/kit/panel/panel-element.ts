import { type CSSResultGroup, html, render } from 'lit';
import type { Service } from '../../core/host.js';
import { CoreObject } from '../../core/core-object.js';
import type { Problem } from '../../core/problem.js';
import { attributeName, type PropsOf, type Schema } from '../../core/property.js';
import { labelOf, translateLabel } from '../../i18n/labels.js';
import { type Localizable, localize } from '../../i18n/message.js';
import { Binding } from '../../markup/binding/binding.js';
import { define } from '../../markup/define.js';
import { checkPropertyTypes } from '../definition-checks.js';
import { icon } from './icon.js';
import { baseStyles } from './styles.js';
import { WidgetElement } from './widget-element.js';

type Values = Record<string, unknown>;

/** The core object of a panel. It parses the attributes, holds their values and reports mistakes. */
export class PanelState extends CoreObject<Values> {
  /** Called with the name of a property that changed, or with nothing for any other change. */
  onChange: ((name?: string) => void) | undefined;

  override init(): void {
    this.onChange?.();
  }

  override rebind(): void {
    this.onChange?.();
  }

  override changed(name: string): void {
    this.onChange?.(name);
  }

  override dispose(): void {
    this.onChange?.();
  }

  /** @internal */
  override faultsChanged(): void {
    if (this.live) this.onChange?.();
  }
}

class PanelBinding extends Binding<PanelState> {
  constructor(
    element: HTMLElement,
    readonly state: PanelState,
  ) {
    super(element);
    this.replaceObject(state);
  }

  protected syncObject(): void {
    this.state.setRunning(this.connected);
  }
}

/** The little of an element that the checker has too. */
export interface ElementInMarkup {
  getAttribute(name: string): string | null;
  closest(name: string): ElementInMarkup | null | undefined;
}

/** Describes a kind of panel once, for parsing, types, docs and the checker. */
export interface PanelMeta<S extends Schema> {
  readonly properties: S;
  /** Says what is wrong with the properties taken together, if anything. The checker also calls `validate`. */
  validate?(props: PropsOf<S>, element: ElementInMarkup): string | undefined;
}

/** The class that `PanelElement.with` returns. */
export type PanelClass<S extends Schema> = Omit<typeof PanelElement, 'prototype'> &
  (new () => PanelElement & PropsOf<S>);

/**
 * The base of elements that show a part of the plant's state as HTML, such as the alarm list.
 * While an attribute has a mistake in it, the panel shows the mistake instead of calling `render`.
 */
export class PanelElement extends WidgetElement {
  static override styles: CSSResultGroup = baseStyles;
  /** The class of the core object, for tools that list attributes. */
  static readonly kind: typeof PanelState = PanelState;

  /** Makes a base class with an attribute and a property for each entry of `properties`. */
  static with<const S extends Schema>(meta: PanelMeta<S>): PanelClass<S> {
    checkPropertyTypes('A panel', meta.properties);
    class Panel extends PanelElement {
      static override readonly kind = class extends PanelState {
        static override readonly meta = meta;

        override validate(): string | undefined {
          return meta.validate?.(this.props as PropsOf<S>, (this.host as Binding).element);
        }
      };
    }
    for (const [name, { type }] of Object.entries(meta.properties)) {
      const attribute = attributeName(name);
      Object.defineProperty(Panel.prototype, name, {
        configurable: true,
        get(this: PanelElement) {
          return this.binding.current()!.props[name];
        },
        set(this: PanelElement, value: unknown) {
          if (type === 'value') this.binding.setProperty(attribute, value);
          else reflect(this, attribute, value);
        },
      });
    }
    return Panel as never;
  }

  readonly #state = new (this.constructor as typeof PanelElement).kind();
  /** @internal */
  readonly binding: Binding<PanelState> = new PanelBinding(this, this.#state);
  /** The values of the properties at the last update, from which Lit's `changedProperties` is made. */
  #renderedValues: Values = {};

  constructor() {
    super();
    this.#state.onChange = (name) => {
      this.requestUpdate();
      if (name) this.requestUpdate(name, this.#renderedValues[name]);
      this.stateChanged?.(name);
    };
  }

  /** The language of the nearest `lang` attribute. */
  get language(): string | undefined {
    return this.#state.lang;
  }

  /** True while the panel is on the page. Unlike `isConnected`, `live` stays true during a move. */
  get live(): boolean {
    return this.#state.live;
  }

  /** The mistake in the panel's attributes, if there is one. */
  get fault(): Problem | undefined {
    return this.#state.fault;
  }

  /** Translates a message into the panel's language. */
  localize(words: Localizable): string {
    return localize(words, this.language);
  }

  /** Translates an author's text, such as the name of a state. The result is only for display. */
  translateLabel(text: string): string {
    return translateLabel(text, this.#state);
  }

  /** The panel's `label`, or another of its text properties, as the operator reads it. */
  labelOf(property = 'label'): string {
    return labelOf(this.#state, property);
  }

  /** Reports a mistake that no single attribute has, and shows that mistake instead of the panel. `undefined` clears it. */
  setMistake(problem: Problem | undefined): void {
    this.#state.setFault('(panel)', problem);
  }

  /** Returns a service that the page provides to this element, such as the tag store for `tagService`. */
  service<T>(service: Service<T>): T {
    return this.#state.service(service);
  }

  /** Calls the `validate` of the meta object again, after a change to something besides the properties. */
  revalidate(): void {
    if (this.live) this.#state.validateProperties();
  }

  /** Fires `cgi-error` for a mistake that shows only in the data, once for each topic. The panel goes on rendering. */
  report(problem: Problem, topic?: string): void {
    this.#state.report(problem, topic);
  }

  override connectedCallback(): void {
    this.binding.moved();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    this.binding.moved();
    super.disconnectedCallback();
  }

  /**
   * Called when a property, `live`, `fault`, the language or a service may have changed. Unlike Lit's
   * `willUpdate`, this hook does not wait for a frame, and so also runs in a hidden tab.
   * @param property The name of the property, if only a property has changed.
   */
  protected stateChanged?(property?: string): void;

  protected override performUpdate(): void {
    // Lit would drop a change that a property getter applied in the middle of the render.
    this.binding.current();
    this.#state.guard('render', () => super.performUpdate());
    this.#renderedValues = { ...this.#state.props };
  }

  protected override shouldUpdate(): boolean {
    const { live, fault } = this;
    if (live && fault) {
      const notice = html`<p class="notice quality">${icon('question')} ${fault.message}</p>`;
      render(notice, this.renderRoot, this.renderOptions);
    }
    return live && !fault;
  }
}

/** Registers a panel, so that the checker knows its attributes and a browser that is too old says so. */
export function definePanel(name: string, panel: new () => PanelElement): void {
  define(name, panel);
}

/** Writes a property's value to its attribute. The core object then reads the attribute. */
function reflect(element: Element, attribute: string, value: unknown): void {
  if (value === undefined || value === null || value === false) element.removeAttribute(attribute);
  else element.setAttribute(attribute, value === true ? '' : (value as string));
}
