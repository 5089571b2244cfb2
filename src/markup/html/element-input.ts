import type { SceneNode } from '../../core/node.js';
import { runAsOperator } from '../../core/operator-input.js';
import { LongPress } from '../../input/long-press.js';
import { statesOf } from '../../input/node-states.js';
import type { Sample } from '../../input/sample.js';
import { touchOptions } from '../../input/touch-options.js';
import { isActivating } from '../input/key-meaning.js';
import { keyDetail } from '../input/key-input.js';
import { watchPresses } from '../input/presses.js';
import { describeElement } from './element-aria.js';
import { ElementNode } from './element-node.js';

/** The events that come from watching whether the element is pressed, hovered or focused. */
const STATE_EVENTS = ['pressed', 'touch', 'long-click', 'hover', 'focus'];
const HELD_EVENTS = ['pressed', 'long-click'];
const KEY_EVENTS = new Map<string, 'keydown' | 'keyup'>([
  ['key', 'keydown'],
  ['key-up', 'keyup'],
]);

export const isPointerOrKeyEvent = (name: string): boolean =>
  name === 'click' || STATE_EVENTS.includes(name) || KEY_EVENTS.has(name);

/** Turns the browser's events on an HTML element into the events that a touchable node gets. */
export class ElementInput {
  #watchesStates = false;
  /** Of the present press or, for the click that follows, of the last one. */
  #longPress: LongPress | undefined;
  /** The pointer or the key that holds the element down, and the listeners that wait for its release. */
  #press: { readonly by: number | string; readonly listeners: AbortController } | undefined;
  /** The key whose release will click an element that is no button of the browser's. */
  #clickKey: string | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly node: SceneNode,
    readonly send: (name: string, detail: object, cause?: Event) => void,
    readonly signal: AbortSignal,
  ) {}

  listen(name: string): void {
    const keyEvent = KEY_EVENTS.get(name);
    if (STATE_EVENTS.includes(name)) this.watchStates();
    else if (keyEvent) this.#on(keyEvent, (event) => this.#forward(name, keyDetail(event), event));
    else if (name === 'click') this.#listenForClicks();
    else if (name === 'input' || name === 'change')
      this.#on(name, (event) => this.#forwardField(event));
    else if (`on${name}` in this.element)
      this.#on(name as keyof HTMLElementEventMap, (event) => this.#forward(name, {}, event));
  }

  watchStates(): void {
    if (this.#watchesStates) return;
    this.#watchesStates = true;
    const { element } = this;
    this.#on('pointerenter', ({ pointerType }) => pointerType !== 'touch' && this.#hover(true));
    this.#on('pointerleave', () => this.#hover(false));
    this.#on('focusin', () => this.#focus(true));
    this.#on('focusout', ({ relatedTarget }) => {
      if (typeof this.#press?.by === 'string') this.cancelPress();
      if (!element.contains(relatedTarget as Node | null)) this.#focus(false);
    });
    this.#on('pointerdown', (event) => event.button === 0 && this.#begin(event.pointerId, event));
    this.#on('keydown', (event) => {
      if (isActivating(event) && !event.repeat && event.target === element)
        this.#begin(event.key, event);
    });
    this.#followDisabled();
    describeElement(element, this.node, this.signal);
    statesOf(this.node).focus = () => element.focus();
  }

  /** Lets Enter and Space click the element, as they click a `<button>`. */
  clickByKeys(isButton: () => boolean): void {
    this.#on('keydown', (event) => {
      if (!isButton() || !isActivating(event) || event.target !== this.element) return;
      const beginsPress = this.#press?.by === event.key && !event.repeat;
      if (beginsPress && !event.defaultPrevented) this.#clickKey = event.key;
      event.preventDefault();
    });
    this.#on('keyup', ({ key }) => {
      if (key !== this.#clickKey) return;
      this.element.click();
      this.#clickKey = undefined;
    });
  }

  cancelPress(): void {
    this.#clickKey = undefined;
    this.#end('cancel');
  }

  get #isDisabled(): boolean {
    const { element, node } = this;
    if (element.matches(':disabled')) return true;
    return node instanceof ElementNode ? element.hasAttribute('disabled') : node.props.disabled;
  }

  #on<K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => unknown,
  ): void {
    watchPresses(this.element.ownerDocument.defaultView);
    this.element.addEventListener(type, listener, { signal: this.signal });
  }

  #listenForClicks(): void {
    this.watchStates();
    this.#on('click', (event) => {
      const endsPress = event.isTrusted || !!this.#clickKey;
      const long = endsPress && !!this.#longPress?.isLong;
      if (!this.#press) this.#longPress = undefined;
      // Only the element's own handler replaces the click. A Stop button must click however long it is held.
      if (long && this.node.behaviors.some((behavior) => behavior.listensTo('long-click'))) return;
      this.#forward('click', { count: event.detail || 1, long }, event);
    });
  }

  #forward(name: string, detail: object, cause: Event): void {
    if (!this.#isDisabled) this.send(name, detail, cause);
  }

  /** The library's controls send `cgi-` events of their own, so only HTML fields count here. */
  #forwardField(event: Event): void {
    const field = event.target as HTMLInputElement;
    if (!field.matches('input, select, textarea')) return;
    const value = field.type === 'checkbox' ? field.checked : field.value;
    this.#forward(event.type, { value }, event);
  }

  #hover(value: boolean): void {
    if (value && this.#isDisabled) return;
    if (statesOf(this.node).setCause('hovered', this, value)) this.send('hover', { value });
  }

  #focus(value: boolean): void {
    if (value && this.#isDisabled) return;
    if (statesOf(this.node).setCause('focused', this, value)) this.send('focus', { value });
  }

  #begin(by: number | string, cause: Event): void {
    if (this.#press || this.#isDisabled) return;
    const listeners = new AbortController();
    this.#press = { by, listeners };
    // The release may happen anywhere, and the page must not be able to stop it.
    const view = this.element.ownerDocument.defaultView!;
    const options = { capture: true, signal: listeners.signal };
    const onPointer = (
      type: `pointer${'move' | 'up' | 'cancel'}`,
      handle: (event: PointerEvent) => void,
    ) => view.addEventListener(type, (event) => event.pointerId === by && handle(event), options);
    this.#longPress = new LongPress(sampleOf(cause), touchOptions.longClickTime.default, () =>
      this.send('long-click', { long: true }),
    );
    onPointer('pointermove', (event) => {
      this.#longPress?.move(sampleOf(event), 1);
      this.send('touch', { phase: 'move' });
    });
    onPointer('pointerup', () => this.#end('up'));
    onPointer('pointercancel', () => this.cancelPress());
    view.addEventListener('keyup', ({ key }) => key === by && this.#end('up'), options);
    // A long touch on something that is held must open no menu, which would end the press.
    if (HELD_EVENTS.some((name) => this.node.listenedEvents?.has(name)))
      view.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    view.addEventListener('blur', ({ target }) => target === view && this.cancelPress(), options);
    view.addEventListener('visibilitychange', () => this.cancelPress(), options);
    statesOf(this.node).setCause('pressed', this, true);
    this.send('touch', { phase: 'down' }, cause);
    if (this.#press) this.send('pressed', { value: true }, cause);
  }

  #end(phase: 'up' | 'cancel'): void {
    if (!this.#press) return;
    this.#press.listeners.abort();
    this.#press = undefined;
    this.#longPress?.stop();
    statesOf(this.node).setCause('pressed', this, false);
    runAsOperator(() => {
      this.send('touch', { phase });
      this.send('pressed', { value: false });
    });
  }

  /** Keeps the node's `disabled` in step with the element. */
  #followDisabled(): void {
    const { element, node, signal } = this;
    const readDisabled = () => {
      const disabled = element.hasAttribute('disabled');
      if (disabled) this.cancelPress();
      const isOwnElement = node instanceof ElementNode && element === node.element;
      if (isOwnElement && disabled !== node.props.disabled) node.applyValue('disabled', disabled);
    };
    const attributes = new MutationObserver(readDisabled);
    attributes.observe(element, { attributeFilter: ['disabled'] });
    readDisabled();
    signal.addEventListener('abort', () => attributes.disconnect());
  }
}

function sampleOf(event: Event): Sample {
  const {
    pointerId = 0,
    pointerType = 'keyboard',
    clientX = 0,
    clientY = 0,
  } = event as PointerEvent;
  return { phase: 'move', pointerId, pointerType, x: clientX, y: clientY };
}
