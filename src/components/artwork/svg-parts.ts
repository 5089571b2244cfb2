import { lineageOf } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import type { Problem } from '../../core/problem.js';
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
  message: 'name: another part stands for that element. Merge the two.',
};
const IN_HIDDEN_GROUP: Problem = {
  code: 'broken-reference',
  message: 'name: that element is in a hidden layer or group. Show that, or make it a part too.',
};
const HAS_NO_TEXT: Problem = {
  code: 'bad-value',
  message: 'text: that element holds no text. Name one that does.',
};

function checkNotForModels(part: NamedPart): void {
  const modelProperty = (['color', 'index'] as const).find(
    (name) => part.props[name] !== undefined,
  );
  const message = `${modelProperty}: that is for models. In a drawing, a part has "name", "fill" and "stroke".`;
  part.setFault('(model)', modelProperty && { code: 'bad-value', message });
}

/** Matches the `<cgi-part>` nodes to the elements of one copy of a drawing, and applies their properties. */
export class SvgParts {
  readonly #svgParts = new Map<SceneNode, SvgPart>();
  readonly #inOrder: SvgPart[] = [];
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
      let above = svgPart.elements[0]!.parentElement;
      while (above && !byElement.has(above)) above = above.parentElement;
      svgPart.outer = above ? byElement.get(above) : undefined;
      this.#inOrder.push(svgPart);
    }
  }

  /**
   * Gives each node its rest position, and each element its node's transform. An element follows the part
   * that holds it in the drawing, whether or not the markup nests the two.
   */
  updateTransforms(): void {
    for (const svgPart of this.#inOrder) {
      const { part, pivot, outer } = svgPart;
      const lineage = this.#lineage(part);
      const upTo = lineage.findIndex((node, i) => i > 0 && node.kind === 'part');
      const own = upTo < 0 ? lineage : lineage.slice(0, upTo);
      const worldOf = (nodes: SceneNode[]) =>
        nodes.reduce((inner, node) => multiply(localMatrix(node), inner), IDENTITY);
      const above = this.#svgParts.get(lineage[upTo]!);
      const outerTransform = outer?.transform ?? IDENTITY;
      const rest =
        outer === above
          ? translation(pivot.x - (above?.pivot.x ?? 0), pivot.y - (above?.pivot.y ?? 0))
          : multiply(
              invert(worldOf(lineage.slice(own.length))),
              multiply(outerTransform, translation(pivot.x, pivot.y)),
            );
      // A part inside a hidden element gets no shape, so that it takes neither touches nor the focus.
      const placed = outer?.shown ?? true;
      if (placed !== !!part.shape || JSON.stringify(rest) !== JSON.stringify(part.restMatrix))
        this.#setRestPosition(svgPart, rest, placed);
      const transform = multiply(worldOf(lineage), translation(-pivot.x, -pivot.y));
      svgPart.updateTransform(
        transform,
        own.reduce(opacityWithin, 1),
        !own.some(({ props, blank }) => props.hidden || blank),
      );
    }
  }

  /** @param laidOut Runs a function while the drawing is laid out. */
  updateStyles(whileLaidOut: (measure: () => void) => void): void {
    const unprepared = this.#inOrder.filter(({ isPrepared }) => !isPrepared);
    if (unprepared.length) whileLaidOut(() => unprepared.forEach((svgPart) => svgPart.prepare()));
    this.#overrides.replace((override) => {
      for (const svgPart of this.#inOrder) svgPart.collectStyles(override);
    });
    for (const svgPart of this.#inOrder)
      svgPart.part.setFault(
        '(text)',
        svgPart.setText(svgPart.part.props.text) ? undefined : HAS_NO_TEXT,
      );
  }

  updateLevels(): void {
    for (const svgPart of this.#inOrder) {
      const { props, writers } = svgPart.part;
      const unknown = writers.some(({ name, blank }) => blank && name === 'levelPercent');
      svgPart.setLevel(
        unknown ? 0 : Math.min(1, Math.max(0, (props.levelPercent ?? 0) / 100)),
        props.levelFill,
      );
    }
  }

  /** Finds each part's element, within that of the part around it. */
  #match(parts: readonly NamedPart[], frame: SVGSVGElement): Map<Element, SvgPart> {
    const names = new NameIndex(frame);
    const byElement = new Map<Element, SvgPart>();
    for (const part of parts) {
      checkNotForModels(part);
      const above = this.#lineage(part).find((node) => node !== part && node.kind === 'part');
      const scopes = above ? this.#svgParts.get(above)?.elements : [frame];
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

  /** A part, then each node that holds it within the artwork. */
  #lineage(part: SceneNode): SceneNode[] {
    const all = lineageOf(part);
    return all.slice(0, all.indexOf(this.artwork));
  }

  #setRestPosition(svgPart: SvgPart, rest: Matrix, placed: boolean): void {
    const { part, pivot } = svgPart;
    const { left, top, right, bottom } = svgPart.box;
    part.restMatrix = rest;
    const covers = (x: number, y: number) => {
      const point = transformPoint(svgPart.transform, { x: x + pivot.x, y: y + pivot.y });
      return (this.#hitTester ??= new HitTester(this.#inOrder)).partAt(point) === svgPart;
    };
    // The margin gives a straight line an area.
    const around = grow(box(left - pivot.x, top - pivot.y, right - pivot.x, bottom - pivot.y), 4);
    part.shape = placed ? { box: around, covers } : undefined;
    part.invalidate();
  }
}
