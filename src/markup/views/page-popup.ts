import { request } from '../../core/loop.js';
import { settleAfter } from '../../core/settled.js';
import { type Box, box, type Point } from '../../nodes/box.js';
import { pageColor } from '../../nodes/tokens.js';
import { composedParent } from '../binding/composed-tree.js';
import { focusOpener, holdsFocus, listenForEscape } from './popup-focus.js';
import { boxInWindow, GAP, keepInside, openerOf, placeBeside, sizeOf } from './popup-placement.js';
import type { ViewLayout, ViewParts } from './view-box.js';

/** The open dialogs, from the back to the front. */
const stack = new Set<HTMLElement>();

/** Shows a pop-up outside a scene as a dialog. Margins place the dialog, so a page's `::part(dialog)` rule can place it instead. */
export class PagePopup implements ViewLayout {
  static readonly styles = `
dialog {
  position: fixed; inset: 0; box-sizing: border-box; max-width: calc(100% - ${2 * GAP}px); max-height: calc(100% - ${2 * GAP}px);
  padding: 0; border: 1px solid ${pageColor('line')}; border-radius: 0.5rem; outline: none; flex-direction: column;
  background: ${pageColor('surface')}; color: ${pageColor('ink')}; box-shadow: 0 0.25rem 1.5rem #0004;
}
dialog[open] { display: flex }
[part=content] { padding: 1rem; overflow: auto; overscroll-behavior: contain }
dialog slot { display: flow-root }`;

  readonly box = document.createElement('dialog');
  readonly #content = document.createElement('div');
  readonly #parts: ViewParts;
  readonly #resizes = new ResizeObserver(() => this.#requestPlacing());
  #whileOpen: AbortController | undefined;
  #openOrder = 0;
  /** True once the operator has used the pop-up. From then on, its buttons must not move under the finger. */
  #isUsed = false;
  #isDragged = false;
  #dragStart: Point = { x: 0, y: 0 };

  constructor(parts: ViewParts) {
    this.#parts = parts;
    const { box: dialog } = this;
    const titleBar = parts.titleBar();
    dialog.part = 'dialog';
    dialog.tabIndex = -1;
    this.#content.part = 'content';
    this.#content.append(parts.slot);
    dialog.append(titleBar.element, this.#content);
    parts.shadow.append(dialog);
    dialog.onclose = () => dialog.open || parts.view.close();
    titleBar.onMove = (distance, isStart) => this.#drag(distance, isStart);
    titleBar.onTitleChange = () => (dialog.ariaLabel = titleBar.title);
    titleBar.onTitleChange();
  }

  refresh(isShown: boolean): void {
    const { view, titleBar } = this.#parts;
    const { modal, frameless } = view.props;
    titleBar().element.hidden = frameless;
    // Moving a dialog in the DOM takes it out of the top layer, but leaves it open.
    const isOutdated = modal !== this.box.matches(':modal') || view.openOrder !== this.#openOrder;
    if (!isShown || isOutdated) this.#close();
    if (isShown && !this.box.open) this.#open();
  }

  raise(): void {
    this.#bringToFront();
    if (!this.box.matches(':focus-within')) this.box.focus({ preventScroll: true });
  }

  dispose(): void {
    this.#close();
    this.box.onclose = null;
    this.box.remove();
  }

  #open(): void {
    const { box: dialog } = this;
    const { view, element, slot } = this.#parts;
    this.#whileOpen?.abort();
    this.#whileOpen = new AbortController();
    const { signal } = this.#whileOpen;
    this.#openOrder = view.openOrder;
    this.#isUsed = false;
    this.#isDragged = false;
    dialog.style.cssText = '';
    this.#show();
    // The dialog itself takes the focus, so that a second Enter presses nothing.
    if (!element.querySelector('[autofocus]:focus')) dialog.focus({ preventScroll: true });
    this.#bringToFront();
    listenForEscape(view, element, signal);
    const onUse = () => {
      this.#isUsed = true;
      this.#bringToFront();
    };
    for (const type of ['pointerdown', 'keydown'])
      dialog.addEventListener(type, onUse, { capture: true, signal });
    addEventListener('resize', () => this.#requestPlacing(), { signal });
    this.#resizes.observe(slot);
    this.#requestPlacing();
  }

  #show(): void {
    const { box: dialog } = this;
    const { view, element } = this.#parts;
    // In the top layer, a dialog is neither scaled nor clipped with the screen around it.
    dialog.popover = !view.props.modal && isInFittedScreen(element) ? 'manual' : null;
    if (view.props.modal) dialog.showModal();
    else if (!dialog.popover) dialog.show();
    else {
      dialog.showPopover();
      dialog.open = true;
    }
  }

  #close(): void {
    const { box: dialog } = this;
    if (!this.#whileOpen) return;
    this.#whileOpen.abort();
    this.#whileOpen = undefined;
    this.#resizes.disconnect();
    stack.delete(dialog);
    const hadFocus = holdsFocus(dialog);
    dialog.close();
    if (dialog.matches(':popover-open')) dialog.hidePopover();
    if (hadFocus) focusOpener(this.#parts.view);
  }

  #bringToFront(): void {
    stack.delete(this.box);
    stack.add(this.box);
    [...stack].forEach(({ style }, index) => (style.zIndex = `${index + 1}`));
  }

  /** Controls have their size only once they are drawn, so the placing comes last in the frame. */
  #requestPlacing(): void {
    request('compute', this.#placeLast);
  }

  readonly #placeLast = (): void => request('draw', () => settleAfter(this.#place()));

  async #place(): Promise<void> {
    const { box: dialog } = this;
    const { style } = dialog;
    if (!dialog.open) return;
    const opener = openerOf(this.#parts.view);
    const openerBox = opener && boxInWindow(opener);
    const bounds = freeArea(dialog);
    const position = dialog.getBoundingClientRect();
    if (!openerBox && !style.margin) {
      style.top = `${(bounds.top - GAP) / this.#zoom}px`;
      style.maxHeight = `${sizeOf(bounds).height / this.#zoom}px`;
      return;
    }
    // A margin would squeeze the dialog while it is measured.
    this.#moveTo({ x: 0, y: 0 });
    const { width, height } = dialog.getBoundingClientRect();
    if (this.#isUsed || !openerBox)
      return this.#moveTo(keepInside(position, { width, height }, bounds));
    const hiddenHeight = (this.#content.scrollHeight - this.#content.clientHeight) * this.#zoom;
    const place = await placeBeside(openerBox, { width, height: height + hiddenHeight }, bounds);
    const isAbove = place.y + place.height <= openerBox.top;
    const bottom = isAbove ? openerBox.top - GAP : bounds.bottom;
    this.#moveTo(place);
    // A page that places the dialog itself also gives it its room.
    const isPlaced = Math.abs(dialog.getBoundingClientRect().top - place.y) < 1;
    style.maxHeight = isPlaced ? `${(bottom - place.y) / this.#zoom}px` : '';
  }

  #drag({ x, y }: Point, isStart: boolean): void {
    const rect = this.box.getBoundingClientRect();
    if (isStart) this.#dragStart = rect;
    this.#isDragged = true;
    const wanted = { x: this.#dragStart.x + x, y: this.#dragStart.y + y };
    this.#moveTo(keepInside(wanted, rect, freeArea(this.box)));
  }

  #moveTo({ x, y }: Point): void {
    const { style } = this.box;
    const margin = `${y / this.#zoom}px auto auto ${x / this.#zoom}px`;
    // The operator's drag overrides the page's own rule.
    const priority = this.#isDragged ? 'important' : '';
    style.setProperty('inset', '0', priority);
    style.setProperty('margin', margin, priority);
  }

  get #zoom(): number {
    return this.box.currentCSSZoom || 1;
  }
}

function isInFittedScreen(element: Element | undefined): boolean {
  return (
    !!element &&
    (element.matches('cgi-view:state(fitted)') || isInFittedScreen(composedParent(element)))
  );
}

/** The window, less an alarm banner along its top or bottom, which no pop-up may hide. */
function freeArea(dialog: Element): Box {
  const width = document.documentElement.clientWidth;
  const owner = (dialog.getRootNode() as ShadowRoot).host;
  let [top, bottom] = [0, innerHeight];
  for (const banner of document.querySelectorAll('cgi-alarm-banner')) {
    const shown = !owner.contains(banner) && boxInWindow(banner);
    if (shown && (shown.top + shown.bottom) / 2 < innerHeight / 2)
      top = Math.max(top, shown.bottom);
    else if (shown && shown.top > innerHeight * 0.75) bottom = Math.min(bottom, shown.top);
  }
  return box(GAP, top + GAP, width - GAP, bottom - GAP);
}
