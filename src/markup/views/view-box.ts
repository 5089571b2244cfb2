import type { Pose } from '../../nodes/view-effect.js';
import type { View } from '../../nodes/view.js';
import { PRINTED_VIEW } from '../../render/page/paper.js';
import { FittedScreen } from './fitted-screen.js';
import { PagePopup } from './page-popup.js';
import { ScenePopup } from './scene-popup.js';
import { TitleBar } from './title-bar.js';

export interface ViewParts {
  readonly view: View;
  readonly element: HTMLElement;
  readonly shadow: ShadowRoot;
  readonly slot: HTMLSlotElement;
  readonly titleBar: () => TitleBar;
}

/** Shows a view that is more than a plain block or group: a pop-up, or a screen that is scaled. */
export interface ViewLayout {
  /** The element that an effect moves, if that is not the view's own element. */
  readonly box?: HTMLElement;
  refresh(isShown: boolean): void;
  raise?(): void;
  dispose(): void;
}

/** How a view appears on the page: its CSS states and, outside a scene, its transition effects. */
export class ViewBox {
  // Under `display: contents`, Firefox leaves a modal dialog and its buttons out of the accessibility tree.
  static readonly styles = `
:host { display: block }
:host([hidden]) { display: none }
:host(:not(:state(active), :state(leaving), [${PRINTED_VIEW}])) { display: none !important }
:host(:state(dialog)) { position: absolute !important; width: 0 !important; min-width: 0 !important; padding: 0 !important; border: 0 !important }
${TitleBar.styles} ${PagePopup.styles} ${FittedScreen.styles}`;

  readonly #states: CustomStateSet;
  readonly #slot = document.createElement('slot');
  #layout: ViewLayout | undefined;
  #titleBar: TitleBar | undefined;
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
    const target = this.#layout?.box ?? element;
    this.#effect = target.animate([keyframe, keyframe], { fill: 'both' });
  }

  refresh(): void {
    const { view, element } = this;
    const { active, popup } = view.props;
    if (!active && !popup && !view.owner && this.#states.has('active')) this.#pinPosition();
    const leaving = !active && !!this.#pose;
    const isDialog = popup && !view.owner && element.isConnected;
    const states = { active, leaving, dialog: isDialog, fitted: layoutFor(view) === FittedScreen };
    for (const [state, isSet] of Object.entries(states)) {
      if (isSet) this.#states.add(state);
      else this.#states.delete(state);
    }
    this.#slot.inert = leaving;
    this.#setLayout();
    this.#layout?.refresh(active || leaving);
  }

  set title(title: string) {
    this.#getTitleBar().title = title;
  }

  raise(): void {
    this.#layout?.raise?.();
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

  #setLayout(): void {
    const { view, element, shadow } = this;
    const kind = element.isConnected ? layoutFor(view) : undefined;
    if (kind === this.#layout?.constructor) return;
    this.#layout?.dispose();
    shadow.append(this.#slot);
    const titleBar = () => this.#getTitleBar();
    this.#layout = kind && new kind({ view, element, shadow, slot: this.#slot, titleBar });
  }

  #getTitleBar(): TitleBar {
    this.#titleBar ??= new TitleBar(this.view);
    return this.#titleBar;
  }
}

function layoutFor({
  props,
  owner,
  live,
}: View): (new (parts: ViewParts) => ViewLayout) | undefined {
  if (!live) return undefined;
  if (props.popup) return owner ? ScenePopup : PagePopup;
  return props.fit && !owner ? FittedScreen : undefined;
}
