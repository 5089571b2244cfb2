import { lineageOf } from '../../core/lineage.js';
import type { NodeProps, SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import type { Boxed } from '../../markup/stage/stage-binding.js';
import { isBehindModal } from '../../input/areas.js';
import { box, intersection, isEmpty } from '../../nodes/box.js';
import { transformBox } from '../../nodes/matrix.js';
import { planeOf, popups } from '../../nodes/view-registry.js';
import { cssPlace, sceneMatrix } from '../../render/page/css-place.js';

/** A node that HTML stands for. */
type Placed = SceneNode<NodeProps & { width?: number | undefined; height?: number | undefined }> &
  Partial<Pick<Boxed, 'naturalSize'>>;

/** Keeps an element of HTML where its node is in a scene, and tells when that may have changed. */
export class Placement implements SceneObserver {
  #scene: Scene | undefined;
  #lineage: readonly SceneNode[] = [];
  readonly #sheet = new CSSStyleSheet();
  #css = '';
  #due = false;

  constructor(
    readonly placed: Placed,
    readonly element: HTMLElement,
    readonly onChange: () => void,
  ) {}

  /** Whether an operator can get at it. */
  get offered(): boolean {
    const { placed } = this;
    const gone = lineageOf(placed).some(({ props, blank }) => props.hidden || blank);
    return placed.live && !gone && !isBehindModal(placed) && !this.#covered;
  }

  follow(): void {
    const { placed } = this;
    const scene = placed.live && placed.parent ? placed.scene : undefined;
    this.#lineage = lineageOf(placed);
    if (scene === this.#scene) return;
    this.#scene?.observers.delete(this);
    (this.#scene = scene)?.observers.add(this);
  }

  release(): void {
    this.#scene?.observers.delete(this);
    this.#scene = undefined;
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
    if (node !== this.placed && (this.#lineage.includes(node) || node.kind === 'view'))
      this.onChange();
  }

  /** By a sheet, which leaves the author's own style attribute alone. */
  apply(shadow: ShadowRoot): void {
    const css = `:host { ${this.#scene ? this.#inScene(this.#scene) : ''}${this.placed.props.hidden ? 'display: none !important' : ''} }`;
    if (css !== this.#css) this.#sheet.replaceSync((this.#css = css));
    if (!shadow.adoptedStyleSheets.includes(this.#sheet))
      shadow.adoptedStyleSheets.push(this.#sheet);
  }

  /** HTML lies above the canvas, and would show through a pop-up that is drawn there. */
  get #covered(): boolean {
    const { placed, element } = this;
    const over = [...popups].filter(
      (popup) => popup.scene === this.#scene && popup.shown && planeOf(popup) > planeOf(placed),
    );
    const picker = this.#scene?.picker;
    if (!over.length || !picker) return false;
    const { width = element.offsetWidth, height = element.offsetHeight } =
      placed.naturalSize ?? placed.props;
    const own = transformBox(sceneMatrix(placed), box(0, 0, width, height));
    return over.some((popup) => !isEmpty(intersection(own, picker.boundsOf(popup))));
  }

  #inScene(scene: Scene): string {
    const { placed } = this;
    const given = placed.naturalSize ?? placed.props;
    const size = (['width', 'height'] as const).map((side) =>
      given[side] ? `${side}: ${given[side]}px; min-${side}: 0;` : '',
    );
    return `${cssPlace(placed, scene, this.#covered)} max-width: none; ${size.join('')} z-index: ${planeOf(placed)};
      pointer-events: ${isBehindModal(placed) ? 'none' : 'auto'};`;
  }
}
