// Turns taps on controls into clicks, since the browser's own click is missing for some taps and late for others.
import { operatorInput } from '../../core/operator-input.js';
import { addControl, isControl, isMouseClicking, isNear, pressCount } from './presses.js';

/** The browser's own click for a tap comes within this many milliseconds. */
const NATIVE_CLICK_DELAY = 500;
/** A page that scrolled less than this many milliseconds ago is still moving. */
const MOMENTUM_SCROLL_GAP = 100;

interface Finger {
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  readonly count: number;
  isMultiTouch: boolean;
  /** True once the browser has taken the finger for scrolling. */
  cancelled: boolean;
}

const fingers = new Map<number, Finger>();
let lastPointer: Finger | undefined;
let lastTap: { at: number; target: Element } | undefined;
let scrolledAt = -Infinity;

/** Watches the taps on a control. The listeners are on the window, since the touch before a tap matters too. */
export function watchTaps(control: HTMLElement): void {
  addControl(control);
  const view = control.ownerDocument.defaultView;
  for (const target of [view, control.shadowRoot])
    target?.addEventListener('scroll', onScroll, true);
  view?.addEventListener('pointerdown', onPointerDown, true);
  view?.addEventListener('pointerup', onPointerUp, true);
  view?.addEventListener('pointercancel', onPointerUp, true);
  view?.addEventListener('mousedown', suppressNativeTap, true);
  view?.addEventListener('click', suppressNativeTap, true);
  view?.addEventListener('contextmenu', onContextMenu, true);
}

/** True for a finger that has been on the screen together with another. */
export function isMultiTouch({ pointerId, pointerType }: PointerEvent): boolean {
  if (pointerType !== 'touch') return false;
  return lastPointer?.event.pointerId === pointerId ? lastPointer.isMultiTouch : fingers.size > 0;
}

function onScroll({ timeStamp }: Event): void {
  scrolledAt = timeStamp;
}

function onPointerDown(event: PointerEvent): void {
  const press = operatorInput.current()?.press;
  const stopsScrolling =
    event.pointerType === 'touch' &&
    lastPointer?.cancelled &&
    event.timeStamp - scrolledAt < MOMENTUM_SCROLL_GAP;
  if (press && stopsScrolling) press.isUnintended = true;
  const path = event.composedPath();
  lastPointer = { event, path, count: pressCount(), isMultiTouch: false, cancelled: false };
  lastTap = undefined;
  if (event.pointerType !== 'touch') return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, lastPointer);
  if (fingers.size > 1) for (const finger of fingers.values()) finger.isMultiTouch = true;
}

/** The browser sends no click for a long tap, or while another finger is down. A Stop button must work even then. */
function onPointerUp(event: PointerEvent): void {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (event.pointerType !== 'touch') lastTap = undefined;
  if (finger) finger.cancelled = event.type === 'pointercancel';
  if (!finger || finger.cancelled || !isOnControl(finger) || !isNear(event, finger.event)) return;
  const path = finger.path.filter(
    (target): target is HTMLElement => target instanceof Element && target.isConnected,
  );
  const [target] = path;
  if (!target) return;
  lastTap = { at: event.timeStamp, target };
  if (operatorInput.current()?.press?.isUnintended) return;
  // As with a mouse, the focus moves first, so that another control sends its pending steps first.
  const control = path.find(isControl);
  if (!control?.matches(':focus-within') && !isMouseClicking())
    path.find((element) => element.matches('button, [tabindex]'))?.focus({ preventScroll: true });
  const { clientX, clientY } = event;
  const click = new MouseEvent('click', {
    bubbles: true,
    composed: true,
    cancelable: true,
    detail: finger.count,
    clientX,
    clientY,
  });
  queueMicrotask(() => target.dispatchEvent(click));
}

/** False for a field in a control, which needs the browser's own tap to open the on-screen keyboard. */
const isOnControl = ({ path }: Finger) =>
  path.some(isControl) && !(path[0] as Element).matches('input, textarea, select');

/** A long tap on a control is a tap, and opens no menu. */
function onContextMenu(event: Event): void {
  if ([...fingers.values()].some(isOnControl)) event.preventDefault();
}

/** The browser's own mouse events for a tap would click a second time, or hit an element that the tap has uncovered. */
function suppressNativeTap(event: MouseEvent): void {
  const isFromLastTap =
    event.isTrusted && event.detail && lastTap && event.timeStamp - lastTap.at < NATIVE_CLICK_DELAY;
  if (!isFromLastTap || (event.type === 'mousedown' && lastTap?.target.isConnected)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
