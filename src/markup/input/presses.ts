import { now } from '../../core/clock.js';
import { DOUBLE_CLICK, operatorInput, type Press } from '../../core/operator-input.js';
import { ClickCounter } from '../../input/click-counter.js';

/** Two presses that are less than this many CSS pixels apart are at the same place. */
const SAME_PLACE_DISTANCE = 16;
/** The default action of an event, such as the click after a key, comes within this many milliseconds. */
const DEFAULT_ACTION_DELAY = 100;
/** In milliseconds. A mouse button that seems to be down for longer has probably gone up outside the page. */
const MAX_CLICK_DURATION = 10_000;

const PRESSABLE =
  'button, [role=button], [role=option], [role=switch], [role=checkbox], [role=slider]';

interface PointerPress {
  readonly press: Press;
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  /** The control, pop-up or button that was pressed. */
  readonly widget: HTMLElement | undefined;
  /** 1 for a single click, 2 for the second press of a double click, and so on. */
  readonly count: number;
}

/** The last input event, and the press that it belongs to. */
interface HandledInput {
  readonly event: Event;
  readonly press: Press | undefined;
  /** When the operator acted, and when the page began to handle the input, by the clock of `Event.timeStamp`. */
  readonly actedAt: number;
  readonly handledAt: number;
}

const controls = new WeakSet<EventTarget>();
const pointers = new Map<number, PointerPress>();
const keys = new Map<string, { press: Press; target: EventTarget | undefined }>();
const clicks = new ClickCounter();
let lastDown: PointerPress | undefined;
let lastUp: PointerPress | undefined;
let lastInput: HandledInput | undefined;

/** The current time, by the clock of `Event.timeStamp`. */
const eventTime = () => new Event('').timeStamp;

const isDispatching = (event: Event) => event.eventPhase !== Event.NONE;

/** Watches the input in a window, so that each command can be traced to its press, whatever code sends the command. */
export function watchPresses(defaultView: Window | null): void {
  for (const type in PRESS_FINDERS)
    defaultView?.addEventListener(type, onInput, { capture: true, passive: true });
  defaultView?.addEventListener('touchend', protectMouseClick, { capture: true, passive: false });
  operatorInput.current = currentInput;
}

/** Makes presses anywhere in a control count as presses on the same thing. */
export function addControl(control: HTMLElement): void {
  controls.add(control);
  watchPresses(control.ownerDocument.defaultView);
}

export const isControl = (target: EventTarget): boolean => controls.has(target);

/** The click count of the last pointer press. */
export const pressCount = (): number => lastDown?.count ?? 1;

export const isNear = (a: MouseEvent, b: MouseEvent): boolean =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < SAME_PLACE_DISTANCE;

/** Whether the mouse is in the middle of a click on a control or a button. */
export const isMouseClicking = (): boolean =>
  [...pointers.values()].some(
    ({ event, widget }) =>
      event.pointerType === 'mouse' &&
      event.button === 0 &&
      widget &&
      eventTime() - event.timeStamp < MAX_CLICK_DURATION,
  );

/** The browser turns a lifted finger into a tap, which would take the focus and the click away from the mouse. */
function protectMouseClick(event: Event): void {
  if (event.cancelable && isMouseClicking()) event.preventDefault();
}

function currentInput() {
  if (!lastInput || !isDispatching(lastInput.event)) return undefined;
  const { press, actedAt, handledAt } = lastInput;
  return { press, age: Math.max(0, eventTime() - actedAt), ageAtStart: handledAt - actedAt };
}

function onInput(event: Event): void {
  // An event that a handler causes, such as `focus()` or `click()`, belongs to the input that is being handled.
  if (!event.isTrusted || (lastInput && isDispatching(lastInput.event))) return;
  const handledAt = eventTime();
  const cause = lastInput && isDefaultAction(event, lastInput, handledAt) ? lastInput : undefined;
  const press = cause ? cause.press : PRESS_FINDERS[event.type]!(event as never);
  lastInput = { event, press, actedAt: cause?.actedAt ?? event.timeStamp, handledAt };
}

function isDefaultAction(event: Event, earlier: HandledInput, time: number): boolean {
  const isByPointer = event.type === 'click' && !!(event as MouseEvent).detail;
  if (isByPointer || !/^(click|input|change|submit)$/.test(event.type)) return false;
  // An event that follows `keypress` is always an effect of that key, however long the key's handlers took.
  return earlier.event.type === 'keypress' || time - earlier.handledAt < DEFAULT_ACTION_DELAY;
}

const createPress = ({ timeStamp }: Event): Press => ({
  beganAt: now() - Math.max(0, eventTime() - timeStamp),
});

/** For each type of event, a function that finds the press which the event belongs to. */
const PRESS_FINDERS: Record<string, (event: never) => Press | undefined> = {
  pointerdown: pressOfPointerDown,
  pointermove: ({ pointerId }: PointerEvent) => pointers.get(pointerId)?.press,
  pointerup: pressOfPointerUp,
  pointercancel: pressOfPointerUp,
  mousedown: pressOfMouseDown,
  mouseup: () => lastUp?.press,
  touchstart: () => lastDown?.press,
  touchend: () => lastUp?.press,
  wheel: () => undefined,
  click: pressOfClick,
  keydown: pressOfKey,
  keypress: pressOfKey,
  keyup: pressOfKey,
  input: createPress,
  change: createPress,
  submit: createPress,
};

/** The control, pop-up or button in an event's path. The operator sees that as one thing to press. */
function widgetIn(path: readonly EventTarget[]): HTMLElement | undefined {
  const elements = path.filter((target): target is HTMLElement => target instanceof Element);
  return (
    elements.find((element) => controls.has(element) || !!element.popover) ??
    elements.find((element) => element.matches(PRESSABLE))
  );
}

function pressOfPointerDown(event: PointerEvent): Press {
  const path = event.composedPath();
  const widget = widgetIn(path);
  const press = createPress(event);
  if (lastDown && !canBeDoubleClick(lastDown, event)) clicks.reset();
  const earlier = clicks.isSoon(press.beganAt) ? lastDown : undefined;
  // All presses that are on no control or button count as presses on one thing.
  const count = clicks.count(widget ?? window, press.beganAt);
  const isRepeated = count > 1;
  if (isRepeated) press.first = earlier?.press.first ?? earlier?.press;
  // For a mouse, the `mousedown` that follows has the system's own count.
  press.isDoubleClick = count === 2 && event.pointerType !== 'mouse';
  press.isUnintended =
    !!earlier &&
    !isRepeated &&
    !!widget &&
    isNear(event, earlier.event) &&
    hasAppearedUnder(widget, earlier.event);
  lastDown = { press, event, path, widget, count };
  pointers.set(event.pointerId, lastDown);
  return press;
}

/** False if the page's content has been replaced since an earlier press, or too much real time has passed. */
function canBeDoubleClick(earlier: PointerPress, event: PointerEvent): boolean {
  const isSameScreen = earlier.path.some((each) => (each as Node).parentNode?.nodeName === 'BODY');
  // The click counter uses the library's clock, which a test may have stopped.
  return isSameScreen && event.timeStamp - earlier.event.timeStamp < DOUBLE_CLICK;
}

/** Whether a widget has appeared under the pointer since the first half of a double click on something else. */
function hasAppearedUnder(widget: HTMLElement, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, top, right, bottom } = widget.getBoundingClientRect();
  return !!widget.popover || (x > left && x < right && y > top && y < bottom);
}

function pressOfMouseDown({ detail }: MouseEvent): Press | undefined {
  const press = lastDown?.press;
  if (press && lastDown?.event.pointerType === 'mouse' && detail > 1) {
    press.first ??= lastUp?.press.first ?? lastUp?.press;
    press.isDoubleClick = detail === 2;
  }
  return press;
}

function pressOfPointerUp({ pointerId }: PointerEvent): Press | undefined {
  lastUp = pointers.get(pointerId);
  pointers.delete(pointerId);
  if (lastUp) lastUp.press.isOver = true;
  return lastUp?.press;
}

/** A finger's click goes to the element that is under the finger by then. The press may have put another element there. */
function pressOfClick(event: MouseEvent): Press | undefined {
  if (!event.detail || !lastUp) return createPress(event);
  const { press, path, event: down } = lastUp;
  if (down.pointerType !== 'touch' || path.includes(event.composedPath()[0]!)) return press;
  const under = (event.view ?? window).document.elementFromPoint(down.clientX, down.clientY);
  return { ...press, isUnintended: press.isUnintended || !path.includes(under!) };
}

/** A key belongs to the element that it went down on, though the focus may move while it is down. */
function pressOfKey(event: KeyboardEvent): Press {
  const { type, code, repeat } = event;
  const path = event.composedPath();
  const target = widgetIn(path) ?? path[0];
  if (type === 'keydown' && !repeat) keys.set(code, { press: createPress(event), target });
  const down = keys.get(code);
  if (type === 'keyup') keys.delete(code);
  const press = down?.press ?? createPress(event);
  // A page may send typed text on to a field on purpose.
  const isText = type === 'keypress' && event.key !== 'Enter' && event.key !== ' ';
  if (down?.target !== target && !isText) return { ...press, isUnintended: true };
  // A held Enter clicks a button again and again.
  const clicksAgain = type === 'keypress' && repeat;
  return clicksAgain
    ? { ...createPress(event), first: press, isDoubleClick: true, isOver: true }
    : press;
}
