import { request } from '../../core/loop.js';
import { isTouchable, type SceneNode } from '../../core/node.js';
import { runAsAutomatic } from '../../core/operator-input.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import { labelOf } from '../../i18n/labels.js';
import { isEnabled, isInView } from '../../input/areas.js';
import { ARIA, listSourceOf, statesOf } from '../../input/node-states.js';
import { type Box, grow, intersection, isEmpty } from '../../nodes/box.js';
import { transformBox } from '../../nodes/matrix.js';
import { idOf, translatedNameOf } from '../../nodes/names.js';
import { viewportAround } from '../../nodes/viewport.js';
import { sceneMatrix } from '../../render/page/css-place.js';
import { stackingLevelOf, popupAround } from '../../nodes/view-registry.js';
import { precedes } from '../binding/composed-tree.js';
import { writeAttribute } from '../safe-writes.js';
import { throttled } from '../throttle.js';
import type { SceneFrame } from './scene-frame.js';

/** The properties whose change must reach the buttons in the next frame. */
const URGENT_PROPERTIES = /^(hidden|disabled|touchable|modal|label)$/;
/** Room for the focus ring at the edge of the scene, in CSS pixels. */
const FOCUS_RING_MARGIN = 4;

let lastId = 0;

/** Keeps an invisible button over each touchable node and each list box, for the keyboard and for screen readers. */
export class FocusTargets implements SceneObserver {
  readonly #buttons = new Map<SceneNode, HTMLElement>();
  readonly #nodes = new WeakMap<EventTarget, SceneNode>();
  /** For each pop-up, the node that had the focus before the pop-up opened. */
  readonly #openers = new WeakMap<SceneNode, WeakRef<SceneNode>>();
  /** The opener of the pop-up that has the focus now. */
  #opener: WeakRef<SceneNode> | undefined;
  #touchables: SceneNode[] | undefined;

  constructor(
    readonly scene: Scene,
    readonly frame: SceneFrame,
    readonly boundsOf: (node: SceneNode) => Box,
    readonly onRefresh: (anyTouchable: boolean) => void,
  ) {
    scene.observers.add(this);
  }

  /** The node whose button is the target of an event. */
  nodeOf({ target }: Event): SceneNode | undefined {
    return target ? this.#nodes.get(target) : undefined;
  }

  /** Returns whether the node can take focus. */
  focus(node: SceneNode, options?: FocusOptions): boolean {
    if (!this.#buttons.has(node) || !this.#touchables) this.#refresh();
    this.#buttons.get(node)?.focus(options);
    return this.#buttons.has(node);
  }

  treeChanged(): void {
    this.#touchables = undefined;
    this.#scheduleRefresh(true);
  }

  nodeChanged(node: SceneNode, name: string | undefined): void {
    if (name === 'touchable' || name === 'opens') this.treeChanged();
    else if (this.#touchables?.length && node.parent?.shown !== false) {
      const hasFocus = !!this.#focused;
      this.#scheduleRefresh(!name || URGENT_PROPERTIES.test(name) || (hasFocus && name === ARIA));
      if (hasFocus) request('compute', this.#refreshFocused);
    }
  }

  /** Called when the scene has another size on the page. */
  resized(): void {
    if (this.#buttons.size) request('compute', this.#refresh);
  }

  get #focused(): Element | undefined {
    const { layer } = this.frame;
    const active = (layer.getRootNode() as ShadowRoot).activeElement;
    return active && layer.contains(active) ? active : undefined;
  }

  /** The focus ring follows its node in every frame. */
  readonly #refreshFocused = (): void => {
    const button = this.#focused as HTMLElement | undefined;
    const node = button && this.#nodes.get(button);
    if (node?.live) this.#placeButton(button!, node, this.frame.shown);
  };

  /** The buttons that have no focus follow moving nodes only a few times a second. */
  #scheduleRefresh(urgent: boolean): void {
    // The tab stop of a list box must follow the focus at once, also under reduced motion.
    if (urgent && (this.scene.motion || this.#focused)) request('compute', this.#refresh);
    else throttled(this.#refresh);
  }

  readonly #refresh = (): void => {
    if (!this.scene.root.live) return;
    this.#touchables ??= touchablesIn(this.scene.root);
    const exposed = this.#touchables.filter(isInView);
    this.onRefresh(this.#touchables.length > 0);
    if (!exposed.length && !this.#buttons.size) return;
    const focused = this.#focused;
    const { layer, shown } = this.frame;
    const added = exposed.filter((node) => !this.#buttons.has(node));
    const exposedSet = new Set(exposed);
    let previous: Element | undefined;
    for (const node of exposed) {
      const button = this.#buttons.get(node) ?? this.#createButton(node);
      this.#describeButton(button, node);
      this.#placeButton(button, node, shown);
      // A button loses the focus when it is moved, so only buttons that are out of order are moved.
      const isNext = previous?.nextSibling === button;
      if (!button.parentNode || (previous && !isNext && precedes(button, previous))) {
        if (previous) previous.after(button);
        else layer.prepend(button);
      }
      previous = button;
    }
    for (const node of exposed) this.#updateOptions(node, focused);
    const focusable = added.filter((node) => this.#buttons.get(node)!.tabIndex === 0);
    if (focused) this.#moveFocus(this.#nodes.get(focused)!, focusable, exposedSet);
    for (const [node, button] of this.#buttons) {
      if (exposedSet.has(node)) continue;
      this.#buttons.delete(node);
      statesOf(node).focus = undefined;
      button.blur();
      button.remove();
    }
  };

  /** Moves the focus into a pop-up that opens, back when the pop-up closes, and on to a new screen. */
  #moveFocus(from: SceneNode, added: SceneNode[], exposed: Set<SceneNode>): void {
    const inPopup = added.find((node) => stackingLevelOf(node) > stackingLevelOf(from));
    if (inPopup) this.#openers.set(popupAround(inPopup)!, new WeakRef(from));
    const opener = this.#opener?.deref();
    const next = inPopup ?? [from, opener].find((node) => node && exposed.has(node)) ?? added[0];
    const popup = popupAround(next);
    this.#opener = popup && this.#openers.get(popup);
    const button = next && this.#buttons.get(next);
    if (button !== this.#focused) runAsAutomatic(() => button?.focus({ preventScroll: true }));
  }

  #createButton(node: SceneNode): HTMLElement {
    const button = Object.assign(document.createElement('span'), { id: `node-${++lastId}` });
    statesOf(node).focus = () => button.focus();
    this.#buttons.set(node, button);
    this.#nodes.set(button, node);
    return button;
  }

  /** Gives a list box its options. Tab reaches one option: the focused one, or else a selected one, or the first. */
  #updateOptions(node: SceneNode, focused: Element | undefined): void {
    const members = listSourceOf(node)?.options?.();
    if (!members) return;
    const options = members.flatMap((member) => this.#buttons.get(member) ?? []);
    const enabled = options.filter(({ ariaDisabled }) => !ariaDisabled);
    const tabStop =
      enabled.find((option) => option === focused) ??
      enabled.find(({ ariaSelected }) => ariaSelected === 'true') ??
      enabled[0];
    for (const option of options)
      writeAttribute(option, 'tabindex', option === tabStop ? '0' : '-1');
    writeAttribute(this.#buttons.get(node)!, 'aria-owns', options.map(({ id }) => id).join(' '));
  }

  #describeButton(button: HTMLElement, node: SceneNode): void {
    const attributes = attributesOf(node);
    for (const name of button.getAttributeNames()) {
      const isObsolete = name.startsWith('aria-') && !(name in attributes);
      if (isObsolete && !(name === 'aria-owns' && listSourceOf(node))) button.removeAttribute(name);
    }
    for (const [name, value] of Object.entries(attributes))
      writeAttribute(button, name, `${value ?? ''}` || undefined);
  }

  #placeButton(button: HTMLElement, node: SceneNode, shown: Box): void {
    const allowedBox = grow(shown, -FOCUS_RING_MARGIN / this.scene.extent.zoom);
    const viewport = viewportAround(node);
    const limit = viewport
      ? intersection(allowedBox, transformBox(sceneMatrix(node), viewport))
      : allowedBox;
    const visibleBox = intersection(this.boundsOf(node), limit);
    const { left, top, right, bottom } = isEmpty(visibleBox)
      ? { ...allowedBox, right: allowedBox.left, bottom: allowedBox.top }
      : visibleBox;
    const [width, height] = [shown.right - shown.left, shown.bottom - shown.top];
    const insets = [
      (top - shown.top) / height,
      (shown.right - right) / width,
      (shown.bottom - bottom) / height,
      (left - shown.left) / width,
    ];
    button.style.inset = insets.map((fraction) => `${(100 * fraction).toFixed(3)}%`).join(' ');
  }
}

function attributesOf(node: SceneNode): Record<string, string | number | boolean | undefined> {
  const enabled = isEnabled(node);
  const isContainer = node.kind === 'scroll-area' || !!listSourceOf(node);
  const attributes = {
    role: node.kind === 'scroll-area' ? 'group' : 'button',
    'aria-label': isContainer ? labelOf(node) || idOf(node) : translatedNameOf(node),
    'aria-disabled': enabled ? undefined : true,
    tabindex: enabled && !listSourceOf(node) ? 0 : -1,
  };
  for (const source of statesOf(node).ariaSources) Object.assign(attributes, source.attributes());
  return attributes;
}

const touchablesIn = (node: SceneNode): SceneNode[] =>
  node.children.flatMap((child) =>
    isTouchable(child) || listSourceOf(child)
      ? [child, ...touchablesIn(child)]
      : touchablesIn(child),
  );
