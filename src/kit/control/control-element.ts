import type { NodeMeta } from '../../core/node.js';
import { NO_DATA, type Reading } from '../../core/reading.js';
import { nodeElement } from '../../markup/node-element.js';
import { HtmlBinding } from '../panel/html-binding.js';
import type { Control } from './control.js';
import type { ControlView } from './control-view.js';

type ViewClass = new (binding: never) => ControlView;

/** Gives a control its view when it joins a page. */
export class ControlBinding<N extends Control = Control> extends HtmlBinding<N> {
  readonly shadow = this.element.attachShadow({ mode: 'open', delegatesFocus: true });
  readonly internals = this.element.attachInternals();
  view: ControlView | undefined;

  constructor(
    element: HTMLElement,
    node: N,
    readonly viewClass: ViewClass,
  ) {
    super(element, node);
  }

  override attributeChanged(name: string): void {
    // To the browser, any such attribute disables a form control.
    if (name === 'disabled' && /^\s*false\s*$/i.test(this.element.getAttribute(name) ?? '')) {
      this.element.removeAttribute(name);
    }
    super.attributeChanged(name);
  }

  protected override fit(): void {
    super.fit();
    if (this.connected) this.view ??= new this.viewClass(this as never);
  }
}

/** What the element of every control has, beside its node's properties. */
export interface ControlApi extends Pick<
  ElementInternals,
  'form' | 'labels' | 'validity' | 'validationMessage'
> {
  /** What it shows as confirmed. */
  readonly reading: Reading;
  name: string;
  checkValidity(): boolean;
  reportValidity(): boolean;
}

/** Makes the element class for a kind of control. */
export function controlElement<N extends Control>(
  kind: (new () => N) & { readonly meta: NodeMeta },
  viewClass: ViewClass,
) {
  const Base = nodeElement<Control>(kind);
  class ControlElement extends Base {
    static readonly formAssociated = true;
    declare readonly binding: ControlBinding;

    override createBinding(node: Control): ControlBinding {
      return new ControlBinding(this, node, viewClass);
    }

    get reading(): Reading {
      return this.#view?.reading ?? NO_DATA;
    }

    get name(): string {
      return this.getAttribute('name') ?? '';
    }

    set name(name: string | undefined) {
      this.setAttribute('name', name ?? '');
    }

    override click(): void {
      if (!this.#view?.click?.()) super.click();
    }

    /** At once, while its source may still be there to take a release. */
    override disconnectedCallback(): void {
      this.binding.view?.interrupt();
      super.disconnectedCallback();
    }

    formDisabledCallback(): void {
      this.binding.moved();
    }

    formResetCallback(): void {
      this.#view?.interrupt();
      this.binding.setProperty(
        'value',
        this.getAttribute('value') ?? this.getAttribute('checked') ?? undefined,
      );
    }

    get #view(): ControlView | undefined {
      this.binding.current();
      return this.binding.view;
    }
  }
  const forward = (name: string, get: (element: ControlElement) => unknown) =>
    Object.defineProperty(ControlElement.prototype, name, {
      ...Object.getOwnPropertyDescriptor(Base.prototype, name),
      get(this: ControlElement) {
        this.binding.current();
        return get(this);
      },
    });
  forward('value', ({ binding: { view, node } }) => (view ? view.value : node.props.value));
  for (const name of ['form', 'labels', 'validity', 'validationMessage'] as const) {
    forward(name, ({ binding }) => binding.internals[name]);
  }
  for (const name of ['checkValidity', 'reportValidity'] as const) {
    forward(
      name,
      ({ binding }) =>
        () =>
          binding.internals[name](),
    );
  }
  return ControlElement as unknown as new () => InstanceType<ReturnType<typeof nodeElement<N>>> &
    ControlApi;
}
