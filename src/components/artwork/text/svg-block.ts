import { createSvgElement, textNodesIn } from '../dom.js';
import { ALIGNMENT } from '../editor-data.js';
import { isDrawn } from '../leaves.js';
import { StyleOverrides } from '../style-overrides.js';
import { areOnOneLine, type Block, isBlank, type Run, runOf, type Segment } from './block.js';
import { extendPath } from './extend-path.js';

/** The attributes that are valid only for the original text. */
const POSITIONING = ['x', 'y', 'dx', 'dy', 'rotate', 'textLength'];
const ANCHORS: Record<string, number> = { start: 0, middle: 0.5, end: 1 };

/** In ems. A gap below the narrowest is kerning, and a gap above the widest starts a new column. */
const NARROWEST_GAP = 0.12;
const WIDEST_GAP = 1.5;
const LINE_HEIGHT = 1.2;

/** How many glyphs are measured at each end of a run. Measuring all the glyphs of a long run would take seconds. */
const MEASURED_GLYPHS = 32;

/** A run with its position in the file. `start` and `end` lie along the line, and the baselines across the line. */
interface MeasuredRun extends Run {
  readonly span: SVGTSpanElement;
  readonly fontSize: number;
  readonly start: number;
  readonly end: number;
  readonly baseline: number;
  readonly lastBaseline: number;
}

interface SvgSegment extends Segment {
  readonly runs: readonly MeasuredRun[];
  /** The position of the anchor, along the line and across the line. */
  readonly along: number;
  readonly across: number;
  readonly textAnchor: string;
  readonly path: SVGTextPathElement | null;
}

type Attributes = Map<Element, Record<string, string | number | null>>;

/**
 * A `<text>` element. While a part writes in the element, the positions and lengths of the glyphs are replaced by
 * one position for each segment.
 */
export class SvgBlock implements Block {
  readonly segments: SvgSegment[];
  readonly #axes: readonly ['x', 'y'] | readonly ['y', 'x'];
  readonly #originalAttributes: Attributes = new Map();
  /** The attributes that replace the original attributes of each `<textPath>`. */
  readonly #pathAttributes: Attributes = new Map();
  /** Indentation between lines, which would be drawn as spaces and would shift centred text. */
  readonly #indentation: Run[] = [];
  readonly #styles = new StyleOverrides();
  /** The distance from one baseline to the next. */
  readonly #lineStep: number;
  readonly #kernedRuns: MeasuredRun[];

  /** The element must be laid out. */
  constructor(readonly element: SVGTextElement) {
    const { writingMode, letterSpacing } = getComputedStyle(element);
    this.#axes = /^(vertical|tb)/.test(writingMode) ? ['y', 'x'] : ['x', 'y'];
    for (const each of [element, ...element.querySelectorAll('tspan')])
      if (!each.querySelector('tspan, textPath') && !each.textContent.trim()) each.append('');
    const nodes = textNodesIn(element).filter(({ parentElement }) => isDrawn(parentElement));
    for (const node of nodes) wrapInSpan(node);
    for (const each of [element, ...element.querySelectorAll('tspan, textPath')]) {
      const names = each.matches('textPath')
        ? [...POSITIONING, 'href', 'startOffset']
        : POSITIONING;
      this.#originalAttributes.set(
        each,
        Object.fromEntries(names.map((name) => [name, each.getAttribute(name)])),
      );
    }
    for (const path of element.querySelectorAll('textPath'))
      this.#pathAttributes.set(path, extendPath(path));
    const runs = this.#measure(nodes.map(runOf));
    this.segments = this.#groupRuns(runs).map((group) => this.#segmentOf(group));
    // Illustrator kerns a pair of letters by spacing their span.
    this.#kernedRuns = runs.filter(({ span }) => {
      const own = getComputedStyle(span).letterSpacing;
      return own !== letterSpacing && parseFloat(own) < 0;
    });
    const steps = this.segments.slice(1).map(({ across }, i) => across - this.segments[i]!.across);
    const { fontSize = 0 } = runs.find((run) => !isBlank(run)) ?? runs[0] ?? {};
    const sign = this.#axes[0] === 'y' && !writingMode.endsWith('lr') ? -1 : 1;
    // A blank line in the file makes a step of two lines.
    const isOneLine = (step: number) => sign * step > 0.8 * fontSize && sign * step < 2 * fontSize;
    this.#lineStep = steps.find(isOneLine) ?? sign * LINE_HEIGHT * fontSize;
  }

  layOut(shifts: ReadonlyMap<Segment, number>): void {
    const [along, across] = this.#axes;
    const attributes = new Map(this.#pathAttributes);
    for (const segment of this.segments) {
      let hasStarted = false;
      let rise = 0;
      for (const [i, run] of segment.runs.entries()) {
        const previous = segment.runs[i - 1];
        if (previous) rise += run.baseline - previous.lastBaseline;
        // A position applies to a glyph, so a run with no glyphs can't have a position.
        if (!run.node.data || (!hasStarted && !run.node.data.trim())) continue;
        const gap = previous ? run.start - previous.end : 0;
        const offsets = {
          [`d${along}`]: hasStarted && gap > NARROWEST_GAP * run.fontSize ? gap : null,
          [`d${across}`]: rise || null,
        };
        const origin = segment.path
          ? { [`d${across}`]: segment.across }
          : { [along]: segment.along + (shifts.get(segment) ?? 0), [across]: segment.across };
        attributes.set(run.span, hasStarted ? offsets : origin);
        hasStarted = true;
        rise = 0;
      }
    }
    for (const { node } of this.#indentation) if (node.data) node.data = '';
    this.#applyAttributes(attributes);
    this.#styles.replace((override) => {
      for (const { runs, textAnchor } of this.segments)
        for (const { span } of runs) override(span, 'text-anchor', textAnchor);
      for (const { span } of this.#kernedRuns) override(span, 'letter-spacing', 'normal');
    });
  }

  restore(): void {
    for (const { node, original } of this.#indentation) node.data = original;
    this.#applyAttributes(this.#originalAttributes);
    this.#styles.replace(() => {});
  }

  placeBelow(line: Element, segment: SvgSegment, count: number): void {
    const [along, across] = this.#axes;
    const span = textNodesIn(line)[0]!.parentElement!;
    for (const each of [line, ...line.querySelectorAll('*')])
      for (const name of POSITIONING) each.removeAttribute(name);
    const offset = segment.across + count * this.#lineStep;
    if (segment.path) return span.setAttribute(`d${across}`, `${offset}`);
    span.setAttribute(along, `${segment.along}`);
    span.setAttribute(across, `${offset}`);
  }

  /** Sets the given attributes, and removes all other positioning attributes. */
  #applyAttributes(attributes: Attributes): void {
    for (const [element, saved] of this.#originalAttributes) {
      for (const name of Object.keys(saved)) {
        const value = attributes.get(element)?.[name]?.toString() ?? null;
        if (value === null) element.removeAttribute(name);
        else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
      }
    }
  }

  /** Measures the runs. Omits those that draw nothing and can't be written in. */
  #measure(runs: readonly Run[]): MeasuredRun[] {
    const [along, across] = this.#axes;
    const glyphsOf = ({ node }: Run) => {
      const span = spanOf(node);
      const count = span.getNumberOfChars();
      return Array.from({ length: count }, (_, i) => i)
        .filter((i) => i < MEASURED_GLYPHS || i >= count - MEASURED_GLYPHS)
        .map((i) => ({
          from: span.getStartPositionOfChar(i),
          to: span.getEndPositionOfChar(i),
        }));
    };
    // An empty run gets a temporary glyph, so that its position can be measured.
    const empty = runs.filter(({ original }) => !original);
    for (const { node } of empty) node.data = '0';
    const positionedGlyphs = runs.map(glyphsOf);
    // Measuring without the position attributes gives the baseline shift that comes from styles, which still apply later.
    this.#applyAttributes(this.#pathAttributes);
    const unpositionedGlyphs = runs.map(glyphsOf);
    this.#applyAttributes(this.#originalAttributes);
    for (const { node } of empty) node.data = '';
    return runs.flatMap((run, i) => {
      const span = spanOf(run.node);
      const fontSize = parseFloat(getComputedStyle(span).fontSize);
      if (span.closest('textPath')) {
        const baseline = offsetFromPath(span);
        return { ...run, span, fontSize, start: 0, end: 0, baseline, lastBaseline: baseline };
      }
      const glyphs = positionedGlyphs[i]!;
      if (!glyphs.length) {
        if (isBlank(run)) this.#indentation.push(run);
        return [];
      }
      const styleShift = unpositionedGlyphs[i]![0]?.from[across] ?? 0;
      const edges = glyphs.flatMap(({ from, to }) => [from[along], to[along]]);
      return {
        ...run,
        span,
        fontSize,
        start: edges.reduce((a, b) => Math.min(a, b)),
        end: edges.reduce((a, b) => Math.max(a, b)),
        baseline: glyphs[0]!.from[across] - styleShift,
        lastBaseline: glyphs.at(-1)!.from[across] - styleShift,
      };
    });
  }

  #groupRuns(runs: readonly MeasuredRun[]): MeasuredRun[][] {
    const groups: MeasuredRun[][] = [];
    let spaces: MeasuredRun[] = [];
    for (const run of runs) {
      if (run.original && isBlank(run)) {
        spaces.push(run);
        continue;
      }
      const group = groups.at(-1);
      if (group && continues(group.at(-1)!, run, spaces)) group.push(...spaces, run);
      else {
        this.#indentation.push(...spaces);
        groups.push([run]);
      }
      spaces = [];
    }
    this.#indentation.push(...spaces);
    return groups;
  }

  #segmentOf(runs: readonly MeasuredRun[]): SvgSegment {
    const { span, baseline, fontSize } = runs[0]!;
    const style = getComputedStyle(span);
    // Visio centres text by working out where it starts.
    const textAnchor = this.element.getAttribute(ALIGNMENT) ?? style.textAnchor;
    const fraction = ANCHORS[textAnchor] ?? 0;
    const anchor = style.direction === 'rtl' ? 1 - fraction : fraction;
    const left = runs.reduce((least, { start }) => Math.min(least, start), Infinity);
    const right = runs.reduce((most, { end }) => Math.max(most, end), -Infinity);
    const path = span.closest('textPath');
    const isHorizontal = !path && this.#axes[0] === 'x';
    return {
      block: this,
      runs,
      textBox: isHorizontal ? { left, right, baseline, fontSize, anchor } : undefined,
      along: left + anchor * (right - left),
      across: baseline,
      textAnchor,
      path,
    };
  }
}

const spanOf = (node: Text) => node.parentNode as SVGTSpanElement;

/** Gives a text node a span of its own, because only an element can be measured and placed. */
function wrapInSpan(node: Text): void {
  if (node.parentElement!.matches('tspan') && !node.previousSibling && !node.nextSibling) return;
  const span = createSvgElement('tspan');
  // A rule for all spans must not reach this one, and Safari does not pass baselines on.
  span.style.cssText = 'font: inherit; fill: inherit; stroke: inherit; dominant-baseline: inherit';
  node.replaceWith(span);
  span.append(node);
}

/** Whether a run continues the previous run. `spaces` are the blank runs between the two. */
function continues(
  previous: MeasuredRun,
  run: MeasuredRun,
  spaces: readonly MeasuredRun[],
): boolean {
  const path = run.span.closest('textPath');
  if (path !== previous.span.closest('textPath')) return false;
  const end = Math.max(previous.end, spaces.at(-1)?.end ?? -Infinity);
  const gap = Math.max(run.start - end, previous.start - run.end);
  const last = { baseline: previous.lastBaseline, fontSize: previous.fontSize };
  return areOnOneLine(last, run) && gap < WIDEST_GAP * Math.max(run.fontSize, previous.fontSize);
}

/** How far `dy` lifts the start of a run off its path. */
function offsetFromPath(span: SVGTSpanElement): number {
  const spans = [...span.closest('textPath')!.querySelectorAll('tspan')];
  return [span.closest('text')!, ...spans.slice(0, spans.indexOf(span) + 1)]
    .filter(({ dy }) => dy.baseVal.numberOfItems)
    .reduce((sum, { dy }) => sum + dy.baseVal.getItem(0).value, 0);
}
