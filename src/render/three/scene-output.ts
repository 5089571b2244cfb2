/**
 * Shows the 3D picture of one scene. The output holds the shared WebGL canvas. When another scene
 * needs that canvas, the output shows a copy instead.
 */
export class SceneOutput {
  readonly #copy = document.createElement('canvas');
  /**
   * True while a new picture will be drawn before the scene is next seen, so that the old picture
   * need not be copied.
   */
  outdated = true;

  constructor(readonly element: HTMLElement) {
    this.clear();
  }

  show(canvas: HTMLCanvasElement): void {
    if (canvas.parentNode === this.element) return;
    this.element.replaceChildren(canvas);
    this.#copy.width = 0;
  }

  /** Copies the picture from the WebGL canvas, which is about to be used for another scene. */
  copyFrom(canvas: HTMLCanvasElement): void {
    const copy = this.#copy;
    if (copy.width !== canvas.width || copy.height !== canvas.height)
      Object.assign(copy, { width: canvas.width, height: canvas.height });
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
