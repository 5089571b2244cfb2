import { type Context, ContextProvider, createContext } from '@lit/context';
import { CoreObject } from '../core/core-object.js';
import type { PropsOf, Schema } from '../core/property.js';
import { type Operator, operatorService } from '../input/operator.js';
import { DescribingElement } from './describing-element.js';
import type { Binding } from './binding/binding.js';
import { StandaloneBinding } from './binding/typed-binding.js';

/** Provide `{ level }` under this context, instead of using a `<cgi-operator>`. */
export const operatorContext: Context<unknown, Operator | undefined> =
  createContext(operatorService);

const properties = {
  /** The access level of the current operator. */
  level: { type: 'number', default: 0 },
} as const satisfies Schema;

class OperatorLevel extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  override init(): void {
    this.changed();
  }

  override changed(): void {
    ((this.host as Binding).element as OperatorElement).provider.setValue({ ...this.props });
  }
}

/**
 * Gives the controls and interactors inside it an access level. It guards against mistakes, and is not a security boundary.
 *
 * @tag cgi-operator
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class OperatorElement extends DescribingElement {
  /** @internal */
  static readonly kind = OperatorLevel;
  /** @internal */
  readonly binding = new StandaloneBinding(this, OperatorLevel);
  /** @internal */
  readonly provider = new ContextProvider(this, {
    context: operatorContext,
    initialValue: { level: 0 },
  });

  /** The same as the `level` attribute. */
  get level(): number {
    return this.binding.current()?.props.level ?? 0;
  }

  set level(level: number) {
    this.binding.setProperty('level', level);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.provider.hostConnected();
  }
}
