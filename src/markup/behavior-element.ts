import { Behavior } from '../core/behavior.js';
import type { SceneNode } from '../core/node.js';
import { NO_DATA } from '../core/reading.js';
import { behaviors } from '../core/registry.js';
import { DescribingElement } from './describing-element.js';
import { ElementBehaviors } from './html/element-behaviors.js';
import { htmlOwnerOf } from './html/owner.js';
import { startStandaloneInput } from './html/standalone-input.js';
import { bindingOf } from './binding/binding-map.js';
import { composedChildren, composedParent } from './binding/composed-tree.js';
import { markAllMoved } from './binding/reconcile.js';
import { RegisteredBinding } from './binding/registered-binding.js';
import { NESTING, type Nesting } from './binding/nesting.js';
import { MarkupBlock } from './templates/block-type.js';
import type { Repeat } from './templates/repeat.js';

const ROLES = ['value', 'condition', 'action', 'control'] as const;

/**
 * Used for an unknown `type`. It may be nested anywhere. Its fault makes a chain bad, and keeps a
 * handler from matching.
 */
export class UnknownBehavior extends Behavior.with({
  name: 'Unknown',
  role: ROLES,
  children: ROLES,
}) {
  override init(): void {
    this.emit(NO_DATA);
  }
}

class BehaviorBinding extends RegisteredBinding<Behavior> {
  protected readonly registry = behaviors;
  protected readonly fallbackClass = UnknownBehavior;
  /** Set while the behavior belongs to an HTML element, and not to a node or another behavior. */
  #html: ElementBehaviors | undefined;

  override get nesting(): Nesting {
    return NESTING.node;
  }

  get incomplete(): boolean {
    const repeats = [this.element, this.element.shadowRoot].flatMap((root) => [
      ...(root?.querySelectorAll('cgi-repeat') ?? []),
    ]);
    return repeats.some((repeat) => !(bindingOf(repeat)?.object as Repeat | undefined)?.expanded);
  }

  protected override syncObject(): void {
    const owner = this.#findHtmlOwner();
    if (this.#html?.element !== owner || this.outdated()) this.#html?.release();
    const previous = this.object;
    super.syncObject();
    const { object } = this;
    if (previous !== object && previous instanceof MarkupBlock) previous.collapse();
    if (object instanceof MarkupBlock) object.expand(this.element);
    if (this.#html?.element !== owner) this.#html?.delete(this);
    this.#html = owner && ElementBehaviors.of(owner);
    if (!this.#html) return;
    object!.setRunning(false);
    this.#html.add(this);
  }

  #findHtmlOwner(): Element | undefined {
    if (this.parent || !this.connected) return undefined;
    const owner = htmlOwnerOf<Element>(this.element, composedParent);
    // One of our own elements that is not defined yet will become a node.
    const isAwaited = owner?.localName.startsWith('cgi-') && !owner.matches(':defined');
    return isAwaited ? undefined : owner;
  }

  protected override inside(): Element[] {
    return composedChildren(this.element);
  }
}

startStandaloneInput();
behaviors.onDefine(() => markAllMoved((binding) => binding.object instanceof UnknownBehavior));

/**
 * A small piece of logic that belongs to the nearest node or, outside any node, to the HTML element around it. `type` selects the kind of logic, and the other attributes are the properties of that type.
 *
 * @tag cgi-behavior
 * @attr {string} type - The type of behavior, such as `value` or `event-handler`.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in the element.
 */
export class BehaviorElement extends DescribingElement {
  /** @internal */
  readonly binding: RegisteredBinding<Behavior> = new BehaviorBinding(this);

  /**
   * The core object, up to date. Undefined until the element is connected and its type is defined.
   */
  get behavior(): Behavior | undefined {
    const behavior = this.binding.current();
    return behavior instanceof UnknownBehavior ? undefined : behavior;
  }

  /** The node that the behavior belongs to. */
  get node(): SceneNode | undefined {
    return this.binding.current()?.node;
  }

  /** Like the `value` attribute, but keeps a number or a boolean as it is. */
  get value(): unknown {
    return this.binding.authoredValue('value');
  }

  set value(value: unknown) {
    this.binding.propertyAssigned('value', value);
  }
}
