import type { TextBox, Run, Segment } from './block.js';
import { findValue, isNumeric, type Span } from './find-value.js';

/** The smallest gap between separately placed texts, in ems. A wider gap counts as a space. */
const SPACE = 0.2;

/** The runs of a segment that belong to a part. */
export interface Fragment {
  readonly segment: Segment;
  readonly runs: readonly Run[];
  /** In coordinates that all fragments of the part share. One unit of the fragment's block is `scale` units there. */
  readonly textBox: TextBox | undefined;
  readonly scale: number;
}

interface RunInLine {
  readonly run: Run;
  readonly fragment: Fragment;
  /** The index in the line's text at which the run starts. */
  readonly start: number;
}

let context: OffscreenCanvasRenderingContext2D | undefined;

/** Measures with a canvas, which needs no layout and so also works in a hidden scene. */
function widthOf({ node }: Run): number {
  const { fontStyle, fontWeight, fontSize, fontFamily, letterSpacing } = getComputedStyle(
    node.parentElement!,
  );
  const text = node.data.replace(/\s+/g, ' ');
  context ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  return context.measureText(text).width + text.length * (parseFloat(letterSpacing) || 0);
}

/** One visible line of a part's text, which the editor may have split into many elements. */
export class Line {
  readonly #runs: RunInLine[] = [];
  readonly #wholeSpan: Span;
  readonly #valueSpan: Span;
  /** The run that holds the text of the last `write`. */
  #writtenRun!: RunInLine;
  #addedLines: Element[] = [];

  /** @param fragments From left to right. */
  constructor(readonly fragments: readonly Fragment[]) {
    let text = '';
    const fontChanges: number[] = [];
    for (const [i, fragment] of fragments.entries()) {
      const { textBox } = fragment;
      const before = fragments[i - 1]?.textBox;
      const hasGap =
        !!textBox && !!before && textBox.left - before.right > SPACE * textBox.fontSize;
      if (hasGap) text += ' ';
      for (const run of fragment.runs) {
        const last = this.#runs.at(-1);
        if (last && (last.run.font !== run.font || (hasGap && last.fragment !== fragment)))
          fontChanges.push(text.length);
        this.#runs.push({ run, fragment, start: text.length });
        text += run.original;
      }
    }
    // A space that separates the line from text outside the part is kept.
    const [first, last] = [this.#runs[0]!, this.#runs.at(-1)!];
    const start = first.run === first.fragment.segment.runs[0] ? 0 : Math.max(0, text.search(/\S/));
    const end = last.run === last.fragment.segment.runs.at(-1) ? text : text.trimEnd();
    this.#wholeSpan = [start, end.length];
    const starts = this.#runs.map((item) => item.start);
    this.#valueSpan = findValue(text, starts, fontChanges) ?? this.#wholeSpan;
  }

  /** A number replaces only the value in the line. Any other text replaces the whole line. */
  write(text: string): void {
    const [start, end] = isNumeric(text) ? this.#valueSpan : this.#wholeSpan;
    const containsStart = (item: RunInLine) =>
      item.start + item.run.original.trimEnd().length > start;
    this.#writtenRun = this.#runs.find(containsStart) ?? this.#runs[0]!;
    for (const item of this.#runs) {
      const { node, original } = item.run;
      const before = original.slice(0, Math.max(0, start - item.start));
      const after = original.slice(Math.max(0, end - item.start));
      const data = before + (item === this.#writtenRun ? text : '') + after;
      if (node.data !== data) node.data = data;
    }
    this.#removeAddedLines();
  }

  restore(): void {
    for (const { run } of this.#runs) run.node.data = run.original;
    this.#removeAddedLines();
  }

  /** How far the neighbouring segments must move, so that they do not overlap the new text. */
  shifts(): [Segment, number][] {
    const written = this.#writtenRun.fragment;
    const shown = this.fragments.filter(
      (each) => each === written || each.runs.some(({ node }) => node.data.trim()),
    );
    if (shown.length < 2) return [];
    const { left, right, anchor, fontSize } = written.textBox!;
    const width = written.scale * written.segment.runs.reduce((sum, run) => sum + widthOf(run), 0);
    const growth = width - (right - left);
    const writtenIndex = shown.indexOf(written);
    const overlap = (extraWidth: number, gap: number) =>
      Math.max(0, extraWidth - Math.max(0, gap - SPACE * fontSize));
    const next = shown[writtenIndex + 1]?.textBox;
    const previous = shown[writtenIndex - 1]?.textBox;
    const shiftAfter = next ? overlap(growth * (1 - anchor), next.left - right) : 0;
    const shiftBefore = previous ? -overlap(growth * anchor, left - previous.right) : 0;
    const shiftAt = (index: number) => (index < writtenIndex ? shiftBefore : shiftAfter);
    const neighbours = shown.filter((each) => each !== written);
    return neighbours.map(({ segment, scale }, i) => [segment, shiftAt(i) / scale]);
  }

  /** Adds lines below the new text, in the same style. Call this after the block has been laid out. */
  addBelow(texts: readonly string[]): void {
    const { run, fragment } = this.#writtenRun;
    const { segment } = fragment;
    // The lines are inserted after the whole segment, since a run after them would continue from their end.
    let last: ChildNode = segment.runs.at(-1)!.node;
    const encloses = (parent: Element) =>
      parent.contains(run.node) && (parent.matches('text') || !parent.closest('textPath'));
    while (!encloses(last.parentElement!)) last = last.parentElement!;
    const host = last.parentElement!;
    for (const [i, text] of texts.entries()) {
      let line = document.createElementNS(
        host.namespaceURI,
        host instanceof SVGElement ? 'tspan' : 'span',
      );
      line.append(text);
      let ancestor = run.node.parentElement!;
      for (; ancestor !== host; ancestor = ancestor.parentElement!) {
        const copy = ancestor.cloneNode() as Element;
        copy.append(line);
        line = copy;
      }
      segment.block.placeBelow(line, segment, i + 1);
      (this.#addedLines.at(-1) ?? last).after(line);
      this.#addedLines.push(line);
    }
  }

  #removeAddedLines(): void {
    for (const element of this.#addedLines) element.remove();
    this.#addedLines = [];
  }
}
