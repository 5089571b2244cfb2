import { html, nothing, type TemplateResult } from 'lit';
import type { Behavior } from '../../core/behavior.js';
import type { CoreObject } from '../../core/core-object.js';
import { summaryOf, nameOf } from './names.js';
import { isBehavior, isInstrument, isNode, pageRoots, subtreeOf } from './objects.js';
import { MISTAKE_BADGE, readingAt, renderReading } from './readings.js';

const MAX_STEPS = 50;

const parentsOf = ({ parent }: Behavior): Behavior[] =>
  parent ? [...parentsOf(parent), parent] : [];
const startOf = (step: Behavior): Behavior => parentsOf(step)[0] ?? step;
const stepsFrom = (step: Behavior): Behavior[] => [step, ...step.children.flatMap(stepsFrom)];

/** For a behavior, the steps of its chain. For a node, those of its own chains and of other chains that target it. */
function stepsFor(object: CoreObject): Behavior[] {
  const own = isNode(object) ? object.behaviors.filter((it) => !it.hasRole('block')) : [object];
  const page = object.writers.length ? pageRoots().flatMap((root) => [...subtreeOf(root)]) : [];
  const targeting = page.filter(({ props }) => 'target' in props && props.target === object);
  const starts = new Set([...own, ...targeting].filter(isBehavior).map(startOf));
  return [...starts].flatMap(stepsFrom).filter(readingAt);
}

/** The reading at each step of the chains that concern a core object. */
export function renderChains(object: CoreObject, select: (object: CoreObject) => void): unknown {
  const steps = stepsFor(object).slice(0, MAX_STEPS);
  if (!steps.length && !isInstrument(object)) return nothing;
  const line = (step: CoreObject, depth: number): TemplateResult =>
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
      ${isInstrument(object) ? line(object, 0) : nothing}
    </ol>`;
}
