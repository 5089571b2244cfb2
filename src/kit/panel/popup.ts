const GAP = 6;

/** Shows a popover under an element, or over it where there is no room, and never on it. */
export function showBeside(popup: HTMLElement | null, anchor: Element): void {
  if (!popup?.isConnected || popup.matches(':popover-open')) return;
  popup.showPopover();
  Object.assign(popup.style, { left: '0', top: '0' });
  const around = anchor.getBoundingClientRect();
  const { width, height } = popup.getBoundingClientRect();
  const { clientWidth, clientHeight } = anchor.ownerDocument.documentElement;
  const below = around.bottom + GAP + height <= clientHeight || around.top < GAP + height;
  const top = below
    ? Math.min(around.bottom + GAP, clientHeight - height)
    : around.top - GAP - height;
  const left = Math.min(around.left, clientWidth - width - GAP);
  // Under CSS zoom, its own pixels are not the viewport's.
  const zoom = width / popup.offsetWidth || 1;
  popup.style.left = `${Math.max(0, left) / zoom}px`;
  popup.style.top = `${Math.max(0, top) / zoom}px`;
}
