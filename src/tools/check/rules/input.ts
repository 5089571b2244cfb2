import { CheckDisplayBehavior } from '../../../behaviors/conditions/check-display.js';
import { AccessibleBehavior } from '../../../behaviors/value/accessible.js';
import { lineageOf } from '../../../core/ancestors.js';
import { quote } from '../../../core/problem.js';
import { didYouMean } from '../../../core/suggest.js';
import { controlOf } from '../../../input/areas.js';
import { DEFAULT_DISPLAY } from '../../../input/send-input.js';
import type { CheckedElement } from '../checked-element.js';

/** The library sends these events by itself, and not for input. */
const AUTOMATIC_EVENTS =
  /^(timer|animation|video|resource|command|(value|state|interval)-changed)$/;

/** Finds conditions on a display that cannot match, and sliders that no key can move. */
export function checkInput(elements: readonly CheckedElement[]): void {
  const namedIds = elements.flatMap((element) => element.getAttribute('display-id') ?? []);
  const displayIds = [DEFAULT_DISPLAY, ...namedIds.map((id) => id.trim().toLowerCase())];
  for (const element of elements) {
    const { object } = element;
    if (!object?.live || object.fault) continue;
    if (object instanceof CheckDisplayBehavior) checkDisplay(element, object, displayIds);
    if (object instanceof AccessibleBehavior) checkSliderKeys(element, object);
  }
}

function checkDisplay(
  element: CheckedElement,
  { trigger = '', ids }: CheckDisplayBehavior,
  knownIds: string[],
): void {
  if (AUTOMATIC_EVENTS.test(trigger)) {
    const message = `the condition can never match: the event ${quote(trigger)} is not input, and comes from no display.`;
    return element.report({ code: 'never-matches', message });
  }
  // An id that is like none on the page may be set by a server or a script.
  for (const id of ids.filter((each) => !knownIds.includes(each))) {
    const hint = didYouMean(id, knownIds);
    const message = `displays: no element has the display-id ${quote(id)}.${hint}`;
    if (hint) element.report({ code: 'odd-value', message });
  }
}

function checkSliderKeys(element: CheckedElement, { node, props }: AccessibleBehavior): void {
  const control = controlOf(node);
  if (props.as !== 'slider' || !control.props.touchable) return;
  if (lineageOf(control).some(({ listenedEvents }) => listenedEvents?.has('key'))) return;
  const message =
    'as: screen readers move a slider with the arrow keys. Add a handler for the event "key".';
  element.reportAt('as', { code: 'no-keys', message });
}
