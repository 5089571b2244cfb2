/** The number of rows that are rendered beyond each edge, so that a quick scroll shows no gap. */
const OVERSCAN = 4;

/** Computes which rows of a long, scrolling list are in view, so that only those rows need to be rendered. */
export class RowWindow {
  #scroller: Element | undefined;
  #top = 0;
  #height = 0;
  width = Infinity;
  readonly #resizeObserver = new ResizeObserver(() => this.measure());

  constructor(
    readonly onChange: () => void,
    public rowHeight: number,
    readonly headHeight = 0,
  ) {}

  get measured(): boolean {
    return this.#height > 0;
  }

  /** How many rows fit in the view. */
  get pageSize(): number {
    return Math.max(1, Math.floor(this.#height / this.rowHeight));
  }

  /** The index of the first row that is mostly in view, and the index after the last such row. */
  get inView(): [number, number] {
    return [
      Math.round(this.#top / this.rowHeight),
      Math.round((this.#top + this.#height) / this.rowHeight),
    ];
  }

  /** The indices of the rows to render: those in or near the view, and the row that has the focus. */
  indices(count: number, focusedIndex: number): number[] {
    const [from, to] = this.inView;
    const end = Math.min(count, to + OVERSCAN);
    const start = Math.max(0, Math.min(from, end - this.pageSize) - OVERSCAN);
    const indices = new Set(Array.from({ length: end - start }, (_, i) => start + i));
    if (focusedIndex >= 0 && focusedIndex < count) indices.add(focusedIndex);
    return [...indices].sort((a, b) => a - b);
  }

  /** Call this after each render, with the element that scrolls. */
  observe(scroller: Element): void {
    // A scrolled list is measured again, because a move in the document resets its scroll position with no event.
    if (scroller === this.#scroller && !this.#top) return;
    if (scroller !== this.#scroller) {
      this.#scroller = scroller;
      this.#resizeObserver.disconnect();
      this.#resizeObserver.observe(scroller);
    }
    this.measure();
  }

  readonly measure = (): void => {
    const { scrollTop = 0, clientHeight = 0, clientWidth = 0 } = this.#scroller ?? {};
    const height = Math.max(0, clientHeight - this.headHeight);
    if (scrollTop === this.#top && height === this.#height && clientWidth === this.width) return;
    this.#top = scrollTop;
    this.#height = height;
    this.width = clientWidth;
    this.onChange();
  };

  reveal(index: number): void {
    const top = index * this.rowHeight;
    this.#scroller?.scrollTo({
      top: Math.min(top, Math.max(this.#top, top + this.rowHeight - this.#height)),
    });
    this.measure();
  }

  dispose(): void {
    this.#scroller = undefined;
    this.#resizeObserver.disconnect();
  }
}
