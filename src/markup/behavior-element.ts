import { EventHandlerBehavior } from '../behaviors/control/event-handler.js';
import { StateMachineBehavior } from '../behaviors/states/state-machine.js';
import { Behavior } from '../core/behavior.js';
import type { SceneNode } from '../core/node.js';
import { NO_DATA } from '../core/reading.js';
import { behaviors } from '../core/registry.js';
import { DescribingElement } from './describing-element.js';
import { buttonAround, PageScene } from './events/page-scene.js';
import { bindingOf } from './binding/binding-map.js';
import { composedChildren } from './binding/composed-tree.js';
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
  #pageScene: PageScene | undefined;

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
    const previous = this.object;
    super.syncObject();
    const { object } = this;
    if (previous !== object && previous instanceof MarkupBlock) previous.collapse();
    if (object instanceof MarkupBlock) object.expand(this.element);
    const inButton = object instanceof EventHandlerBehavior && !!buttonAround(this.element);
    if ((object instanceof StateMachineBehavior || inButton) && !this.parent) {
      object.setRunning(false);
      if (this.#pageScene && this.#pageScene.button !== buttonAround(this.element))
        this.#disposePageScene();
      this.#pageScene ??= new PageScene(this);
      this.#pageScene.setBehavior(object);
    } else this.#disposePageScene();
  }

  #disposePageScene(): void {
    this.#pageScene?.dispose();
    this.#pageScene = undefined;
  }

  protected override inside(): Element[] {
    return composedChildren(this.element);
  }
}

behaviors.onDefine(() => markAllMoved((binding) => binding.object instanceof UnknownBehavior));

/**
 * A small piece of logic that belongs to the nearest node. `type` selects the kind of logic, and the other attributes are the properties of that type.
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
