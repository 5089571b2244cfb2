import { invert } from '../../../nodes/matrix.js';
import { textNodesIn } from '../dom.js';
import { isDrawn, textBounds } from '../leaves.js';
import { StyleOverrides } from '../style-overrides.js';
import { type Block, isBlank, type Run, runOf, type Segment } from './block.js';

const ANCHORS: Record<string, number> = { center: 0.5, right: 1, end: 1 };
/** How far a baseline is above the bottom of its text, in ems. */
const DESCENT = 0.2;

interface HtmlSegment extends Segment {
  /** The `<br>` elements before this line. The last line also has those that follow it. */
  readonly breaks: HTMLElement[];
}

/** A label of HTML in a `<foreignObject>`, as draw.io saves them. The browser lays out its lines. */
export class HtmlBlock implements Block {
  readonly segments: HtmlSegment[] = [];
  readonly #styles = new StyleOverrides();

  /** The element must be laid out. */
  constructor(readonly element: SVGForeignObjectElement) {
    if (!element.textContent.trim()) [...element.querySelectorAll('div')].at(-1)?.prepend('');
    const drawn = new Set<Node>(textNodesIn(element).filter((node) => isDrawn(node.parentElement)));
    let runs: Run[] = [];
    let breaks: HTMLElement[] = [];
    const endLine = () => {
      if (runs.some((run) => !isBlank(run) || !run.original)) {
        this.segments.push({ block: this, runs, breaks, textBox: this.#textBoxOf(runs) });
        breaks = [];
      }
      runs = [];
    };
    const visit = (node: Node) => {
      if (drawn.has(node)) runs.push(runOf(node as Text));
      if (!(node instanceof Element)) return;
      const breaksLine = node.matches('br') || getComputedStyle(node).display !== 'inline';
      if (breaksLine) endLine();
      if (node instanceof HTMLBRElement) breaks.push(node);
      for (const child of node.childNodes) visit(child);
      if (breaksLine) endLine();
    };
    visit(element);
    endLine();
    this.segments.at(-1)?.breaks.push(...breaks);
  }

  layOut(shifts: ReadonlyMap<Segment, number>): void {
    const last = this.segments.findLastIndex(({ runs }) => runs.some(({ node }) => node.data));
    this.#styles.replace((override) => {
      // Empty lines at the end would push the remaining text off the centre of its shape.
      for (const { breaks } of this.segments.slice(last + 1))
        for (const each of breaks) override(each, 'display', 'none');
      const shift = shifts.get(this.segments[0]!);
      if (shift) override(this.element, 'translate', `${shift}px`);
    });
  }

  restore(): void {
    this.#styles.replace(() => {});
  }

  placeBelow(line: Element): void {
    line.prepend(document.createElement('br'));
  }

  #textBoxOf(runs: readonly Run[]): Segment['textBox'] {
    const fromScreen = invert(this.element.getScreenCTM()!);
    const nodes = runs.filter((run) => !isBlank(run)).map(({ node }) => node);
    const { left, right, bottom } = textBounds(nodes, fromScreen);
    if (!(left < right)) return undefined;
    const style = getComputedStyle(runs[0]!.node.parentElement!);
    const fontSize = parseFloat(style.fontSize);
    const anchor = ANCHORS[style.textAlign] ?? 0;
    return { left, right, baseline: bottom - DESCENT * fontSize, fontSize, anchor };
  }
}
