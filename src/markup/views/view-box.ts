import { pageColor } from '../../nodes/tokens.js';
import type { Pose } from '../../nodes/view-effect.js';
import type { View } from '../../nodes/view.js';

/** How a view appears on the page: its CSS states and, outside a scene, its transition effects and its dialog. */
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
  /**
   * A screen that is leaving is taken out of the flow, to make room for the next screen. This style
   * keeps the leaving screen in place.
   */
  #pinnedPosition: Keyframe = {};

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
    // A constant animation applies the style, which leaves the author's own style attribute alone.
    const keyframe = {
      ...(view.props.active ? {} : this.#pinnedPosition),
      opacity: pose.opacity,
      translate: `${100 * pose.shift}%`,
    };
    const target = this.#dialog ?? element;
    this.#effect = target.animate([keyframe, keyframe], { fill: 'both' });
  }

  refresh(): void {
    const { view, element } = this;
    const { active, popup, modal, label, name } = view.props;
    if (!active && !popup && !view.owner && this.#states.has('active')) this.#pinPosition();
    const leaving = !active && !!this.#pose;
    const isDialog = popup && !view.owner && element.isConnected;
    for (const [state, isSet] of Object.entries({ active, leaving, dialog: isDialog })) {
      if (isSet) this.#states.add(state);
      else this.#states.delete(state);
    }
    this.#slot.inert = leaving;
    if (isDialog !== !!this.#dialog) this.#setDialog(isDialog);
    const dialog = this.#dialog;
    if (!dialog) return;
    dialog.ariaLabel = label || name || null;
    // Moving a dialog in the DOM takes it out of the top layer, but leaves it open.
    const isHidden = !active && !leaving;
    if (isHidden || modal !== dialog.matches(':modal')) dialog.close();
    if (isHidden || dialog.open) return;
    if (modal) dialog.showModal();
    else dialog.show();
  }

  #pinPosition(): void {
    const { element } = this;
    const { left, top, width } = element.getBoundingClientRect();
    const pinned = {
      position: 'absolute',
      margin: 0,
      boxSizing: 'border-box',
      width: `${width}px`,
    };
    // The origin of the element's containing block can only be found by measuring.
    const keyframe = { ...pinned, left: 0, top: 0 };
    const probe = element.animate([keyframe, keyframe], { fill: 'both' });
    const origin = element.getBoundingClientRect();
    probe.cancel();
    this.#pinnedPosition = {
      ...pinned,
      left: `${left - origin.left}px`,
      top: `${top - origin.top}px`,
    };
  }

  #setDialog(inDialog: boolean): void {
    this.#dialog?.replaceWith(this.#slot);
    this.#dialog = inDialog ? document.createElement('dialog') : undefined;
    const dialog = this.#dialog;
    if (!dialog) return;
    dialog.part = 'dialog';
    this.shadow.appendChild(dialog).append(this.#slot);
    dialog.onclose = () => dialog.open || this.view.close();
    dialog.onkeydown = ({ key, defaultPrevented }) => {
      if (key === 'Escape' && !defaultPrevented) this.view.close();
    };
  }
}
