import { area, type Box, intersection } from '../../../nodes/box.js';
import { IDENTITY, invert, type Matrix, multiply } from '../../../nodes/matrix.js';
import type { Leaf } from '../leaves.js';
import { areOnOneLine, type Block, isBlank, type TextBox, type Segment } from './block.js';
import { HtmlBlock } from './html-block.js';
import { type Fragment, Line } from './line.js';
import { SvgBlock } from './svg-block.js';

const BLOCKS = 'text, foreignObject';

/** A block is measured once, while it still holds the file's text. */
const blocks = new WeakMap<Element, Block>();
/** The parts that have text in each block, and how far they have moved its segments. */
const shiftsByWriter = new WeakMap<Block, Map<PartText, readonly [Segment, number][]>>();

function blockOf(element: Element): Block {
  let block = blocks.get(element);
  if (!block) {
    block =
      element instanceof SVGTextElement
        ? new SvgBlock(element)
        : new HtmlBlock(element as SVGForeignObjectElement);
    blocks.set(element, block);
    shiftsByWriter.set(block, new Map());
  }
  return block;
}

/** The text in one element of a drawing, which a part replaces line by line. */
export class PartText {
  readonly #blocks: Block[];
  /** The lines of the text, followed by the lines of each copy that is drawn as a shadow or an outline. */
  readonly #layers: Line[][];

  /** The text that was last written, if writing it again can be skipped. */
  #lastText: string | undefined;

  /** The element must be laid out. */
  constructor(element: SVGGraphicsElement, leaves: readonly Leaf[]) {
    const blockLeaves = leaves.filter(
      (leaf) => leaf.element.matches(BLOCKS) && element.contains(leaf.element),
    );
    const leafOf = new Map(blockLeaves.map((leaf) => [blockOf(leaf.element), leaf]));
    const enclosingBlock = element.parentElement?.closest(BLOCKS);
    const allSegments = (enclosingBlock ? [blockOf(enclosingBlock)] : [...leafOf.keys()]).flatMap(
      ({ segments }) =>
        segments
          .map((segment) => ({
            segment,
            runs: segment.runs.filter(({ node }) => element.contains(node)),
          }))
          .filter(({ runs }) => runs.length),
    );
    const nonBlank = allSegments.filter(({ runs }) => !runs.every(isBlank));
    const used = nonBlank.length ? nonBlank : allSegments.slice(0, 1);
    this.#blocks = [...new Set(used.map(({ segment }) => segment.block))];

    const [first] = this.#blocks;
    const matrixOf = (block?: Block) => (block && leafOf.get(block)?.matrix) ?? IDENTITY;
    const fragments = used.map(({ segment, runs }): Fragment => {
      const matrix = multiply(invert(matrixOf(first)), matrixOf(segment.block));
      return { segment, runs, textBox: transformed(segment.textBox, matrix), scale: matrix.a };
    });
    const copies = this.#blocks
      .slice(1)
      .filter((block) => textOf(block) === textOf(first!))
      .filter((block) => mostlyOverlap(leafOf.get(block)!.box, leafOf.get(first!)!.box));
    const blockFragments = (test: (block: Block) => boolean) =>
      fragments.filter(({ segment }) => test(segment.block));
    const mainLayer = blockFragments((block) => !copies.includes(block));
    const copyLayers = copies.map((copy) => blockFragments((block) => block === copy));
    this.#layers = [mainLayer, ...copyLayers].map(linesOf);
  }

  get isEmpty(): boolean {
    return !this.#blocks.length;
  }

  /** Each line of the new text replaces one line of the file. Spare lines are emptied, and missing lines are added. */
  write(text: string): void {
    if (text === this.#lastText) return;
    const texts = text.split(/\r\n?|\n/);
    for (const lines of this.#layers)
      for (const [i, line] of lines.entries()) line.write(texts[i] ?? '');
    const shifts = this.#layers.flat().flatMap((line) => line.shifts());
    for (const block of this.#blocks) {
      shiftsByWriter.get(block)!.set(this, shifts);
      layOut(block);
    }
    for (const lines of this.#layers)
      if (texts.length > lines.length) lines.at(-1)?.addBelow(texts.slice(lines.length));
    // A write can't be skipped if another part may overwrite the text, or if added lines have copied colours that may
    // change.
    const isOnlyWriter = this.#blocks.every((block) => shiftsByWriter.get(block)!.size === 1);
    this.#lastText = isOnlyWriter && texts.length === 1 ? text : undefined;
  }

  restore(): void {
    this.#lastText = undefined;
    if (!this.#blocks.some((block) => shiftsByWriter.get(block)!.has(this))) return;
    for (const line of this.#layers.flat()) line.restore();
    for (const block of this.#blocks) {
      shiftsByWriter.get(block)!.delete(this);
      layOut(block);
    }
  }
}

function layOut(block: Block): void {
  const shifts = [...shiftsByWriter.get(block)!.values()];
  if (shifts.length) block.layOut(new Map(shifts.flat()));
  else block.restore();
}

/** Distinguishes a text's shadow from a neighbouring text, which overlaps only a little. */
const mostlyOverlap = (a: Box, b: Box) => area(intersection(a, b)) > area(a) / 3;

const textOf = ({ segments }: Block) =>
  segments.flatMap(({ runs }) => runs.map(({ original }) => original.trim())).join('');

/** Returns nothing if the matrix rotates or mirrors the text. */
function transformed(textBox: TextBox | undefined, { a, b, d, e, f }: Matrix): TextBox | undefined {
  if (!textBox || !(a > 0) || Math.abs(b) > 0.01 * a) return undefined;
  const { left, right, baseline, fontSize, anchor } = textBox;
  return {
    left: a * left + e,
    right: a * right + e,
    baseline: d * baseline + f,
    fontSize: d * fontSize,
    anchor,
  };
}

/** Groups fragments into lines, in the order in which the file starts them. */
function linesOf(fragments: readonly Fragment[]): Line[] {
  const lines: Fragment[][] = [];
  for (const fragment of fragments) {
    const { textBox } = fragment;
    const line = lines.find(
      ([first]) => textBox && first!.textBox && areOnOneLine(first!.textBox, textBox),
    );
    if (line) line.push(fragment);
    else lines.push([fragment]);
  }
  return lines.map((line) => new Line(line.sort((a, b) => a.textBox!.left - b.textBox!.left)));
}
