import type { Scene, SceneObserver } from '../../core/scene.js';
import type { SceneNode } from '../../core/node.js';
import { addAriaSource, ARIA, type AriaSource, statesOf } from '../../input/node-states.js';
import { sendInput, USED } from '../../input/send-input.js';
import { standaloneHooks } from '../binding/binding-map.js';
import type { NodeBinding } from '../binding/node-binding.js';
import { ElementInput, isPointerOrKeyEvent } from './element-input.js';

const inputs = new WeakMap<NodeBinding, StandaloneInput>();
const pressed = new Set<StandaloneInput>();

/** Gives input to the instruments, symbols and videos that are in no `<cgi-scene>`. */
export function startStandaloneInput(): void {
  standaloneHooks.changed = updateInput;
  standaloneHooks.beforeChanges = (records) => {
    for (const input of pressed) input.releaseBefore(records);
  };
}

function updateInput(binding: NodeBinding): void {
  const { ownScene, props, listenedEvents } = binding.node;
  const input = inputs.get(binding);
  if (input && input.scene === ownScene && input.target === targetOf(binding)) return;
  inputs.delete(binding);
  input?.dispose();
  const takesInput = props.touchable || [...(listenedEvents ?? [])].some(isPointerOrKeyEvent);
  if (ownScene && takesInput) inputs.set(binding, new StandaloneInput(binding, ownScene));
}

/** A node anywhere in a button gets the input of the whole button. */
const targetOf = ({ element }: NodeBinding): HTMLElement => element.closest('button') ?? element;

/** Sends the browser's events on an element to its node, which is the root of a scene of its own. */
class StandaloneInput implements SceneObserver, AriaSource {
  readonly target: HTMLElement;
  readonly #input: ElementInput;
  readonly #abort = new AbortController();
  readonly #hasOwnTabIndex: boolean;

  constructor(
    readonly binding: NodeBinding,
    readonly scene: Scene,
  ) {
    const { signal } = this.#abort;
    this.target = targetOf(binding);
    this.#hasOwnTabIndex = this.target.hasAttribute('tabindex');
    signal.addEventListener('abort', addAriaSource(binding.node, this));
    this.#input = new ElementInput(this.target, binding.node, this.#send, signal);
    for (const name of ['key', 'key-up', 'click']) this.#input.listen(name);
    this.#input.clickByKeys(() => this.#isButton);
    scene.observers.add(this);
  }

  attributes(): ReturnType<AriaSource['attributes']> {
    if (!this.#isButton) return {};
    const { disabled } = this.binding.node.props;
    return {
      ...(disabled && { 'aria-disabled': true }),
      ...(!this.#hasOwnTabIndex && { tabindex: disabled ? -1 : 0 }),
    };
  }

  treeChanged(): void {}

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (name !== 'disabled' && name !== 'touchable' && name !== 'opens') return;
    this.#input.cancelPress();
    this.scene.nodeChanged(node, ARIA);
  }

  /** Ends a press before a change in markup removes the element, or gives its actions another tag or target. */
  releaseBefore(records: readonly MutationRecord[]): void {
    const { element } = this.binding;
    const rebinds = ({ attributeName, target }: MutationRecord) =>
      (attributeName === 'tag' || attributeName === 'target') && element.contains(target);
    if (!element.isConnected || records.some(rebinds)) this.#input.cancelPress();
  }

  dispose(): void {
    const states = statesOf(this.binding.node);
    this.#input.cancelPress();
    this.#abort.abort();
    this.scene.observers.delete(this);
    states.setCause('hovered', this.#input, false);
    states.setCause('focused', this.#input, false);
  }

  /** An element with `opens` gets its tab stop and its keys as a link to a view. */
  get #isButton(): boolean {
    const { element, node } = this.binding;
    return node.props.touchable && !node.props.opens && this.target === element;
  }

  readonly #send = (name: string, detail: object, cause?: Event): void => {
    const { node } = this.binding;
    if (statesOf(node).has('pressed')) pressed.add(this);
    else pressed.delete(this);
    const event = sendInput(node, name, detail);
    if (event.replies.includes(USED)) cause?.preventDefault();
    if (event.stopped) cause?.stopPropagation();
  };
}
