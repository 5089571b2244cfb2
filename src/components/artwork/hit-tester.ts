import { lineageOf } from '../../core/ancestors.js';
import type { Point } from '../../nodes/box.js';
import { untransformPoint } from '../../nodes/matrix.js';
import { precedes } from './dom.js';
import { covers, type Leaf } from './leaves.js';
import type { SvgPart } from './svg-part.js';

/** Whether the part, or an ancestor inside the same artwork, is touchable. */
function isTouchable({ part }: SvgPart): boolean {
  const lineage = lineageOf(part);
  const artworkIndex = lineage.findIndex(({ kind }) => kind === 'svg');
  return lineage.slice(0, artworkIndex).some(({ props }) => props.touchable || props.opens);
}

/** Finds the part under a point by the drawing's paint order, and not by the order of the markup. */
export class HitTester {
  /** Each leaf with the innermost part that contains it, with the topmost leaf first. */
  readonly #leaves: { leaf: Leaf; svgPart: SvgPart }[];

  /** @param svgParts Each part must come before the parts inside it. */
  constructor(svgParts: readonly SvgPart[]) {
    const leavesByElement = new Map(
      svgParts.flatMap((svgPart) =>
        svgPart.leaves.map((leaf) => [leaf.element, { leaf, svgPart }] as const),
      ),
    );
    this.#leaves = [...leavesByElement.values()].sort((a, b) =>
      precedes(a.leaf.element, b.leaf.element) ? 1 : -1,
    );
  }

  /** The topmost touchable part at a point or, if there is none, the topmost part. */
  partAt(point: Point): SvgPart | undefined {
    let topmost: SvgPart | undefined;
    for (const { leaf, svgPart } of this.#leaves) {
      if (!svgPart.shown || !covers(leaf, untransformPoint(svgPart.transform, point))) continue;
      topmost ??= svgPart;
      for (let candidate: SvgPart | undefined = svgPart; candidate; candidate = candidate.outer)
        if (isTouchable(candidate)) return candidate;
    }
    return topmost;
  }
}
