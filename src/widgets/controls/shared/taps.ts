/** Two presses this close, in milliseconds and in CSS pixels, are a double one. */
const DOUBLE = { time: 400, distance: 16 };
/** The browser's own click for a tap has come by then. */
const CLICK_WITHIN = 500;

interface Contact {
  readonly event: PointerEvent;
  readonly path: readonly EventTarget[];
  /** The control or the pop-up that it is on. */
  readonly surface: EventTarget | undefined;
  readonly count: number;
  crowded: boolean;
}

const surfaces = new WeakSet<EventTarget>();
const strays = new WeakSet<Event>();
const fingers = new Map<number, Contact>();
let last: Contact | undefined;
let tapped: { at: number; target: Element } | undefined;

/** Has the presses on a control watched. They are watched on the window, which also sees the one before. */
export function watchTaps(control: HTMLElement): void {
  surfaces.add(control);
  const view = control.ownerDocument.defaultView;
  view?.addEventListener('pointerdown', onDown, true);
  view?.addEventListener('pointerup', onUp, true);
  view?.addEventListener('pointercancel', onUp, true);
  for (const type of ['mousedown', 'click', 'contextmenu'] as const)
    view?.addEventListener(type, onEcho, true);
}

/** True for the second half of a double click whose first half was on something else, such as a pop-up. */
export const isStray = (event: Event): boolean => strays.has(event);

/** True if another finger has been on the glass together with this one. */
export const isCrowded = ({ pointerId }: PointerEvent): boolean =>
  last?.event.pointerId === pointerId ? last.crowded : fingers.size > 0;

const distance = (a: PointerEvent, b: PointerEvent) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function onDown(event: PointerEvent): void {
  const path = event.composedPath();
  const surface = path.find((target) => surfaces.has(target) || !!(target as HTMLElement).popover);
  // Not if the page has been replaced since.
  const sameScreen = last?.path.some((target) => (target as Node).parentNode?.nodeName === 'BODY');
  const double =
    last &&
    sameScreen &&
    event.timeStamp - last.event.timeStamp < DOUBLE.time &&
    distance(event, last.event) < DOUBLE.distance;
  const again = double && last?.surface === surface;
  if (double && !again) strays.add(event);
  last = { event, path, surface, count: again ? last!.count + 1 : 1, crowded: false };
  tapped = undefined;
  if (event.pointerType !== 'touch') return;
  if (event.isPrimary) fingers.clear();
  fingers.set(event.pointerId, last);
  if (fingers.size > 1) for (const finger of fingers.values()) finger.crowded = true;
}

/** The browser makes no click of a long tap, or of one while another finger is down. Stop must still go. */
function onUp(event: PointerEvent): void {
  const finger = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (
    !finger ||
    event.type !== 'pointerup' ||
    !takesTaps(finger) ||
    distance(event, finger.event) >= DOUBLE.distance
  )
    return;
  const target = finger.path[0] as Element;
  const { clientX, clientY } = event;
  tapped = { at: event.timeStamp, target };
  target.dispatchEvent(
    new MouseEvent('click', {
      bubbles: true,
      composed: true,
      cancelable: true,
      detail: finger.count,
      clientX,
      clientY,
    }),
  );
}

/** A field needs the browser's own tap, to open its keyboard. */
const takesTaps = ({ path }: Contact) =>
  path.some((target) => surfaces.has(target)) &&
  !(path[0] as Element).matches('input, textarea, select');

/** What the browser goes on to make of that tap would count twice, or land on what the tap has laid bare. */
function onEcho(event: MouseEvent): void {
  if (event.type === 'contextmenu')
    return void ([...fingers.values()].some(takesTaps) && event.preventDefault());
  const isEcho =
    event.isTrusted && event.detail && tapped && event.timeStamp - tapped.at < CLICK_WITHIN;
  if (!isEcho || (event.type === 'mousedown' && tapped?.target.isConnected)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
