import { lineageOf } from '../../../core/lineage.js';
import type { SceneNode } from '../../../core/node.js';
import type { Scene, SceneObserver } from '../../../core/scene.js';
import { isBehindModal } from '../../../input/areas.js';
import { box, intersection, isEmpty } from '../../../nodes/box.js';
import { localMatrix, multiply, transformBox } from '../../../nodes/matrix.js';
import { planeOf, popups } from '../../../nodes/view-registry.js';
import { opacityWithin } from '../../../render/blinker.js';
import type { Control } from '../control.js';

const IDENTITY = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Keeps a control's element where its node is in a scene, and tells when that may have changed. */
export class Placement implements SceneObserver {
  #scene: Scene | undefined;
  #lineage: readonly SceneNode[] = [];
  readonly #sheet = new CSSStyleSheet();
  #css = '';
  #due = false;

  constructor(
    readonly control: Control,
    readonly element: HTMLElement,
    readonly onChange: () => void,
  ) {}

  /** Whether an operator can get at it. */
  get offered(): boolean {
    const { control } = this;
    const gone = lineageOf(control).some(({ props, blank }) => props.hidden || blank);
    return control.live && !gone && !isBehindModal(control) && !this.#covered;
  }

  follow(): void {
    const { control } = this;
    const scene = control.live && control.parent ? control.scene : undefined;
    this.#lineage = lineageOf(control);
    if (scene === this.#scene) return;
    this.#scene?.observers.delete(this);
    (this.#scene = scene)?.observers.add(this);
  }

  /** Once, however many nodes come or go. */
  treeChanged(): void {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      this.onChange();
    });
  }

  nodeChanged(node: SceneNode): void {
    if (node !== this.control && (this.#lineage.includes(node) || node.kind === 'view'))
      this.onChange();
  }

  /** By a sheet, which leaves the author's own style attribute alone. */
  apply(shadow: ShadowRoot): void {
    const css = `:host { ${this.#scene ? this.#inScene(this.#scene) : ''}${this.control.props.hidden ? 'display: none !important' : ''} }`;
    if (css !== this.#css) this.#sheet.replaceSync((this.#css = css));
    if (!shadow.adoptedStyleSheets.includes(this.#sheet))
      shadow.adoptedStyleSheets.push(this.#sheet);
  }

  get #nodes(): SceneNode[] {
    return lineageOf(this.control).filter(({ parent }) => parent);
  }

  get #matrix() {
    return this.#nodes.reduce((inner, { props }) => multiply(localMatrix(props), inner), IDENTITY);
  }

  /** HTML lies above the canvas, and would show through a pop-up that is drawn there. */
  get #covered(): boolean {
    const { control, element } = this;
    const over = [...popups].filter(
      (popup) => popup.scene === this.#scene && popup.shown && planeOf(popup) > planeOf(control),
    );
    const picker = this.#scene?.picker;
    if (!over.length || !picker) return false;
    const { width = element.offsetWidth, height = element.offsetHeight } = control.props;
    const own = transformBox(this.#matrix, box(0, 0, width, height));
    return over.some((popup) => !isEmpty(intersection(own, picker.boundsOf(popup))));
  }

  #inScene({ view: { width, height, zoom } }: Scene): string {
    const { control } = this;
    const { a, b, c, d, e, f } = this.#matrix;
    const nodes = this.#nodes;
    const opacity = nodes.reduce(opacityWithin, 1);
    const unseen =
      !width || nodes.some(({ props, blank }) => props.hidden || blank) || this.#covered;
    const size = (['width', 'height'] as const).map((side) =>
      control.props[side] ? `${side}: ${control.props[side]}px; min-${side}: 0;` : '',
    );
    // The picture is centred in the scene's box.
    return `position: absolute; left: 50%; top: 50%; max-width: none; ${size.join('')} z-index: ${planeOf(control)};
      transform-origin: 0 0; transform: scale(${zoom}) translate(${-width / 2}px, ${-height / 2}px) matrix(${[a, b, c, d, e, f].join()});
      opacity: ${opacity}; visibility: ${unseen ? 'hidden' : 'inherit'}; pointer-events: ${isBehindModal(control) ? 'none' : 'auto'};`;
  }
}
