import { operatorInput } from '../../core/operator-input.js';
import { addControl, isControl, isMouseClicking, isNear, pressCount } from './presses.js';

/** The browser's own click for a tap has come by then. */
const CLICK_WITHIN = 500;
/** What has scrolled this recently is still coasting. */
const COASTING = 100;

interface Contact {
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  readonly count: number;
  isMultiTouch: boolean;
  /** True once the browser has taken it for scrolling. */
  cancelled: boolean;
}

const fingers = new Map<number, Contact>();
let last: Contact | undefined;
let tapped: { at: number; target: Element } | undefined;
let scrolledAt = -Infinity;

/** Has the presses on a control watched. They are watched on the window, which also sees the one before. */
export function watchTaps(control: HTMLElement): void {
  addControl(control);
  const view = control.ownerDocument.defaultView;
  for (const target of [view, control.shadowRoot])
    target?.addEventListener('scroll', onScroll, true);
  view?.addEventListener('pointerdown', onDown, true);
  view?.addEventListener('pointerup', onUp, true);
  view?.addEventListener('pointercancel', onUp, true);
  view?.addEventListener('mousedown', onEcho, true);
  view?.addEventListener('click', onEcho, true);
  view?.addEventListener('contextmenu', onMenu, true);
}

/** True for a finger that has been on the screen together with another. */
export function isMultiTouch({ pointerId, pointerType }: PointerEvent): boolean {
  if (pointerType !== 'touch') return false;
  return last?.event.pointerId === pointerId ? last.isMultiTouch : fingers.size > 0;
}

function onScroll({ timeStamp }: Event): void {
  scrolledAt = timeStamp;
}

function onDown(event: PointerEvent): void {
  const press = operatorInput.current()?.press;
  const stopsScrolling =
    event.pointerType === 'touch' && last?.cancelled && event.timeStamp - scrolledAt < COASTING;
  if (press && stopsScrolling) press.isUnintended = true;
  const path = event.composedPath();
  last = { event, path, count: pressCount(), isMultiTouch: false, cancelled: false };
  tapped = undefined;
  if (event.pointerType !== 'touch') return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, last);
  if (fingers.size > 1) for (const finger of fingers.values()) finger.isMultiTouch = true;
}

/** The browser makes no click of a long tap, or of one while another finger is down. Stop must still go. */
function onUp(event: PointerEvent): void {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (event.pointerType !== 'touch') tapped = undefined;
  if (finger) finger.cancelled = event.type === 'pointercancel';
  if (!finger || finger.cancelled || !takesTaps(finger) || !isNear(event, finger.event)) return;
  const path = finger.path.filter(
    (target): target is HTMLElement => target instanceof Element && target.isConnected,
  );
  const [target] = path;
  if (!target) return;
  tapped = { at: event.timeStamp, target };
  if (operatorInput.current()?.press?.isUnintended) return;
  // As with a mouse, the focus moves first, which ends a run of steps elsewhere.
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

/** A field needs the browser's own tap, to open its keyboard. */
const takesTaps = ({ path }: Contact) =>
  path.some(isControl) && !(path[0] as Element).matches('input, textarea, select');

/** A long tap on a control is a tap, and opens no menu. */
function onMenu(event: Event): void {
  if ([...fingers.values()].some(takesTaps)) event.preventDefault();
}

/** What the browser goes on to make of that tap would count twice, or land on what the tap has laid bare. */
function onEcho(event: MouseEvent): void {
  const isEcho =
    event.isTrusted && event.detail && tapped && event.timeStamp - tapped.at < CLICK_WITHIN;
  if (!isEcho || (event.type === 'mousedown' && tapped?.target.isConnected)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
