import { now } from '../../core/clock.js';
import { DOUBLE_CLICK, operatorInput, type Press } from '../../core/operator-input.js';
import { ClickCounter } from '../../input/click-counter.js';

/** In CSS pixels. A pointer that has moved no further has stayed where it was. */
const SAME_PLACE = 16;
/** What the browser does by default after an event, such as a click after a key, comes within this. */
const DEFAULT_ACTION = 100;
/** A mouse button that seems to be down for longer may have gone up where the page could not see that. */
const LONGEST_CLICK = 10_000;

interface PointerPress {
  readonly press: Press;
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  readonly surface: HTMLElement | undefined;
  /** Its place in a double or triple click, from 1. */
  readonly count: number;
}

/** The last input event, and the press that it belongs to. */
interface Handled {
  readonly event: Event;
  readonly press: Press | undefined;
  /** When the operator acted, and when the page began to handle that, as times of events. */
  readonly actedAt: number;
  readonly handledAt: number;
}

const controls = new WeakSet<EventTarget>();
const pointers = new Map<number, PointerPress>();
const keys = new Map<string, { press: Press; target: EventTarget | undefined }>();
const clicks = new ClickCounter();
let lastDown: PointerPress | undefined;
let lastUp: PointerPress | undefined;
let handled: Handled | undefined;

/** The present, by the clock that stamps events. */
const eventTime = () => new Event('').timeStamp;

const isDispatching = (event: Event) => event.eventPhase !== Event.NONE;

/** Follows a window's input, so that a command is known by the press that gave it, whatever code sends it. */
export function watchPresses(view: Window | null): void {
  for (const type in PRESS_OF) view?.addEventListener(type, hear, { capture: true, passive: true });
  view?.addEventListener('touchend', protectMouseClick, { capture: true, passive: false });
  operatorInput.current = currentInput;
}

/** Makes presses anywhere in a control count as presses on the same thing. */
export function addControl(control: HTMLElement): void {
  controls.add(control);
  watchPresses(control.ownerDocument.defaultView);
}

export const isControl = (target: EventTarget): boolean => controls.has(target);

/** The place of the last pointer press in a double or triple click, from 1. */
export const pressCount = (): number => lastDown?.count ?? 1;

export const isNear = (a: MouseEvent, b: MouseEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SAME_PLACE;

/** Whether the mouse is in the middle of a click on a control or a button. */
export const isMouseClicking = (): boolean =>
  [...pointers.values()].some(
    ({ event, surface }) =>
      event.pointerType === 'mouse' &&
      event.button === 0 &&
      surface &&
      eventTime() - event.timeStamp < LONGEST_CLICK,
  );

/** The browser would make a tap of a finger that lifts, which takes the focus and the click from the mouse. */
function protectMouseClick(event: Event): void {
  if (event.cancelable && isMouseClicking()) event.preventDefault();
}

function currentInput() {
  if (!handled || !isDispatching(handled.event)) return undefined;
  const { press, actedAt, handledAt } = handled;
  return { press, age: Math.max(0, eventTime() - actedAt), ageAtStart: handledAt - actedAt };
}

function hear(event: Event): void {
  // An event that a handler sets off belongs to the input which that handles.
  if (!event.isTrusted || (handled && isDispatching(handled.event))) return;
  const handledAt = eventTime();
  const cause = handled && isDefaultAction(event, handled, handledAt) ? handled : undefined;
  const press = cause ? cause.press : PRESS_OF[event.type]!(event as never);
  handled = { event, press, actedAt: cause?.actedAt ?? event.timeStamp, handledAt };
}

function isDefaultAction(event: Event, earlier: Handled, time: number): boolean {
  const isByPointer = event.type === 'click' && !!(event as MouseEvent).detail;
  if (isByPointer || !/^(click|input|change|submit)$/.test(event.type)) return false;
  // However long its handlers take, nothing but its own effects follows a key that is still down.
  return earlier.event.type === 'keypress' || time - earlier.handledAt < DEFAULT_ACTION;
}

const pressAt = ({ timeStamp }: Event): Press => ({
  beganAt: now() - Math.max(0, eventTime() - timeStamp),
});

const PRESS_OF: Record<string, (event: never) => Press | undefined> = {
  pointerdown: pointerDown,
  pointermove: ({ pointerId }: PointerEvent) => pointers.get(pointerId)?.press,
  pointerup: pointerUp,
  pointercancel: pointerUp,
  mousedown: mouseDown,
  mouseup: () => lastUp?.press,
  touchstart: () => lastDown?.press,
  touchend: () => lastUp?.press,
  wheel: () => undefined,
  click,
  keydown: key,
  keypress: key,
  keyup: key,
  input: pressAt,
  change: pressAt,
  submit: pressAt,
};

/** What the operator takes for one thing to press. */
function surfaceIn(path: readonly EventTarget[]): HTMLElement | undefined {
  const elements = path.filter((target): target is HTMLElement => target instanceof Element);
  return (
    elements.find((element) => controls.has(element) || !!element.popover) ??
    elements.find((element) => element.matches('button, [role=button]'))
  );
}

function pointerDown(event: PointerEvent): Press {
  const path = event.composedPath();
  const surface = surfaceIn(path);
  const press = pressAt(event);
  if (lastDown && !canContinue(lastDown, event)) clicks.reset();
  const earlier = clicks.isSoon(press.beganAt) ? lastDown : undefined;
  // All presses that are on no control or button count as presses on one thing.
  const count = clicks.count(surface ?? window, press.beganAt);
  const isAgain = count > 1;
  if (isAgain) press.first = earlier?.press.first ?? earlier?.press;
  // For a mouse, the `mousedown` that follows has the system's own count.
  press.isDoubleClick = count === 2 && event.pointerType !== 'mouse';
  press.isUnintended =
    !!earlier &&
    !isAgain &&
    !!surface &&
    isNear(event, earlier.event) &&
    hasAppearedUnder(surface, earlier.event);
  lastDown = { press, event, path, surface, count };
  pointers.set(event.pointerId, lastDown);
  return press;
}

/** False if the page's content has been replaced since an earlier press, or too much real time has passed. */
function canContinue(earlier: PointerPress, event: PointerEvent): boolean {
  const isSameScreen = earlier.path.some((each) => (each as Node).parentNode?.nodeName === 'BODY');
  // The counter goes by the library's clock, which a test may have stopped.
  return isSameScreen && event.timeStamp - earlier.event.timeStamp < DOUBLE_CLICK;
}

/** Whether the first half of a double click, which was on something else, has put this in the way. */
function hasAppearedUnder(surface: HTMLElement, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, top, right, bottom } = surface.getBoundingClientRect();
  return !!surface.popover || (x > left && x < right && y > top && y < bottom);
}

function mouseDown({ detail }: MouseEvent): Press | undefined {
  const press = lastDown?.press;
  if (press && lastDown?.event.pointerType === 'mouse' && detail > 1) {
    press.first ??= lastUp?.press.first ?? lastUp?.press;
    press.isDoubleClick = detail === 2;
  }
  return press;
}

function pointerUp({ pointerId }: PointerEvent): Press | undefined {
  lastUp = pointers.get(pointerId);
  pointers.delete(pointerId);
  if (lastUp) lastUp.press.isOver = true;
  return lastUp?.press;
}

/** A finger's click goes to whatever lies under it by then, which its own press may have put there. */
function click(event: MouseEvent): Press | undefined {
  if (!event.detail || !lastUp) return pressAt(event);
  const { press, path, event: down } = lastUp;
  if (down.pointerType !== 'touch' || path.includes(event.composedPath()[0]!)) return press;
  const under = (event.view ?? window).document.elementFromPoint(down.clientX, down.clientY);
  return { ...press, isUnintended: press.isUnintended || !path.includes(under!) };
}

/** A key belongs to the element that it went down on, though the focus may move while it is down. */
function key(event: KeyboardEvent): Press {
  const { type, code, repeat } = event;
  const path = event.composedPath();
  const target = surfaceIn(path) ?? path[0];
  if (type === 'keydown' && !repeat) keys.set(code, { press: pressAt(event), target });
  const down = keys.get(code);
  if (type === 'keyup') keys.delete(code);
  const press = down?.press ?? pressAt(event);
  // A page may send typed text on to a field on purpose.
  const isText = type === 'keypress' && event.key !== 'Enter' && event.key !== ' ';
  if (down?.target !== target && !isText) return { ...press, isUnintended: true };
  // A held Enter clicks a button again and again.
  const clicksAgain = type === 'keypress' && repeat;
  return clicksAgain
    ? { ...pressAt(event), first: press, isDoubleClick: true, isOver: true }
    : press;
}
