import { now } from '../../../core/clock.js';
import { DOUBLE_CLICK } from '../../../core/operator-input.js';
import type { ControlBinding } from '../../../kit/control/control-element.js';
import type { Button } from '../../../kit/control/control.js';

/** The page hears no click but the one that says the button has acted, so it too waits for a question or a hold. */
export class ClickGate {
  #own: Event | undefined;
  #last = { at: -Infinity, count: 0 };

  constructor(readonly binding: ControlBinding<Button>) {
    const { element, shadow } = binding;
    shadow.addEventListener('click', (event) => event.stopPropagation());
    const onClick = (event: Event) => {
      if (event === this.#own || event.composedPath()[0] !== element) return;
      event.stopImmediatePropagation();
      element.focus();
    };
    element.addEventListener('click', onClick, true);
  }

  /** Counts one more click, and gives its place in the row. */
  count(): number {
    const count = now() - this.#last.at < DOUBLE_CLICK ? this.#last.count + 1 : 1;
    this.#last = { at: now(), count };
    return count;
  }

  /** Lets the page hear the click that was last counted, and then does what its type says to its form. */
  fire(): void {
    const { element, internals, node } = this.binding;
    const { form } = internals;
    const { type } = node.props;
    this.#own = new MouseEvent('click', {
      bubbles: true,
      composed: true,
      cancelable: true,
      detail: this.#last.count,
    });
    if (!element.dispatchEvent(this.#own)) return;
    if (type === 'submit') form?.requestSubmit();
    if (type === 'reset') form?.reset();
  }
}
