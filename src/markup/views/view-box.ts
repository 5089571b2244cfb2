import { pageColor } from '../../nodes/tokens.js';
import type { Pose } from '../../nodes/view-effect.js';
import type { View } from '../../nodes/view.js';

/** A view's presence on the page: its CSS states, and outside a scene its effects and its dialog. */
export class ViewBox {
  // Under `display: contents`, Firefox leaves a modal dialog and its buttons out of the accessibility tree.
  static readonly styles = `
:host { display: block }
:host([hidden]) { display: none }
:host(:not(:state(active), :state(leaving))) { display: none !important }
:host(:state(dialog)) { position: absolute !important; width: 0 !important; min-width: 0 !important; padding: 0 !important; border: 0 !important }
dialog {
  position: fixed; inset: 0; z-index: 1; padding: 1rem; border: 1px solid ${pageColor('line')}; border-radius: 0.5rem;
  background: ${pageColor('surface')}; color: ${pageColor('ink')}; box-shadow: 0 0.25rem 1.5rem #0004;
}`;

  readonly #states: CustomStateSet;
  readonly #slot = document.createElement('slot');
  #dialog: HTMLDialogElement | undefined;
  #pose: Pose | undefined;
  #effect: Animation | undefined;
  /** Where it lay, since a screen that leaves must give way to the next and yet stay in place. */
  #place: Keyframe = {};

  constructor(
    readonly element: HTMLElement,
    readonly shadow: ShadowRoot,
    readonly view: View,
  ) {
    this.#states = element.attachInternals().states;
    shadow.append(this.#slot);
  }

  pose(pose: Pose | undefined): void {
    const { element, view } = this;
    this.#pose = pose;
    this.refresh();
    this.#effect?.cancel();
    if (!pose || view.owner) return;
    // An effect that holds still styles it, and leaves the author's own style attribute alone.
    const look = {
      ...(view.props.active ? {} : this.#place),
      opacity: pose.opacity,
      translate: `${100 * pose.shift}%`,
    };
    this.#effect = (this.#dialog ?? element).animate([look, look], { fill: 'both' });
  }

  refresh(): void {
    const { view, element } = this;
    const { active, popup, modal, label, name } = view.props;
    if (!active && !popup && !view.owner && this.#states.has('active')) this.#notePlace();
    const leaving = !active && !!this.#pose;
    const floats = popup && !view.owner && element.isConnected;
    for (const [state, on] of Object.entries({ active, leaving, dialog: floats })) {
      this.#states[on ? 'add' : 'delete'](state);
    }
    this.#slot.inert = leaving;
    if (floats !== !!this.#dialog) this.#wrap(floats);
    const dialog = this.#dialog;
    if (!dialog) return;
    dialog.ariaLabel = label || name || null;
    // A move takes a dialog out of the top layer, and leaves it open.
    if ((!active && !leaving) || modal !== dialog.matches(':modal')) dialog.close();
    if ((active || leaving) && !dialog.open) dialog[modal ? 'showModal' : 'show']();
  }

  #notePlace(): void {
    const { element } = this;
    const { left, top, width } = element.getBoundingClientRect();
    const pinned = {
      position: 'absolute',
      margin: 0,
      boxSizing: 'border-box',
      width: `${width}px`,
    };
    // Only trying tells where its containing block begins.
    const look = { ...pinned, left: 0, top: 0 };
    const trial = element.animate([look, look], { fill: 'both' });
    const origin = element.getBoundingClientRect();
    trial.cancel();
    this.#place = { ...pinned, left: `${left - origin.left}px`, top: `${top - origin.top}px` };
  }

  #wrap(inDialog: boolean): void {
    this.#dialog?.replaceWith(this.#slot);
    this.#dialog = inDialog ? document.createElement('dialog') : undefined;
    const dialog = this.#dialog;
    if (!dialog) return;
    dialog.part = 'dialog';
    this.shadow.appendChild(dialog).append(this.#slot);
    dialog.onclose = () => dialog.open || this.view.close();
    dialog.onkeydown = ({ key, defaultPrevented }) =>
      void (key === 'Escape' && !defaultPrevented && this.view.close());
  }
}
