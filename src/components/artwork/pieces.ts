import { lineageOf } from '../../core/lineage.js';
import type { SceneNode } from '../../core/node.js';
import type { Problem } from '../../core/problem.js';
import { precedes } from '../../markup/binding/composed-tree.js';
import { box, grow } from '../../nodes/box.js';
import {
  IDENTITY,
  invert,
  localMatrix,
  type Matrix,
  multiply,
  transformPoint,
  translation,
} from '../../nodes/matrix.js';
import type { NamedPart } from '../../nodes/named-part.js';
import { opacityWithin } from '../../render/blinker.js';
import type { Artwork } from './artwork.js';
import { Names } from './names.js';
import { Overrides } from './overrides.js';
import { Piece } from './piece.js';
import { Touches } from './touches.js';

const TAKEN: Problem = {
  code: 'duplicate',
  message: 'name: another part stands for that element. Merge the two.',
};
const UNSEEN: Problem = {
  code: 'broken-reference',
  message: 'name: that element is in a hidden layer or group. Show that, or make it a part too.',
};
const TEXTLESS: Problem = {
  code: 'bad-value',
  message: 'text: that element holds no text. Name one that does.',
};

function checkNotForModels(part: NamedPart): void {
  const stray = (['color', 'index'] as const).find((name) => part.props[name] !== undefined);
  const message = `${stray}: that is for models. In a drawing, a part has "name", "fill" and "stroke".`;
  part.flag('(model)', stray && { code: 'bad-value', message });
}

/** The parts of one copy of a drawing, each with its piece. Outer elements come first. */
export class Pieces {
  readonly #pieces = new Map<SceneNode, Piece>();
  readonly #inOrder: Piece[] = [];
  #touches: Touches | undefined;
  readonly #overrides = new Overrides();

  /** @param frame Is laid out, and has the artwork's coordinates. */
  constructor(
    readonly artwork: Artwork,
    parts: readonly NamedPart[],
    frame: SVGSVGElement,
  ) {
    const byElement = this.#match(parts, frame);
    const fromScreen = invert(frame.getScreenCTM()!);
    const all = [...this.#pieces.values()].sort((a, b) =>
      precedes(a.elements[0]!, b.elements[0]!) ? -1 : 1,
    );
    for (const piece of all) {
      if (!piece.measure(fromScreen)) {
        piece.part.flag('(name)', UNSEEN);
        continue;
      }
      let above = piece.elements[0]!.parentElement;
      while (above && !byElement.has(above)) above = above.parentElement;
      piece.outer = above ? byElement.get(above) : undefined;
      this.#inOrder.push(piece);
    }
  }

  /**
   * Gives each node its place at rest, and each element its node's moves. An element follows the part
   * that holds it in the drawing, whether or not the markup nests the two.
   */
  pose(): void {
    for (const piece of this.#inOrder) {
      const { part, pivot, outer } = piece;
      const lineage = this.#lineage(part);
      const upTo = lineage.findIndex((node, i) => i > 0 && node.kind === 'part');
      const own = upTo < 0 ? lineage : lineage.slice(0, upTo);
      const worldOf = (nodes: SceneNode[]) =>
        nodes.reduce((inner, node) => multiply(localMatrix(node), inner), IDENTITY);
      const above = this.#pieces.get(lineage[upTo]!);
      const carried = outer?.move ?? IDENTITY;
      const rest =
        outer === above
          ? translation(pivot.x - (above?.pivot.x ?? 0), pivot.y - (above?.pivot.y ?? 0))
          : multiply(
              invert(worldOf(lineage.slice(own.length))),
              multiply(carried, translation(pivot.x, pivot.y)),
            );
      // Inside a hidden element it has no shape, and so takes neither touches nor the focus.
      const placed = outer?.shown ?? true;
      if (placed !== !!part.shape || JSON.stringify(rest) !== JSON.stringify(part.rest))
        this.#settle(piece, rest, placed);
      const move = multiply(worldOf(lineage), translation(-pivot.x, -pivot.y));
      piece.pose(
        move,
        own.reduce(opacityWithin, 1),
        !own.some(({ props, blank }) => props.hidden || blank),
      );
    }
  }

  /** @param laidOut Runs a function while the drawing is laid out. */
  restyle(laidOut: (measure: () => void) => void): void {
    const unprepared = this.#inOrder.filter(({ isPrepared }) => !isPrepared);
    if (unprepared.length) laidOut(() => unprepared.forEach((piece) => piece.prepare()));
    this.#overrides.replace((override) => {
      for (const piece of this.#inOrder) piece.collectStyles(override);
    });
    for (const piece of this.#inOrder)
      piece.part.flag('(text)', piece.retitle(piece.part.props.text) ? undefined : TEXTLESS);
  }

  fill(): void {
    for (const piece of this.#inOrder) {
      const { props, drives } = piece.part;
      const unknown = drives.some(({ name, blank }) => blank && name === 'levelPercent');
      piece.fillTo(
        unknown ? 0 : Math.min(1, Math.max(0, (props.levelPercent ?? 0) / 100)),
        props.levelFill,
      );
    }
  }

  /** Finds each part's element, within that of the part around it. */
  #match(parts: readonly NamedPart[], frame: SVGSVGElement): Map<Element, Piece> {
    const names = new Names(frame);
    const byElement = new Map<Element, Piece>();
    for (const part of parts) {
      checkNotForModels(part);
      const above = this.#lineage(part).find((node) => node !== part && node.kind === 'part');
      const scopes = above ? this.#pieces.get(above)?.elements : [frame];
      const found = scopes && part.props.name ? names.find(part.props.name, scopes) : undefined;
      if (!Array.isArray(found)) part.flag('(name)', found);
      else if (found.some((element) => byElement.has(element))) part.flag('(name)', TAKEN);
      else {
        part.flag('(name)', undefined);
        const piece = new Piece(part, found);
        for (const element of found) byElement.set(element, piece);
        this.#pieces.set(part, piece);
      }
    }
    return byElement;
  }

  /** A part, then each node that holds it within the artwork. */
  #lineage(part: SceneNode): SceneNode[] {
    const all = lineageOf(part);
    return all.slice(0, all.indexOf(this.artwork));
  }

  #settle(piece: Piece, rest: Matrix, placed: boolean): void {
    const { part, pivot } = piece;
    const { left, top, right, bottom } = piece.box;
    part.rest = rest;
    const covers = (x: number, y: number) => {
      const point = transformPoint(piece.move, { x: x + pivot.x, y: y + pivot.y });
      return (this.#touches ??= new Touches(this.#inOrder)).pieceAt(point) === piece;
    };
    // A straight line has no breadth of its own.
    const around = grow(box(left - pivot.x, top - pivot.y, right - pivot.x, bottom - pivot.y), 4);
    part.shape = placed ? { box: around, covers } : undefined;
    part.invalidate();
  }
}
