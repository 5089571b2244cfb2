import type { TextBox, Run, Segment } from './block.js';
import { findValue, isNumeric, type Span } from './find-value.js';

/** The least room between texts that are placed apart, in ems. A wider gap reads as a space. */
const SPACE = 0.2;

/** The runs of a segment that belong to a part. */
export interface Fragment {
  readonly segment: Segment;
  readonly runs: readonly Run[];
  /** In coordinates that all fragments of the part share, and in which a unit of its block is `scale`. */
  readonly place: TextBox | undefined;
  readonly scale: number;
}

interface Entry {
  readonly run: Run;
  readonly fragment: Fragment;
  /** Where it starts in the line's text. */
  readonly start: number;
}

let context: OffscreenCanvasRenderingContext2D | undefined;

/** A canvas measures without a layout, and so also in a scene that is hidden. */
function widthOf({ node }: Run): number {
  const { fontStyle, fontWeight, fontSize, fontFamily, letterSpacing } = getComputedStyle(
    node.parentElement!,
  );
  const text = node.data.replace(/\s+/g, ' ');
  context ??= new OffscreenCanvas(1, 1).getContext('2d')!;
  context.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  return context.measureText(text).width + text.length * (parseFloat(letterSpacing) || 0);
}

/** What reads as one line of a part's text, however the editor has split it. */
export class Line {
  readonly #entries: Entry[] = [];
  readonly #whole: Span;
  readonly #value: Span;
  /** Where the last text went. */
  #written!: Entry;
  #added: Element[] = [];

  /** @param fragments From left to right. */
  constructor(readonly fragments: readonly Fragment[]) {
    let text = '';
    const fontChanges: number[] = [];
    for (const [i, fragment] of fragments.entries()) {
      const [{ place }, before] = [fragment, fragments[i - 1]?.place];
      const apart = !!place && !!before && place.left - before.right > SPACE * place.fontSize;
      if (apart) text += ' ';
      for (const run of fragment.runs) {
        const last = this.#entries.at(-1);
        if (last && (last.run.font !== run.font || (apart && last.fragment !== fragment)))
          fontChanges.push(text.length);
        this.#entries.push({ run, fragment, start: text.length });
        text += run.original;
      }
    }
    // A space that separates the line from text outside the part is kept.
    const [first, last] = [this.#entries[0]!, this.#entries.at(-1)!];
    const start = first.run === first.fragment.segment.runs[0] ? 0 : Math.max(0, text.search(/\S/));
    const end = last.run === last.fragment.segment.runs.at(-1) ? text : text.trimEnd();
    this.#whole = [start, end.length];
    const starts = this.#entries.map((entry) => entry.start);
    this.#value = findValue(text, starts, fontChanges) ?? this.#whole;
  }

  /** A number replaces the line's value, and any other text all of it. */
  write(text: string): void {
    const [start, end] = isNumeric(text) ? this.#value : this.#whole;
    const holds = (entry: Entry) => entry.start + entry.run.original.trimEnd().length > start;
    this.#written = this.#entries.find(holds) ?? this.#entries[0]!;
    for (const entry of this.#entries) {
      const { node, original } = entry.run;
      const before = original.slice(0, Math.max(0, start - entry.start));
      const after = original.slice(Math.max(0, end - entry.start));
      const data = before + (entry === this.#written ? text : '') + after;
      if (node.data !== data) node.data = data;
    }
    this.#removeAdded();
  }

  restore(): void {
    for (const { run } of this.#entries) run.node.data = run.original;
    this.#removeAdded();
  }

  /** How far the texts beside what was written must move to stay clear of it. */
  shifts(): [Segment, number][] {
    const { fragment: own } = this.#written;
    const shown = this.fragments.filter(
      (each) => each === own || each.runs.some(({ node }) => node.data.trim()),
    );
    if (shown.length < 2) return [];
    const { left, right, anchor, fontSize } = own.place!;
    const width = own.scale * own.segment.runs.reduce((sum, run) => sum + widthOf(run), 0);
    const growth = width - (right - left);
    const at = shown.indexOf(own);
    const overlap = (grown: number, gap: number) =>
      Math.max(0, grown - Math.max(0, gap - SPACE * fontSize));
    return shown.flatMap(({ segment, scale }, i) => {
      if (i === at) return [];
      const shift =
        i > at
          ? overlap(growth * (1 - anchor), shown[at + 1]!.place!.left - right)
          : -overlap(growth * anchor, left - shown[at - 1]!.place!.right);
      return [[segment, shift / scale]];
    });
  }

  /** Adds lines below what was written, in its style. Call it once the block is laid out. */
  addBelow(texts: readonly string[]): void {
    const { run, fragment } = this.#written;
    const { segment } = fragment;
    // They come after the whole segment, since a run after them would go on from their end.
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
      for (let above = run.node.parentElement!; above !== host; above = above.parentElement!) {
        const copy = above.cloneNode() as Element;
        copy.append(line);
        line = copy;
      }
      segment.block.placeBelow(line, segment, i + 1);
      (this.#added.at(-1) ?? last).after(line);
      this.#added.push(line);
    }
  }

  #removeAdded(): void {
    for (const element of this.#added) element.remove();
    this.#added = [];
  }
}
