import { StateMachineBehavior } from '../../behaviors/states/state-machine.js';
import type { Behavior } from '../../core/behavior.js';
import { deliverInOrder, limitCycles } from '../../core/dispatch.js';
import { SceneEvent } from '../../core/event.js';
import type { Host, Service } from '../../core/host.js';
import { SceneNode } from '../../core/node.js';
import { probe } from '../../core/probe.js';
import type { Problem } from '../../core/problem.js';
import { USED } from '../../input/send-input.js';
import type { Binding } from '../binding/binding.js';
import { bindingOf } from '../binding/binding-map.js';
import { languageOf, precedes } from '../binding/composed-tree.js';
import { reportMistake } from '../binding/errors.js';
import type { SceneDomEvent } from '../events/dom-events.js';
import { displayIdOf } from '../input/displays.js';
import { ElementInput, isPointerOrKeyEvent } from './element-input.js';
import { ElementNode } from './element-node.js';
import type { ElementScene } from './element-scene.js';

const byElement = new WeakMap<Element, ElementBehaviors>();

/** Runs the behaviors that belong to an HTML element, and passes the element's events to them. */
export class ElementBehaviors implements Host {
  readonly node: ElementNode;
  /** Behaviors anywhere in a button get the input of the whole button. */
  readonly #button: HTMLElement | null;
  readonly #bindings = new Set<Binding<Behavior>>();
  readonly #listenedNames = new Set<string>();
  readonly #pageEventNames = new Set<string>();
  readonly #formerHost: Host | undefined;
  readonly #abort = new AbortController();
  #input: ElementInput | undefined;
  /** The display on which the last press began. */
  #pressDisplayId: string | undefined;

  static of(element: Element): ElementBehaviors {
    if (!byElement.has(element)) byElement.set(element, new this(element as HTMLElement));
    return byElement.get(element)!;
  }

  private constructor(readonly element: HTMLElement) {
    this.#button = element.closest('button');
    this.node = ElementNode.of(element);
    this.#formerHost = this.node.host;
    this.node.host = this;
  }

  get lang(): string | undefined {
    return languageOf(this.element);
  }

  /** Adds a behavior, or puts it back in document order after a move. */
  add(binding: Binding<Behavior>): void {
    const { node } = this;
    const elementOf = ({ host }: { host?: Host | undefined }) => (host as Binding).element;
    this.#bindings.add(binding);
    const last = node.childObjects.at(-1);
    const isNewLast =
      !binding.object!.owner && (!last || precedes(elementOf(last), binding.element));
    if (isNewLast) return void node.append(binding.object!);
    const others = node.childObjects.filter((object) => object !== binding.object);
    const previous = others.findLastIndex((other) => precedes(elementOf(other), binding.element));
    node.setChildObjects(others.toSpliced(previous + 1, 0, binding.object!));
  }

  delete(binding: Binding<Behavior>): void {
    if (binding.object?.owner === this.node) binding.object.remove();
    this.#bindings.delete(binding);
    if (this.#bindings.size) return;
    this.#abort.abort();
    Object.assign(this.node.props, { touchable: false });
    (this.node.scene as ElementScene | undefined)?.stopWatching();
    this.node.host = this.#formerHost;
    byElement.delete(this.element);
  }

  /** Ends a press while the behaviors that began it can still act. */
  release(): void {
    this.#input?.cancelPress();
  }

  service<T>(service: Service<T>): T | undefined {
    const [first] = this.#bindings;
    return first?.service(service);
  }

  report(problem: Problem, cause?: unknown): void {
    reportMistake(this.element, problem, cause);
  }

  makeControl(): void {
    Object.assign(this.node.props, { touchable: true });
    this.#startInput().watchStates();
  }

  listen(name: string, listener: object): void {
    if (this.#servesPage(listener)) this.#listenToPage(name);
    if (this.#listenedNames.has(name)) return;
    this.#listenedNames.add(name);
    this.#startInput().listen(name);
    const { element } = this;
    const { signal } = this.#abort;
    const type = `cgi-${name}`;
    for (const capture of [true, false]) {
      const toOthers = (event: Event) => {
        const { strategy } = event as SceneDomEvent;
        // A click in a scene also reaches the element as the browser's own event, and counts once.
        if (isPointerOrKeyEvent(name) && strategy) return;
        const isInPhase = (behavior: Behavior) =>
          capture === (strategy === 'tunnel' || captures(behavior));
        this.#forward(event, capture, (each) => !this.#servesPage(each) && isInPhase(each));
      };
      element.addEventListener(type, toOthers, { signal, capture });
    }
  }

  #listenToPage(name: string): void {
    const servesPage = (behavior: Behavior) => this.#servesPage(behavior);
    if (this.#pageEventNames.has(name)) return;
    this.#pageEventNames.add(name);
    const forward = (event: Event) => this.#forward(event, false, servesPage);
    const { signal } = this.#abort;
    this.element.ownerDocument.addEventListener(`cgi-${name}`, forward, { signal });
  }

  #startInput(): ElementInput {
    this.#input ??= new ElementInput(
      this.#button ?? this.element,
      this.node,
      (name, detail, cause) => this.#receiveInput(name, detail, cause),
      this.#abort.signal,
    );
    return this.#input;
  }

  /** A state machine outside a button gets the `cgi-` events of the whole page. */
  #servesPage(behavior: object): boolean {
    return !this.#button && behavior instanceof StateMachineBehavior;
  }

  /** Passes on a `cgi-` event that was sent to another node, or by a script. */
  #forward(domEvent: Event, capture: boolean, accepts: (behavior: Behavior) => boolean): void {
    const { node, detail, strategy, type } = domEvent as SceneDomEvent;
    // These events have the node on their route already.
    if (node === this.node || strategy === 'broadcast') return;
    if (strategy === 'direct' && domEvent.target !== this.element) return;
    const event = new SceneEvent(type.slice(4), node ?? this.node, 'bubble', detail);
    event.identity = domEvent;
    this.#deliver(event, capture, accepts);
    for (const reply of event.replies) (domEvent as Partial<SceneDomEvent>).reply?.(reply);
    if (event.stopped) domEvent.stopPropagation();
  }

  #receiveInput(name: string, detail: object, cause: Event | undefined): void {
    const path = cause?.composedPath() ?? [];
    const inner = path.slice(0, Math.max(0, path.indexOf(this.element)));
    const nodes = [...inner.flatMap((target) => ElementNode.existing(target) ?? []), this.node];
    const emitter =
      nodes.find(({ props }) => props.touchable) ??
      nodes.find(({ element }) => element.matches('button')) ??
      nodes[0]!;
    const displayId = this.#displayIdFor(name, path[0] as Element | undefined);
    const event = new SceneEvent(name, emitter, 'bubble', { displayId, ...detail });
    if (cause) event.identity = cause;
    // A machine gets the input of scenes and controls as `cgi-` events. Only a smaller element than
    // the page is a thing to click on.
    const isForMachines =
      isPointerOrKeyEvent(name) &&
      this.element !== this.element.ownerDocument.body &&
      !inner.some(isScene);
    this.#deliver(event, false, (behavior) => isForMachines || !this.#servesPage(behavior));
    if (event.replies.includes(USED)) cause?.preventDefault();
    if (event.stopped) cause?.stopPropagation();
  }

  /** An element may hold several displays. All events of a press have one id, so a release matches its press. */
  #displayIdFor(name: string, target: Element | undefined): string {
    if (name === 'touch' && target) this.#pressDisplayId = displayIdOf(target);
    const isOfPress = ['touch', 'pressed', 'long-click'].includes(name);
    return (isOfPress && this.#pressDisplayId) || displayIdOf(target ?? this.element);
  }

  #deliver(event: SceneEvent, capture: boolean, accepts: (behavior: Behavior) => boolean): void {
    const { node } = this;
    const behaviors = node.behaviors.filter((each) => each.listensTo(event.name) && accepts(each));
    if (!behaviors.length) return;
    const steps = [{ node, capture, behaviors }];
    probe.routed?.(event, steps);
    limitCycles(event, () => deliverInOrder(event, steps));
  }
}

const captures = ({ props }: Behavior): boolean => Reflect.get(props, 'capture') === true;

function isScene(target: EventTarget): boolean {
  const object = bindingOf(target)?.object;
  return object instanceof SceneNode && !!object.ownScene;
}
