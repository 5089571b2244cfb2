import { lineageOf } from '../../core/lineage.js';
import type { SceneNode } from '../../core/node.js';
import { precedes } from '../../elements/markup/composed-tree.js';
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
import { Names } from './find-part.js';
import { Piece } from './piece.js';
import { Touches } from './touches.js';

/** The parts of one copy of a drawing, each with its piece. Outer elements come first. */
export class Pieces {
  readonly #pieces = new Map<SceneNode, Piece>();
  readonly #inOrder: Piece[] = [];
  #touches: Touches | undefined;
  /** What parts have written over, to be put back. */
  #styled = new Map<ElementCSSInlineStyle, Map<string, { original: string; value: string }>>();

  /** @param frame Is laid out, and has the artwork's coordinates. */
  constructor(
    readonly artwork: Artwork,
    parts: readonly NamedPart[],
    frame: SVGSVGElement,
  ) {
    const names = new Names(frame);
    const byElement = new Map<Element, Piece>();
    for (const part of parts) {
      const above = this.#lineage(part)
        .slice(1)
        .find(({ kind }) => kind === 'part');
      const scope = above ? this.#pieces.get(above)?.element : frame;
      const stray = (['color', 'index'] as const).find((name) => part.props[name] !== undefined);
      const message = `${stray}: that is for models. In a drawing, a part has "name", "fill" and "stroke".`;
      part.flag('(model)', stray && { code: 'bad-value', message });
      const found = scope && part.props.name ? names.find(part.props.name, scope) : undefined;
      const taken = found instanceof Element && byElement.has(found);
      const twice = {
        code: 'duplicate',
        message: 'name: another part stands for that element. Merge the two.',
      } as const;
      part.flag('(name)', found instanceof Element ? (taken ? twice : undefined) : found);
      if (!(found instanceof Element) || taken) continue;
      byElement.set(found, new Piece(part, found));
      this.#pieces.set(part, byElement.get(found)!);
    }
    const fromScreen = invert(frame.getScreenCTM()!);
    for (const piece of [...byElement.values()].sort((a, b) =>
      precedes(a.element, b.element) ? -1 : 1,
    )) {
      if (!piece.measure(fromScreen)) {
        const message =
          'name: that element is in a hidden layer or group. Show that, or make it a part too.';
        piece.part.flag('(name)', { code: 'broken-reference', message });
        continue;
      }
      for (
        let above = piece.element.parentElement;
        above && !piece.outer;
        above = above.parentElement
      ) {
        piece.outer = byElement.get(above);
      }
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

  restyle(): void {
    const before = this.#styled;
    this.#styled = new Map();
    for (const piece of this.#inOrder) {
      const { part } = piece;
      piece.collectStyles((element, name, value) => {
        const styles =
          this.#styled.get(element) ?? new Map<string, { original: string; value: string }>();
        const original =
          before.get(element)?.get(name)?.original ?? element.style.getPropertyValue(name);
        this.#styled.set(element, styles.set(name, { original, value }));
      });
      const message = 'text: that element holds no text. Name one that does.';
      part.flag(
        '(text)',
        piece.retitle(part.props.text) ? undefined : { code: 'bad-value', message },
      );
    }
    for (const [element, styles] of before) {
      for (const [name, { original }] of styles)
        if (!this.#styled.get(element)?.has(name)) element.style.setProperty(name, original);
    }
    for (const [element, styles] of this.#styled) {
      for (const [name, { value }] of styles) {
        if (before.get(element)?.get(name)?.value !== value)
          element.style.setProperty(name, value, 'important');
      }
    }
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
