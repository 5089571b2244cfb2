import { Color, SRGBColorSpace } from 'three';
import type { SceneNode } from '../../core/node.js';
import { NodeTheme } from '../canvas/node-theme.js';
import type { PageStyle } from '../page/page-style.js';
import type { Look } from './representation.js';

export interface Paint {
  readonly color: Color;
  readonly alpha: number;
  /** A cache key, which is equal for equal paints. */
  readonly key: string;
}

/** The state that all nodes of one scene are drawn with. */
export interface RenderContext {
  readonly style: Pick<PageStyle, 'resolve' | 'palette' | 'clearIfOversized'>;
  /** Counts the changes of theme. */
  generation: number;
  /** Call this when the bounding box of the content has changed. */
  refitCamera(): void;
}

const paints = new Map<string, Paint>();
let probeContext: OffscreenCanvasRenderingContext2D | undefined;

/**
 * Parses a colour by painting it on a canvas, because three.js supports only a few CSS colour
 * formats.
 */
function paintOf(css: string): Paint {
  let paint = paints.get(css);
  if (!paint) {
    probeContext ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    probeContext.clearRect(0, 0, 1, 1);
    probeContext.fillStyle = css;
    probeContext.fillRect(0, 0, 1, 1);
    const { data } = probeContext.getImageData(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0, alpha = 0] = [...data].map((channel) => channel / 255);
    const color = new Color().setRGB(red, green, blue, SRGBColorSpace);
    if (paints.size > 1000) paints.clear();
    paint = { color, alpha, key: data.join() };
    paints.set(css, paint);
  }
  return paint;
}

export class NodeLook implements Look {
  constructor(
    readonly node: SceneNode,
    readonly renderContext: RenderContext,
    readonly opacity: number,
  ) {}

  color(css: string): Color | undefined {
    return this.paint(css)?.color.clone();
  }

  /** @param node The node whose CSS applies, by default the node of this look. */
  paint(css: string, node = this.node): Paint | undefined {
    const resolved = new NodeTheme(node, this.renderContext.style).color(css);
    return resolved === undefined ? undefined : paintOf(resolved);
  }
}
