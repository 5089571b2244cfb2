/** Two presses this close, in milliseconds, are a double one. */
const DOUBLE = 400;
/** In CSS pixels. A finger that has moved no further has stayed where it was. */
const WOBBLE = 16;
/** The browser's own click for a tap has come by then. */
const CLICK_WITHIN = 500;
/** What has scrolled this recently is still coasting. */
const COASTING = 100;

interface Contact {
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  /** The control or the pop-up that it is on. */
  readonly surface: HTMLElement | undefined;
  readonly count: number;
  crowded: boolean;
  /** True once the browser has taken it for scrolling. */
  cancelled: boolean;
}

const controls = new WeakSet<EventTarget>();
const strays = new WeakSet<Event>();
const fingers = new Map<number, Contact>();
let last: Contact | undefined;
let tapped: { at: number; target: Element } | undefined;
let scrolledAt = -Infinity;

/** Has the presses on a control watched. They are watched on the window, which also sees the one before. */
export function watchTaps(control: HTMLElement): void {
  controls.add(control);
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

/** True for a press that was not aimed at what it has hit. */
export const isStray = (event: Event): boolean => strays.has(event);

/** True if another finger has been on the glass together with this one. */
export const isCrowded = ({ pointerId }: PointerEvent): boolean =>
  last?.event.pointerId === pointerId ? last.crowded : fingers.size > 0;

const isNear = (a: PointerEvent, b: PointerEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < WOBBLE;

function onScroll({ timeStamp }: Event): void {
  scrolledAt = timeStamp;
}

function onDown(event: PointerEvent): void {
  const path = event.composedPath();
  const surface = path.find(
    (target) => controls.has(target) || !!(target as HTMLElement).popover,
  ) as HTMLElement | undefined;
  // Not if the page has been replaced since.
  const sameScreen = last?.path.some((target) => (target as Node).parentNode?.nodeName === 'BODY');
  const first = sameScreen && event.timeStamp - last!.event.timeStamp < DOUBLE ? last : undefined;
  const again = first && first.surface === surface;
  const stopsScrolling =
    event.pointerType === 'touch' && last?.cancelled && event.timeStamp - scrolledAt < COASTING;
  const surprised =
    first && !again && surface && isNear(event, first.event) && hasComeUnder(surface, first.event);
  if (stopsScrolling || surprised) strays.add(event);
  last = {
    event,
    path,
    surface,
    count: again ? first.count + 1 : 1,
    crowded: false,
    cancelled: false,
  };
  tapped = undefined;
  if (event.pointerType !== 'touch') return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, last);
  if (fingers.size > 1) for (const finger of fingers.values()) finger.crowded = true;
}

/** Whether the first half of a double click, which was on something else, has put this in the way. */
function hasComeUnder(surface: HTMLElement, { clientX: x, clientY: y }: PointerEvent): boolean {
  const { left, top, right, bottom } = surface.getBoundingClientRect();
  return !!surface.popover || (x > left && x < right && y > top && y < bottom);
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
  if (isStray(finger.event)) return;
  // As with a mouse, the focus moves first, which ends a run of steps elsewhere.
  const control = path.find((element) => controls.has(element));
  if (!control?.matches(':focus-within'))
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
  path.some((target) => controls.has(target)) &&
  !(path[0] as Element).matches('input, textarea, select');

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
