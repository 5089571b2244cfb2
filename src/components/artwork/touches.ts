import { lineageOf } from '../../core/lineage.js';
import { precedes } from '../../markup/binding/composed-tree.js';
import type { Point } from '../../nodes/box.js';
import { untransformPoint } from '../../nodes/matrix.js';
import { covers, type Leaf } from './leaves.js';
import type { Piece } from './piece.js';

/** Whether it, or a part or group that holds it in the same drawing, takes touches. */
function takesTouches({ part }: Piece): boolean {
  const lineage = lineageOf(part);
  return lineage
    .slice(
      0,
      lineage.findIndex(({ kind }) => kind === 'svg'),
    )
    .some(({ props }) => props.touchable);
}

/** Says which piece is under a point, by what is painted on top there, and not by the order of markup. */
export class Touches {
  /** Each with the innermost piece that it is in, from the top down. */
  readonly #leaves: { leaf: Leaf; piece: Piece }[];

  /** @param pieces Outer ones first. */
  constructor(pieces: readonly Piece[]) {
    const owned = new Map(
      pieces.flatMap((piece) =>
        piece.leaves.map((leaf) => [leaf.element, { leaf, piece }] as const),
      ),
    );
    this.#leaves = [...owned.values()].sort((a, b) =>
      precedes(a.leaf.element, b.leaf.element) ? 1 : -1,
    );
  }

  /** The topmost that takes touches or, if none there does, the topmost of all. */
  pieceAt(point: Point): Piece | undefined {
    let topmost: Piece | undefined;
    for (const { leaf, piece } of this.#leaves) {
      if (!piece.shown || !covers(leaf, untransformPoint(piece.move, point))) continue;
      topmost ??= piece;
      for (let holder: Piece | undefined = piece; holder; holder = holder.outer)
        if (takesTouches(holder)) return holder;
    }
    return topmost;
  }
}
