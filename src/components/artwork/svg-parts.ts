import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Problem } from '../../core/problem.js';
import { labelOf } from '../../i18n/labels.js';
import { clamp } from '../../kit/geometry.js';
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
import { precedes } from './dom.js';
import { NameIndex } from './name-index.js';
import { StyleOverrides } from './style-overrides.js';
import { SvgPart } from './svg-part.js';
import { HitTester } from './hit-tester.js';

const ALREADY_A_PART: Problem = {
  code: 'duplicate',
  message: 'name: another <cgi-part> already names that element. Merge the two parts.',
};
const IN_HIDDEN_GROUP: Problem = {
  code: 'broken-reference',
  message:
    'name: that element is in a hidden layer or group. Show the group in the editor, or make the group a part too.',
};
const HAS_NO_TEXT: Problem = {
  code: 'bad-value',
  message: 'text: that element holds no text. Name an element that has text.',
};

function checkNotForModels(part: NamedPart): void {
  const modelProperty = (['color', 'index'] as const).find(
    (name) => part.props[name] !== undefined,
  );
  const message = `${modelProperty}: this property is only for models. In a drawing, a part has "name", "fill" and "stroke".`;
  part.setFault('(model)', modelProperty && { code: 'bad-value', message });
}

/** Matches the `<cgi-part>` nodes to the elements of one copy of a drawing, and applies their properties. */
export class SvgParts {
  readonly #svgParts = new Map<SceneNode, SvgPart>();
  readonly #inDrawingOrder: SvgPart[] = [];
  #hitTester: HitTester | undefined;
  readonly #overrides = new StyleOverrides();

  /** @param frame The `<svg>` that has the artwork's coordinates. It must be laid out. */
  constructor(
    readonly artwork: Artwork,
    parts: readonly NamedPart[],
    frame: SVGSVGElement,
  ) {
    const byElement = this.#match(parts, frame);
    const fromScreen = invert(frame.getScreenCTM()!);
    const all = [...this.#svgParts.values()].sort((a, b) =>
      precedes(a.elements[0]!, b.elements[0]!) ? -1 : 1,
    );
    for (const svgPart of all) {
      if (!svgPart.measure(fromScreen)) {
        svgPart.part.setFault('(name)', IN_HIDDEN_GROUP);
        continue;
      }
      let ancestor = svgPart.elements[0]!.parentElement;
      while (ancestor && !byElement.has(ancestor)) ancestor = ancestor.parentElement;
      svgPart.outer = ancestor ? byElement.get(ancestor) : undefined;
      this.#inDrawingOrder.push(svgPart);
    }
  }

  /**
   * Gives each node its rest position, which is its position in the file, and gives each element its node's
   * transform. An element moves with the part that contains it in the drawing, even if the markup does not nest
   * the two parts.
   */
  updateTransforms(): void {
    for (const svgPart of this.#inDrawingOrder) {
      const { part, pivot, outer } = svgPart;
      const lineage = this.#lineage(part);
      const outerPartIndex = lineage.findIndex((node, i) => i > 0 && node.kind === 'part');
      const ownNodes = outerPartIndex < 0 ? lineage : lineage.slice(0, outerPartIndex);
      const worldOf = (nodes: SceneNode[]) =>
        nodes.reduce((inner, node) => multiply(localMatrix(node), inner), IDENTITY);
      const outerInMarkup = this.#svgParts.get(lineage[outerPartIndex]!);
      const outerTransform = outer?.transform ?? IDENTITY;
      const restMatrix =
        outer === outerInMarkup
          ? translation(
              pivot.x - (outerInMarkup?.pivot.x ?? 0),
              pivot.y - (outerInMarkup?.pivot.y ?? 0),
            )
          : multiply(
              invert(worldOf(lineage.slice(ownNodes.length))),
              multiply(outerTransform, translation(pivot.x, pivot.y)),
            );
      // A part inside a hidden element gets no shape, so that it takes neither touches nor the focus.
      const isOuterShown = outer?.shown ?? true;
      if (
        isOuterShown !== !!part.shape ||
        JSON.stringify(restMatrix) !== JSON.stringify(part.restMatrix)
      )
        this.#setRestPosition(svgPart, restMatrix, isOuterShown);
      const transform = multiply(worldOf(lineage), translation(-pivot.x, -pivot.y));
      svgPart.updateTransform(
        transform,
        ownNodes.reduce(opacityWithin, 1),
        !ownNodes.some(({ props, blank }) => props.hidden || blank),
      );
    }
  }

  /** @param whileLaidOut Runs a function while the drawing is laid out. */
  updateStyles(whileLaidOut: (measure: () => void) => void): void {
    const unprepared = this.#inDrawingOrder.filter(({ isPrepared }) => !isPrepared);
    if (unprepared.length) whileLaidOut(() => unprepared.forEach((svgPart) => svgPart.prepare()));
    this.#overrides.replace((override) => {
      for (const svgPart of this.#inDrawingOrder) svgPart.collectStyles(override);
    });
    for (const svgPart of this.#inDrawingOrder) {
      const isWritten = svgPart.setText(svgPart.part.props.text && labelOf(svgPart.part, 'text'));
      svgPart.part.setFault('(text)', isWritten ? undefined : HAS_NO_TEXT);
    }
  }

  updateLevels(): void {
    for (const svgPart of this.#inDrawingOrder) {
      const { props, writers } = svgPart.part;
      const isUnknown = writers.some(({ name, blank }) => blank && name === 'levelPercent');
      svgPart.setLevel(
        isUnknown ? 0 : clamp((props.levelPercent ?? 0) / 100, 0, 1),
        props.levelFill,
      );
    }
  }

  /** Finds each part's element. A nested part is searched for only inside the element of the outer part. */
  #match(parts: readonly NamedPart[], frame: SVGSVGElement): Map<Element, SvgPart> {
    const names = new NameIndex(frame);
    const byElement = new Map<Element, SvgPart>();
    for (const part of parts) {
      checkNotForModels(part);
      const outerInMarkup = this.#lineage(part).find(
        (node) => node !== part && node.kind === 'part',
      );
      const scopes = outerInMarkup ? this.#svgParts.get(outerInMarkup)?.elements : [frame];
      const found = scopes && part.props.name ? names.find(part.props.name, scopes) : undefined;
      if (!Array.isArray(found)) part.setFault('(name)', found);
      else if (found.some((element) => byElement.has(element)))
        part.setFault('(name)', ALREADY_A_PART);
      else {
        part.setFault('(name)', undefined);
        const svgPart = new SvgPart(part, found);
        for (const element of found) byElement.set(element, svgPart);
        this.#svgParts.set(part, svgPart);
      }
    }
    return byElement;
  }

  /** A part, followed by its ancestors inside the artwork. */
  #lineage(part: SceneNode): SceneNode[] {
    const all = lineageOf(part);
    return all.slice(0, all.indexOf(this.artwork));
  }

  #setRestPosition(svgPart: SvgPart, restMatrix: Matrix, isOuterShown: boolean): void {
    const { part, pivot } = svgPart;
    const { left, top, right, bottom } = svgPart.box;
    part.restMatrix = restMatrix;
    const covers = (x: number, y: number) => {
      const point = transformPoint(svgPart.transform, { x: x + pivot.x, y: y + pivot.y });
      this.#hitTester ??= new HitTester(this.#inDrawingOrder);
      return this.#hitTester.partAt(point) === svgPart;
    };
    // The margin gives a straight line an area.
    const bounds = grow(box(left - pivot.x, top - pivot.y, right - pivot.x, bottom - pivot.y), 4);
    part.shape = isOuterShown ? { box: bounds, covers } : undefined;
    part.invalidate();
  }
}
