import { html, nothing, type TemplateResult } from 'lit';
import type { CoreObject } from '../../core/core-object.js';
import { icon } from '../../kit/panel/icon.js';
import { plural } from '../plural.js';
import type { Force } from './forces.js';
import { boxOf } from './geometry.js';
import { nameOf, shorten } from './names.js';

const MAX_NAMED_TAGS = 3;
/** The room that the highlight's label needs above the highlight, in CSS pixels. */
const LABEL_HEIGHT = 28;

interface OverlayState {
  readonly highlighted: CoreObject | undefined;
  readonly forces: readonly Force[];
  readonly edits: number;
  readonly picking: boolean;
}

/**
 * The highlight and the notice that are drawn over the page. The notice names the forced tags, because
 * a node with `no-badge` shows no mark of its own.
 */
export function renderOverlay({
  highlighted,
  forces,
  edits,
  picking,
}: OverlayState): TemplateResult {
  const names = forces.slice(0, MAX_NAMED_TAGS).map(({ tag }) => shorten(tag, 40));
  if (forces.length > MAX_NAMED_TAGS) names.push(`${forces.length - MAX_NAMED_TAGS} more`);
  const notice = [
    forces.length && `Forced for display: ${names.join(', ')}`,
    edits && `${plural(edits, 'edit')} by the inspector`,
    picking && 'Picking: touches operate nothing. Escape ends it',
  ].filter(Boolean);
  return html`<div class="overlay ${forces.length ? 'forcing' : ''}" popover="manual">
    <div class="uncovered">${highlighted ? renderHighlight(highlighted) : nothing}</div>
    <div role="status">
      ${notice.length ? html`<p part="notice">${icon('question')} ${notice.join(' · ')}</p>` : nothing}
    </div>
  </div>`;
}

function renderHighlight(object: CoreObject): unknown {
  const box = boxOf(object);
  if (!box) return nothing;
  const { left, top, right, bottom } = box;
  const style = `left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
  return html`<div
    part="highlight"
    class=${top < LABEL_HEIGHT ? 'label-below' : ''}
    aria-hidden="true"
    .style=${style}
  >
    <span>${nameOf(object)}</span>
  </div>`;
}
