import { createSvgElement } from '../dom.js';
import { ALIGNMENT } from '../editor-data.js';
import { isDrawn } from '../leaves.js';
import { StyleOverrides } from '../style-overrides.js';
import {
  areOnOneLine,
  type Block,
  isBlank,
  type Run,
  runOf,
  type Segment,
  textNodesIn,
} from './block.js';
import { extendPath } from './extend-path.js';

/** The attributes that fit only the text which the editor saved them with. */
const POSITIONING = ['x', 'y', 'dx', 'dy', 'rotate', 'textLength'];
const ANCHORS: Record<string, number> = { start: 0, middle: 0.5, end: 1 };

/** These are in ems. A narrower gap is kerning, and after a wider one a new column starts. */
const NARROWEST_GAP = 0.12;
const WIDEST_GAP = 1.5;
const LINE_HEIGHT = 1.2;

/** How many glyphs are measured at each end of a run. Measuring all the glyphs of a long one would take seconds. */
const MEASURED_GLYPHS = 32;

/** A run, and where the file puts it. `start` and `end` are along its line, and the baselines across. */
interface Measured extends Run {
  readonly holder: SVGTSpanElement;
  readonly fontSize: number;
  readonly start: number;
  readonly end: number;
  readonly baseline: number;
  readonly lastBaseline: number;
}

interface SvgSegment extends Segment {
  readonly runs: readonly Measured[];
  /** Its anchor, along its line and across. */
  readonly along: number;
  readonly across: number;
  readonly textAnchor: string;
  readonly path: SVGTextPathElement | null;
}

type Attributes = Map<Element, Record<string, string | number | null>>;

/**
 * A `<text>`. While a part writes in it, the positions and lengths of its glyphs are replaced by one
 * position for each segment.
 */
export class SvgBlock implements Block {
  readonly segments: SvgSegment[];
  readonly #axes: readonly ['x', 'y'] | readonly ['y', 'x'];
  readonly #saved: Attributes = new Map();
  /** What takes the place of the saved attributes on each `<textPath>`. */
  readonly #paths: Attributes = new Map();
  /** Indentation between lines. It would be drawn as spaces, and shift centred text. */
  readonly #indentation: Run[] = [];
  readonly #styles = new StyleOverrides();
  /** The distance from one baseline to the next. */
  readonly #lineStep: number;
  readonly #kernedRuns: Measured[];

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
      this.#saved.set(
        each,
        Object.fromEntries(names.map((name) => [name, each.getAttribute(name)])),
      );
    }
    for (const path of element.querySelectorAll('textPath'))
      this.#paths.set(path, extendPath(path));
    const runs = this.#measure(nodes.map(runOf));
    this.segments = this.#group(runs).map((group) => this.#segmentOf(group));
    // Illustrator kerns a pair of letters by spacing their span.
    this.#kernedRuns = runs.filter(({ holder }) => {
      const own = getComputedStyle(holder).letterSpacing;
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
    const attributes = new Map(this.#paths);
    for (const segment of this.segments) {
      let started = false;
      let rise = 0;
      for (const [i, run] of segment.runs.entries()) {
        const before = segment.runs[i - 1];
        if (before) rise += run.baseline - before.lastBaseline;
        // A position applies to a glyph, so a run without any can't carry it.
        if (!run.node.data || (!started && !run.node.data.trim())) continue;
        const gap = before ? run.start - before.end : 0;
        const offsets = {
          [`d${along}`]: started && gap > NARROWEST_GAP * run.fontSize ? gap : null,
          [`d${across}`]: rise || null,
        };
        const origin = segment.path
          ? { [`d${across}`]: segment.across }
          : { [along]: segment.along + (shifts.get(segment) ?? 0), [across]: segment.across };
        attributes.set(run.holder, started ? offsets : origin);
        started = true;
        rise = 0;
      }
    }
    for (const { node } of this.#indentation) if (node.data) node.data = '';
    this.#apply(attributes);
    this.#styles.replace((override) => {
      for (const { runs, textAnchor } of this.segments)
        for (const { holder } of runs) override(holder, 'text-anchor', textAnchor);
      for (const { holder } of this.#kernedRuns) override(holder, 'letter-spacing', 'normal');
    });
  }

  restore(): void {
    for (const { node, original } of this.#indentation) node.data = original;
    this.#apply(this.#saved);
    this.#styles.replace(() => {});
  }

  placeBelow(line: Element, segment: SvgSegment, count: number): void {
    const [along, across] = this.#axes;
    const holder = textNodesIn(line)[0]!.parentElement!;
    for (const each of [line, ...line.querySelectorAll('*')])
      for (const name of POSITIONING) each.removeAttribute(name);
    const offset = segment.across + count * this.#lineStep;
    if (segment.path) return holder.setAttribute(`d${across}`, `${offset}`);
    holder.setAttribute(along, `${segment.along}`);
    holder.setAttribute(across, `${offset}`);
  }

  /** Sets these, and removes each other attribute of the kinds that were saved. */
  #apply(attributes: Attributes): void {
    for (const [element, saved] of this.#saved) {
      for (const name of Object.keys(saved)) {
        const value = attributes.get(element)?.[name]?.toString() ?? null;
        if (value === null) element.removeAttribute(name);
        else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
      }
    }
  }

  /** Leaves out the runs that draw nothing and can't be written in. */
  #measure(runs: readonly Run[]): Measured[] {
    const [along, across] = this.#axes;
    const glyphsOf = ({ node }: Run) => {
      const holder = holderOf(node);
      const count = holder.getNumberOfChars();
      return Array.from({ length: count }, (_, i) => i)
        .filter((i) => i < MEASURED_GLYPHS || i >= count - MEASURED_GLYPHS)
        .map((i) => ({
          from: holder.getStartPositionOfChar(i),
          to: holder.getEndPositionOfChar(i),
        }));
    };
    // An empty text has no glyph to tell its place by.
    const empty = runs.filter(({ original }) => !original);
    for (const { node } of empty) node.data = '0';
    const placed = runs.map(glyphsOf);
    // Measuring without the position attributes gives the baseline shift that comes from styles, which still apply later.
    this.#apply(this.#paths);
    const unplaced = runs.map(glyphsOf);
    this.#apply(this.#saved);
    for (const { node } of empty) node.data = '';
    return runs.flatMap((run, i) => {
      const holder = holderOf(run.node);
      const fontSize = parseFloat(getComputedStyle(holder).fontSize);
      if (holder.closest('textPath')) {
        const baseline = offsetFromPath(holder);
        return { ...run, holder, fontSize, start: 0, end: 0, baseline, lastBaseline: baseline };
      }
      const glyphs = placed[i]!;
      if (!glyphs.length) {
        if (isBlank(run)) this.#indentation.push(run);
        return [];
      }
      const byStyles = unplaced[i]![0]?.from[across] ?? 0;
      const edges = glyphs.flatMap(({ from, to }) => [from[along], to[along]]);
      return {
        ...run,
        holder,
        fontSize,
        start: edges.reduce((a, b) => Math.min(a, b)),
        end: edges.reduce((a, b) => Math.max(a, b)),
        baseline: glyphs[0]!.from[across] - byStyles,
        lastBaseline: glyphs.at(-1)!.from[across] - byStyles,
      };
    });
  }

  #group(runs: readonly Measured[]): Measured[][] {
    const groups: Measured[][] = [];
    let spaces: Measured[] = [];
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

  #segmentOf(runs: readonly Measured[]): SvgSegment {
    const { holder, baseline, fontSize } = runs[0]!;
    const style = getComputedStyle(holder);
    // Visio centres text by working out where it starts.
    const textAnchor = this.element.getAttribute(ALIGNMENT) ?? style.textAnchor;
    const fraction = ANCHORS[textAnchor] ?? 0;
    const anchor = style.direction === 'rtl' ? 1 - fraction : fraction;
    const left = runs.reduce((least, { start }) => Math.min(least, start), Infinity);
    const right = runs.reduce((most, { end }) => Math.max(most, end), -Infinity);
    const path = holder.closest('textPath');
    const straight = !path && this.#axes[0] === 'x';
    return {
      block: this,
      runs,
      place: straight ? { left, right, baseline, fontSize, anchor } : undefined,
      along: left + anchor * (right - left),
      across: baseline,
      textAnchor,
      path,
    };
  }
}

const holderOf = (node: Text) => node.parentNode as SVGTSpanElement;

/** Gives a text node a span of its own, because only an element can be measured and placed. */
function wrapInSpan(node: Text): void {
  if (node.parentElement!.matches('tspan') && !node.previousSibling && !node.nextSibling) return;
  const span = createSvgElement('tspan');
  // A rule for all spans must not reach this one, and Safari does not pass baselines on.
  span.style.cssText = 'font: inherit; fill: inherit; stroke: inherit; dominant-baseline: inherit';
  node.replaceWith(span);
  span.append(node);
}

/** Whether a run goes on from the one before it, with the spaces between the two. */
function continues(before: Measured, run: Measured, spaces: readonly Measured[]): boolean {
  const path = run.holder.closest('textPath');
  if (path !== before.holder.closest('textPath')) return false;
  const end = Math.max(before.end, spaces.at(-1)?.end ?? -Infinity);
  const gap = Math.max(run.start - end, before.start - run.end);
  const last = { baseline: before.lastBaseline, fontSize: before.fontSize };
  return areOnOneLine(last, run) && gap < WIDEST_GAP * Math.max(run.fontSize, before.fontSize);
}

/** How far `dy` lifts the start of a run off its path. */
function offsetFromPath(holder: SVGTSpanElement): number {
  const spans = [...holder.closest('textPath')!.querySelectorAll('tspan')];
  return [holder.closest('text')!, ...spans.slice(0, spans.indexOf(holder) + 1)]
    .filter(({ dy }) => dy.baseVal.numberOfItems)
    .reduce((sum, { dy }) => sum + dy.baseVal.getItem(0).value, 0);
}
