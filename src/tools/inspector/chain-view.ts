import { html, nothing, type TemplateResult } from 'lit';
import type { Behavior } from '../../core/behavior.js';
import type { CoreObject } from '../../core/core-object.js';
import { summaryOf, nameOf } from './names.js';
import { isBehavior, isInstrument, isNode, pageRoots, subtreeOf } from './objects.js';
import { MISTAKE_BADGE, readingAt, renderReading } from './readings.js';

const MAX_STEPS = 50;

const ancestorsOf = ({ parent }: Behavior): Behavior[] =>
  parent ? [...ancestorsOf(parent), parent] : [];
const firstStepOf = (step: Behavior): Behavior => ancestorsOf(step)[0] ?? step;
const stepsFrom = (step: Behavior): Behavior[] => [step, ...step.children.flatMap(stepsFrom)];

/**
 * For a behavior, the steps of its chain. For a node, the steps of its own chains and of the chains
 * that target the node.
 */
function stepsFor(object: CoreObject): Behavior[] {
  const ownObjects = isNode(object)
    ? object.behaviors.filter((behavior) => !behavior.hasRole('block'))
    : [object];
  const allObjects = object.writers.length
    ? pageRoots().flatMap((root) => [...subtreeOf(root)])
    : [];
  const targeting = allObjects.filter(({ props }) => 'target' in props && props.target === object);
  const starts = new Set([...ownObjects, ...targeting].filter(isBehavior).map(firstStepOf));
  return [...starts].flatMap(stepsFrom).filter(readingAt);
}

/** The reading at each step of the chains that concern a core object. */
export function renderChains(object: CoreObject, select: (object: CoreObject) => void): unknown {
  const steps = stepsFor(object).slice(0, MAX_STEPS);
  if (!steps.length && !isInstrument(object)) return nothing;
  const renderStep = (step: CoreObject, depth: number): TemplateResult =>
    html`<li .style=${`--depth: ${depth}`}>
      <span class="grow truncate"
        ><button class="link" @click=${() => select(step)}>${nameOf(step)}</button>
        <span class="muted">${summaryOf(step)}</span></span
      >
      ${step.fault ? MISTAKE_BADGE : renderReading(readingAt(step)!)}
    </li>`;
  return html`<h4>Readings</h4>
    <ol class="steps chain">
      ${steps.map((step) => renderStep(step, ancestorsOf(step).length))}
      ${isInstrument(object) ? renderStep(object, 0) : nothing}
    </ol>`;
}
