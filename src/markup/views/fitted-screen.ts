import { request } from '../../core/loop.js';
import { pageWatch } from '../../render/page/page-watch.js';
import type { ViewLayout, ViewParts } from './view-box.js';

/** Scales a screen to the room that the rest of the page leaves in the window, and keeps its proportions. */
export class FittedScreen implements ViewLayout {
  static readonly styles = `
.room { position: relative; height: 100%; overflow: clip }
.room > slot { display: flow-root; position: absolute; left: 0; top: 0; transform-origin: 0 0 }
@media print {
  .room { container-type: inline-size; height: auto !important; aspect-ratio: var(--_width) / var(--_height); break-inside: avoid }
  .room > slot { transform: scale(tan(atan2(100cqw, var(--_width) * 1px))) !important }
}`;

  readonly #room = Object.assign(document.createElement('div'), { className: 'room' });
  readonly #parts: ViewParts;
  readonly #resizes = new ResizeObserver(() => this.#requestFit());
  #isShown = false;

  constructor(parts: ViewParts) {
    this.#parts = parts;
    this.#room.append(parts.slot);
    parts.shadow.append(this.#room);
  }

  refresh(isShown: boolean): void {
    const { view, slot } = this.#parts;
    const { width, height } = view.props;
    slot.style.width = width ? `${width}px` : 'max-content';
    slot.style.height = height ? `${height}px` : '';
    if (isShown === this.#isShown) return;
    if (!isShown) return this.#stop();
    this.#isShown = true;
    for (const element of [document.body, this.#room, slot]) this.#resizes.observe(element);
    addEventListener('resize', this.#requestFit);
    this.#requestFit();
  }

  dispose(): void {
    this.#stop();
    this.#parts.slot.style.cssText = '';
    this.#room.remove();
  }

  #stop(): void {
    this.#isShown = false;
    this.#resizes.disconnect();
    removeEventListener('resize', this.#requestFit);
  }

  readonly #requestFit = (): void => request('compute', this.#fit);

  readonly #fit = (): void => {
    const { slot, view } = this.#parts;
    const room = this.#room;
    if (!this.#isShown || !view.props.active || !room.clientWidth) return;
    const height = this.#takeFreeHeight();
    // Content that is larger than the designed size is scaled down too, so that no reading is cut off.
    const scale = Math.min(room.clientWidth / slot.scrollWidth, height / slot.scrollHeight);
    if (!Number.isFinite(scale)) return;
    const left = Math.round((room.clientWidth - slot.scrollWidth * scale) / 2);
    const isRightToLeft = slot.matches(':dir(rtl)');
    const overhang = isRightToLeft ? (slot.scrollWidth - slot.clientWidth) * scale : 0;
    slot.style.transform = `translateX(${left + overhang}px) scale(${scale})`;
    // On paper no script can measure the room, so CSS computes the scale from this size.
    room.style.setProperty('--_width', `${slot.scrollWidth}`);
    room.style.setProperty('--_height', `${slot.scrollHeight}`);
    // A canvas gets no event when a transform scales it.
    pageWatch().checkAll();
  };

  /** Makes the room as high as it can be without a scrollbar on the page, and returns that height. */
  #takeFreeHeight(): number {
    const room = this.#room;
    const page = document.documentElement;
    const top = room.getBoundingClientRect().top + scrollY;
    const toWindowBottom = Math.floor(innerHeight - (top < innerHeight / 2 ? top : 0));
    room.style.height = `${toWindowBottom}px`;
    const below = Math.max(0, page.scrollHeight - innerHeight);
    // A footer stays in view. Long content under the screen is reached by scrolling.
    const height = below < toWindowBottom / 2 ? toWindowBottom - below : toWindowBottom;
    room.style.height = `${height}px`;
    return height;
  }
}
