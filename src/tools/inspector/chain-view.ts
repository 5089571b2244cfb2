import { html, nothing, type TemplateResult } from 'lit';
import type { Behavior } from '../../core/behavior.js';
import type { Part } from '../../core/part.js';
import { summaryOf, nameOf } from './names.js';
import { isBehavior, isInstrument, isNode, pageRoots, subtreeOf } from './parts.js';
import { MISTAKE_BADGE, readingAt, renderReading } from './readings.js';

const MAX_STEPS = 50;

const parentsOf = ({ parent }: Behavior): Behavior[] =>
  parent ? [...parentsOf(parent), parent] : [];
const startOf = (step: Behavior): Behavior => parentsOf(step)[0] ?? step;
const stepsFrom = (step: Behavior): Behavior[] => [step, ...step.children.flatMap(stepsFrom)];

/** For a behavior, the steps of its chain. For a node, those of its own chains and of other chains that target it. */
function stepsFor(part: Part): Behavior[] {
  const own = isNode(part) ? part.behaviors.filter((it) => !it.plays('block')) : [part];
  const page = part.drives.length ? pageRoots().flatMap((root) => [...subtreeOf(root)]) : [];
  const targeting = page.filter(({ props }) => 'target' in props && props.target === part);
  const starts = new Set([...own, ...targeting].filter(isBehavior).map(startOf));
  return [...starts].flatMap(stepsFrom).filter(readingAt);
}

/** The reading at each step of the chains that concern a part. */
export function renderChains(part: Part, select: (part: Part) => void): unknown {
  const steps = stepsFor(part).slice(0, MAX_STEPS);
  if (!steps.length && !isInstrument(part)) return nothing;
  const line = (step: Part, depth: number): TemplateResult =>
    html`<li .style=${`--depth: ${depth}`}>
      <span class="grow truncate"
        ><button class="link" @click=${() => select(step)}>${nameOf(step)}</button>
        <span class="muted">${summaryOf(step)}</span></span
      >
      ${step.fault ? MISTAKE_BADGE : renderReading(readingAt(step)!)}
    </li>`;
  return html`<h4>Readings</h4>
    <ol class="steps chain">
      ${steps.map((step) => line(step, parentsOf(step).length))}
      ${isInstrument(part) ? line(part, 0) : nothing}
    </ol>`;
}
