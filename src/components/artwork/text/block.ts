/** A run is one text node of a drawing. `original` is the node's text in the file. */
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
  /** The point that does not move when the text changes, from 0 at the left to 1 at the right. */
  readonly anchor: number;
}

/** A segment is a series of runs on one line, with no gap between them. */
export interface Segment {
  readonly block: Block;
  readonly runs: readonly Run[];
  /** Undefined for text that is vertical or on a path. */
  readonly textBox: TextBox | undefined;
}

/** A block is one `<text>` element, or one HTML label. Several parts may write in the same block. */
export interface Block {
  readonly element: SVGGraphicsElement;
  readonly segments: readonly Segment[];
  /** Lays out the current text of the runs. `shifts` moves segments along their lines. */
  layOut(shifts: ReadonlyMap<Segment, number>): void;
  /** Restores the layout of the file. */
  restore(): void;
  /** Positions an element `count` lines below a segment. */
  placeBelow(line: Element, segment: Segment, count: number): void;
}

export const isBlank = ({ original }: Run): boolean => !original.trim();

export function runOf(node: Text): Run {
  const { fontSize, fontWeight, fontStyle, fontFamily } = getComputedStyle(node.parentElement!);
  return { node, original: node.data, font: [fontSize, fontWeight, fontStyle, fontFamily].join() };
}

/** Whether two texts share a baseline. The tolerance allows for a superscript. */
export const areOnOneLine = (a: Pick<TextBox, 'baseline' | 'fontSize'>, b: typeof a): boolean =>
  Math.abs(a.baseline - b.baseline) < 0.6 * Math.max(a.fontSize, b.fontSize);
