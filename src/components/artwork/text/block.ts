/** A text node of a drawing, with what the file has in it. */
export interface Run {
  readonly node: Text;
  readonly original: string;
  /** The computed font, for comparing runs. */
  readonly font: string;
}

/** Where the file's text lies, in its block's coordinates. */
export interface TextBox {
  readonly left: number;
  readonly right: number;
  readonly baseline: number;
  readonly fontSize: number;
  /** The point that stays when the text changes, from 0 at the left to 1 at the right. */
  readonly anchor: number;
}

/** Runs on one line, each of which starts where the one before it ends. */
export interface Segment {
  readonly block: Block;
  readonly runs: readonly Run[];
  /** None for text that is vertical or on a path. */
  readonly place: TextBox | undefined;
}

/** An SVG text, or a label of HTML. Several parts may write in one. */
export interface Block {
  readonly element: SVGGraphicsElement;
  readonly segments: readonly Segment[];
  /** Lays out what its runs hold now. `shifts` moves segments along their lines. */
  layOut(shifts: ReadonlyMap<Segment, number>): void;
  /** Brings back the layout of the file. */
  restore(): void;
  /** Makes an element the line that is `count` lines below a segment. */
  placeBelow(line: Element, segment: Segment, count: number): void;
}

export const isBlank = ({ original }: Run): boolean => !original.trim();

export function runOf(node: Text): Run {
  const { fontSize, fontWeight, fontStyle, fontFamily } = getComputedStyle(node.parentElement!);
  return { node, original: node.data, font: [fontSize, fontWeight, fontStyle, fontFamily].join() };
}

/** The text nodes in a block, with those that hold only spaces. */
export function textNodesIn(element: Element): Text[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes.filter(({ parentElement }) => !parentElement!.closest('title, desc'));
}

/** Whether two places have one baseline, give or take a superscript. */
export const areOnOneLine = (a: Pick<TextBox, 'baseline' | 'fontSize'>, b: typeof a): boolean =>
  Math.abs(a.baseline - b.baseline) < 0.6 * Math.max(a.fontSize, b.fontSize);
