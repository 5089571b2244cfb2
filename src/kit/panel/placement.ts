import { lineageOf } from '../../core/ancestors.js';
import type { NodeProps, SceneNode } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import type { Boxed } from '../../markup/stage/stage-binding.js';
import { isBehindModal } from '../../input/areas.js';
import { box, intersection, isEmpty } from '../../nodes/box.js';
import { transformBox } from '../../nodes/matrix.js';
import { stackingLevelOf, popups } from '../../nodes/view-registry.js';
import { cssPlace, sceneMatrix } from '../../render/page/css-place.js';

/** A node that is shown by an HTML element. */
type PlacedNode = SceneNode<
  NodeProps & { width?: number | undefined; height?: number | undefined }
> &
  Partial<Pick<Boxed, 'naturalSize'>>;

/** Positions an HTML element over its node in a scene, and calls `onChange` when that position may have changed. */
export class Placement implements SceneObserver {
  #scene: Scene | undefined;
  #lineage: readonly SceneNode[] = [];
  readonly #sheet = new CSSStyleSheet();
  #css = '';
  #isScheduled = false;

  constructor(
    readonly node: PlacedNode,
    readonly element: HTMLElement,
    readonly onChange: () => void,
  ) {}

  /** False while the node is hidden, or covered by a pop-up. */
  get isReachable(): boolean {
    const { node } = this;
    const isHidden = lineageOf(node).some(({ props, blank }) => props.hidden || blank);
    return node.live && !isHidden && !isBehindModal(node) && !this.#isCovered;
  }

  /** Call this after the node has moved in the tree. */
  observeScene(): void {
    const { node } = this;
    const scene = node.live && node.parent ? node.scene : undefined;
    this.#lineage = lineageOf(node);
    if (scene === this.#scene) return;
    this.#scene?.observers.delete(this);
    this.#scene = scene;
    scene?.observers.add(this);
  }

  disconnect(): void {
    this.#scene?.observers.delete(this);
    this.#scene = undefined;
  }

  /** Calls `onChange` once, however many nodes are added or removed. */
  treeChanged(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      this.onChange();
    });
  }

  nodeChanged(changed: SceneNode): void {
    if (changed !== this.node && (this.#lineage.includes(changed) || changed.kind === 'view'))
      this.onChange();
  }

  /** Applies the position through a style sheet, which leaves the author's `style` attribute alone. */
  apply(shadow: ShadowRoot): void {
    const position = this.#scene ? this.#cssInScene(this.#scene) : '';
    const display = this.node.props.hidden ? 'display: none !important' : '';
    const css = `:host { ${position}${display} }`;
    if (css !== this.#css) this.#sheet.replaceSync(css);
    this.#css = css;
    if (!shadow.adoptedStyleSheets.includes(this.#sheet))
      shadow.adoptedStyleSheets.push(this.#sheet);
  }

  /** Whether a pop-up on the canvas overlaps the element. HTML lies above the canvas, and would show through. */
  get #isCovered(): boolean {
    const { node, element } = this;
    const popupsAbove = [...popups].filter(
      (popup) =>
        popup.scene === this.#scene &&
        popup.shown &&
        stackingLevelOf(popup) > stackingLevelOf(node),
    );
    const picker = this.#scene?.picker;
    if (!popupsAbove.length || !picker) return false;
    const { width = element.offsetWidth, height = element.offsetHeight } =
      node.naturalSize ?? node.props;
    const ownBox = transformBox(sceneMatrix(node), box(0, 0, width, height));
    return popupsAbove.some((popup) => !isEmpty(intersection(ownBox, picker.boundsOf(popup))));
  }

  #cssInScene(scene: Scene): string {
    const { node } = this;
    const size = node.naturalSize ?? node.props;
    const sizeCss = (['width', 'height'] as const).map((side) =>
      size[side] ? `${side}: ${size[side]}px; min-${side}: 0;` : '',
    );
    return `${cssPlace(node, scene, this.#isCovered)} max-width: none; ${sizeCss.join('')} z-index: ${stackingLevelOf(node)};
      pointer-events: ${isBehindModal(node) ? 'none' : 'auto'};`;
  }
}
