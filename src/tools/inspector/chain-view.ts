import { html, nothing, type TemplateResult } from 'lit';
import type { Behavior } from '../../core/behavior.js';
import type { Part } from '../../core/part.js';
import { hintOf, nameOf } from './names.js';
import { isBehavior, isInstrument, isNode, pageRoots, within } from './parts.js';
import { MISTAKE, readingAt, showReading } from './readings.js';

const MOST_STEPS = 50;

const parentsOf = ({ parent }: Behavior): Behavior[] =>
  parent ? [...parentsOf(parent), parent] : [];
const startOf = (step: Behavior): Behavior => parentsOf(step)[0] ?? step;
const stepsFrom = (step: Behavior): Behavior[] => [step, ...step.children.flatMap(stepsFrom)];

/** The chain that a behavior is in or, for a node, its own and those that set it from elsewhere. */
function stepsFor(part: Part): Behavior[] {
  const own = isNode(part) ? part.behaviors.filter((it) => !it.plays('block')) : [part];
  const page = part.drives.length ? pageRoots().flatMap((root) => [...within(root)]) : [];
  const aimed = page.filter(({ props }) => 'target' in props && props.target === part);
  const starts = new Set([...own, ...aimed].filter(isBehavior).map(startOf));
  return [...starts].flatMap(stepsFrom).filter(readingAt);
}

/** The reading at each step of the chains that concern a part. */
export function showChains(part: Part, select: (part: Part) => void): unknown {
  const steps = stepsFor(part).slice(0, MOST_STEPS);
  if (!steps.length && !isInstrument(part)) return nothing;
  const line = (step: Part, depth: number): TemplateResult =>
    html`<li .style=${`--depth: ${depth}`}>
      <span class="grow truncate"
        ><button class="link" @click=${() => select(step)}>${nameOf(step)}</button>
        <span class="muted">${hintOf(step)}</span></span
      >
      ${step.fault ? MISTAKE : showReading(readingAt(step)!)}
    </li>`;
  return html`<h4>Readings</h4>
    <ol class="steps chain">
      ${steps.map((step) => line(step, parentsOf(step).length))}
      ${isInstrument(part) ? line(part, 0) : nothing}
    </ol>`;
}
