/** Where one scene's 3D picture is shown: on the WebGL canvas itself while no other scene needs that, or on a copy. */
export class Frame {
  readonly #copy = document.createElement('canvas');
  /** True while its picture is of no use, as a newer one is due before it is seen again. */
  outdated = true;

  constructor(readonly element: HTMLElement) {
    this.clear();
  }

  show(canvas: HTMLCanvasElement): void {
    if (canvas.parentNode === this.element) return;
    this.element.replaceChildren(canvas);
    this.#copy.width = 0;
  }

  /** Keeps what is on a canvas that is about to be used for another scene. */
  keep(canvas: HTMLCanvasElement): void {
    const copy = this.#copy;
    if (copy.width !== canvas.width || copy.height !== canvas.height)
      [copy.width, copy.height] = [canvas.width, canvas.height];
    const context = copy.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.drawImage(canvas, 0, 0);
    if (!copy.parentNode) this.element.replaceChildren(copy);
  }

  clear(): void {
    Object.assign(this.#copy, { width: 1, height: 1 });
    this.element.replaceChildren(this.#copy);
  }
}
