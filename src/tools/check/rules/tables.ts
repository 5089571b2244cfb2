import { Repeat } from '../../../markup/templates/repeat.js';
import { tablePartProblem } from '../../../markup/templates/table-parts.js';
import type { CheckedElement } from '../checked-element.js';

/** Finds a repeat whose rows or cells would be outside a table. */
export function checkTableParts(element: CheckedElement): void {
  const { object } = element;
  if (!(object instanceof Repeat)) return;
  const problem = tablePartProblem(element, containerOf(element), !!object.props.into);
  if (problem) element.report(problem);
}

/** The element in which the children of an element are laid out. */
function containerOf(element: CheckedElement | undefined): CheckedElement | undefined {
  if (!(element?.object instanceof Repeat)) return element;
  const { into } = element.object.props;
  if (into === undefined) return containerOf(element.parentElement);
  return into?.nearestHost as CheckedElement | undefined;
}
