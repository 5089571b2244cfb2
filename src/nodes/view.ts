import { PropertyWriter, RANK } from '../core/property-writer.js';
import { lineageOf } from '../core/ancestors.js';
import { SceneNode } from '../core/node.js';
import { automaticCause, runAsAddress } from '../core/operator-input.js';
import { readingOf } from '../core/reading.js';
import { captureDepth } from '../core/reentry.js';
import { settleAfter } from '../core/settled.js';
import { startUp } from '../core/start-up.js';
import type { Box, Point } from './box.js';
import { type Effect, type Pose, ViewEffect } from './view-effect.js';
import { joinGroup, leaveGroup, popups, routedViews, viewGroups } from './view-registry.js';

export type ViewParameters = Readonly<Record<string, unknown>>;

/** The options for opening or closing a view. */
export interface Switch {
  readonly effect?: Effect;
  /** In milliseconds. */
  readonly duration?: number;
  readonly parameters?: ViewParameters;
  /** The element beside which a pop-up opens. */
  readonly beside?: object | undefined;
  /** @internal Set if the URL opens the view. `own` is an entry of the history that this page wrote. */
  readonly address?: 'own' | 'foreign';
}

/** The services that the markup layer provides to a view. */
export interface ViewPage {
  /** Outside a scene, only one screen with the same `group` is active at a time. */
  readonly group: unknown;
  readonly motion: boolean;
  /** Whether the view has a template or a file whose content is not in the page now. */
  readonly unloaded: boolean;
  contains(other: View): boolean;
  /** The view that comes first in the document. */
  first(views: readonly View[]): View | undefined;
  /** Creates the content of the view with these parameters. */
  load(parameters: ViewParameters): Promise<void> | void;
  unload(): void;
  /** `pose` and `dispatch` are used for a view outside a scene. */
  pose(pose: Pose | undefined): void;
  dispatch(name: string, detail: unknown, broadcast: boolean): void;
  /** Called before a view first decides whether to show, so that the URL can decide instead. */
  beforeStart?(): void;
  /** Called when the view has started, opened, closed or stopped, or has a new name or `route`. */
  stateChanged?(): void;
  /** Brings a pop-up that is open already to the front. */
  raise?(): void;
}

let openCount = 0;

/** A screen or a pop-up. Of sibling screens, one is active at a time, and pop-ups open over it. */
export class View extends SceneNode.with({
  kind: 'view',
  standalone: true,
  properties: {
    /** The name that transitions use for the view. */
    name: { type: 'string', required: true },
    /** Shows the view. If no screen is `active`, the first one is shown. */
    active: { type: 'boolean' },
    /** Makes the view a pop-up, which opens over the screen and leaves the screen active. */
    popup: { type: 'boolean' },
    /** For a pop-up: blocks all input to the screen. */
    modal: { type: 'boolean' },
    /** For a pop-up: leaves out the title and the close button. */
    frameless: { type: 'boolean' },
    /** Keeps the view and its parameters in the URL. */
    route: { type: 'boolean' },
    /** For a screen outside a scene: scales the screen to fit the window. */
    fit: { type: 'boolean' },
    /** With `fit`, the width that the screen is designed for. By default, the width of its content. */
    width: { type: 'length', min: 1 },
    /** With `fit`, the height that the screen is designed for. By default, the height of its content. */
    height: { type: 'length', min: 1 },
    /** A file with the content of the view, instead of a template. */
    src: { type: 'string' },
  },
}) {
  /** @internal */
  page: ViewPage | undefined;
  /** @internal Higher for a view that was opened later. */
  openOrder = 0;
  /** @internal The options with which the view was last opened. */
  opening: Switch = {};
  /** @internal True if the URL led to the last opening of the view. */
  isOpenedByAddress = false;
  /** @internal True if the view had `active` at its first start. */
  startsActive: boolean | undefined;
  /** @internal For a pop-up in a scene: the box of its frame, in its own coordinates. */
  frameBox: Box | undefined;
  /** @internal The parts of a pop-up's content that depend on which element has opened it. */
  readonly openerFollowers = new Set<object>();
  #offset: Point = { x: 0, y: 0 };
  #pose: Pose | undefined;
  #group: unknown;
  #isOpen = false;
  #nextOptions: Switch = {};
  #parameters: ViewParameters = {};
  readonly #writers = new Map<string, PropertyWriter>();
  readonly #effect = new ViewEffect((pose) => this.#applyPose(pose));

  /** Activates the view. A view that is already active is reopened if the parameters differ. */
  open(options: Switch = {}): void {
    const { parameters = {} } = options;
    const hasOtherOpener = this.openerFollowers.size > 0 && options.beside !== this.opening.beside;
    if (hasOtherOpener || JSON.stringify(parameters) !== JSON.stringify(this.#parameters))
      this.close();
    else if (this.#isOpen && options.beside) this.page?.raise?.();
    this.#setActive(true, options);
  }

  close(options: Switch = {}): void {
    this.#setActive(false, options);
  }

  /** @internal How far a pop-up in a scene is from the place that its `x` and `y` give. */
  get offset(): Point {
    return this.#offset;
  }

  set offset(offset: Point) {
    this.#offset = offset;
    this.#applyPose(this.#pose);
  }

  /** @internal The screen of this view's group that shows at the start. */
  get startScreen(): View {
    const screens = [this, ...this.#otherScreens];
    return screens.find(({ startsActive }) => startsActive) ?? this.#firstScreen;
  }

  override validate(): string | undefined {
    const { fit, popup, width, height } = this.props;
    if (fit && popup) return 'fit: only a screen can be scaled. Remove "fit" from the pop-up.';
    if (fit && this.parent) return 'fit: a scene scales its own views. Size the scene with CSS.';
    if (!fit && (width ?? height))
      return '"width" and "height" need "fit". Add "fit", or size the view with CSS.';
    return super.validate();
  }

  override init(): void {
    this.startsActive ??= this.props.active;
    this.#group = this.parent ?? this.page?.group;
    joinGroup(this, this.#group);
    this.#applyPose(undefined);
  }

  override rebind(): void {
    const group = this.parent ?? this.page?.group;
    if (group === this.#group) return;
    this.#leaveGroup();
    this.#group = group;
    joinGroup(this, group);
    if (this.#isOpen) for (const screen of this.#otherScreens) screen.close();
  }

  /** @internal */
  override afterStart(): void {
    const first = [...(viewGroups.get(this.#group) ?? [])].find(
      ({ props }) => props.name === this.props.name,
    );
    const message = 'a sibling view has the same name. Rename one of the views.';
    this.setFault('(name)', first === this ? undefined : { code: 'duplicate', message }, true);
    this.#registerRoute();
    if (!this.#isOpen) startUp('views', this.#openIfNeeded);
  }

  override changed(name: string): void {
    if (name === 'active') this.#applyActive();
    if (name === 'route' || name === 'name') this.#registerRoute();
  }

  override dispose(): void {
    this.#leaveGroup();
    // If the view is added to the page again, it must open with the same parameters.
    if (this.#isOpen) this.#nextOptions = { ...this.opening, effect: 'cut' };
    this.#isOpen = false;
    this.#effect.stop();
    this.page?.unload();
    popups.delete(this);
    routedViews.delete(this);
    this.page?.stateChanged?.();
  }

  /** An address names a view only by its name, so a second view of that name could show another machine. */
  #registerRoute(): void {
    const { route, name } = this.props;
    routedViews.delete(this);
    const isTaken = route && [...routedViews].some(({ props }) => props.name === name);
    const message = 'route: another view with "route" has the same name. Rename one of the views.';
    this.setFault('(route)', isTaken ? { code: 'duplicate', message } : undefined, true);
    if (route && !isTaken) routedViews.add(this);
    this.page?.stateChanged?.();
  }

  get #firstScreen(): View {
    const screens = new Set<unknown>([this, ...this.#otherScreens]);
    const first = this.parent?.children.find((child) => screens.has(child)) as View | undefined;
    return first ?? this.page?.first([...screens] as View[]) ?? this;
  }

  get #otherScreens(): View[] {
    const group = this.props.popup ? [] : [...(viewGroups.get(this.#group) ?? [])];
    return group.filter((view) => view !== this && !view.props.popup);
  }

  readonly #openIfNeeded = (): void => {
    if (!this.live) return;
    this.page?.beforeStart?.();
    if (this.props.active || this.props.popup) return this.#startWith(() => this.#applyActive());
    const group = viewGroups.get(this.#group) ?? [];
    for (const { props } of group) if (props.active && !props.popup) return;
    const first = this.#firstScreen;
    first.#startWith(() => first.open());
  };

  /** A URL that names no view leads to the start screen, so that screen counts as opened by the URL too. */
  #startWith(open: () => void): void {
    if (this.props.route) runAsAddress(open);
    else open();
  }

  /**
   * When the open screen leaves its group, another screen is shown, unless all of them are being
   * removed.
   */
  #leaveGroup(): void {
    if (this.#isOpen)
      for (const screen of this.#otherScreens) startUp('views', screen.#openIfNeeded);
    leaveGroup(this, this.#group);
  }

  #setActive(active: boolean, options: Switch): void {
    this.#nextOptions = options;
    this.set('active', active);
    // If the view was still waiting for start-up, `active` has not changed, so `changed` was not
    // called.
    if (this.live) this.#applyActive();
    if (this.live || !active) this.#nextOptions = {};
  }

  #applyActive(): void {
    const { active } = this.props;
    if (active === this.#isOpen) return;
    const options = this.#nextOptions;
    this.#nextOptions = {};
    this.#isOpen = active;
    if (active) this.#enter(options);
    else this.#leave(options);
  }

  #enter(options: Switch): void {
    for (const screen of this.#otherScreens) screen.close(options);
    // A `deactivate` handler may have opened another screen.
    if (!this.#isOpen) return;
    openCount++;
    this.openOrder = openCount;
    this.isOpenedByAddress = automaticCause.isAddress;
    if (this.props.popup) {
      popups.add(this);
      this.scene?.treeChanged();
    }
    const parameters = { ...options.parameters };
    this.#parameters = parameters;
    this.opening = { ...options, parameters };
    this.page?.stateChanged?.();
    this.#playEffect(options, true);
    const resume = captureDepth();
    const message = 'activating this view activates it again, without end. Break the cycle.';
    const dispatchActivation = () => {
      if (!this.#isOpen || this.#parameters !== parameters) return;
      resume(
        () => this.#dispatchChange(true),
        () => this.report({ code: 'cycle', message }),
      );
    };
    settleAfter(
      Promise.resolve(this.page?.load(parameters)).then(() =>
        startUp('views', dispatchActivation, this),
      ),
    );
  }

  #leave(options: Switch): void {
    popups.delete(this);
    // Close the nested pop-ups. A modal pop-up that is open but invisible would lock the page.
    for (const popup of popups) if (this.#contains(popup)) popup.close();
    this.page?.stateChanged?.();
    this.#dispatchChange(false);
    if (!this.#isOpen) this.#playEffect(options, false, () => this.page?.unload());
  }

  #contains(view: View): boolean {
    return lineageOf(view.parent).includes(this) || !!this.page?.contains(view);
  }

  #playEffect(
    { effect = 'cut', duration = 250 }: Switch,
    entering: boolean,
    onEnd?: () => void,
  ): void {
    const motion = this.scene?.motion ?? this.page?.motion;
    // Two 3D screens can't share one camera.
    this.#effect.play(motion && !this.badgePlaces ? effect : 'cut', duration, entering, onEnd);
  }

  #dispatchChange(active: boolean): void {
    const detail = { view: this.props.name, value: active, parameters: this.#parameters };
    const dispatch = (name: string, broadcast: boolean) => {
      if (this.scene) this.dispatch(name, { strategy: broadcast ? 'broadcast' : 'bubble', detail });
      else this.page?.dispatch(name, detail, broadcast);
    };
    dispatch(active ? 'activate' : 'deactivate', true);
    dispatch('view-changed', false);
  }

  /** Applies one frame of an effect. Without a pose, shows the view at rest. */
  #applyPose(pose: Pose | undefined): void {
    const { x, y, opacity } = this.authored as View['props'];
    const dx = this.#offset.x + (pose?.shift ?? 0) * (this.scene?.extent.width ?? 0);
    this.#pose = pose;
    this.#override('disabled', this.#isOpen ? undefined : true);
    this.#override('hidden', this.#isOpen || pose ? undefined : true);
    this.#override('opacity', pose && opacity * pose.opacity);
    this.#override('x', dx ? x + dx : undefined);
    this.#override('y', this.#offset.y ? y + this.#offset.y : undefined);
    this.page?.pose(pose);
  }

  /** Overrides one of the view's own properties. `undefined` restores the author's value. */
  #override(name: string, value: number | boolean | undefined): void {
    let writer = this.#writers.get(name);
    if (value === undefined) {
      this.#writers.delete(name);
      return writer?.release();
    }
    writer ??= new PropertyWriter(this, name, { rank: RANK.view });
    this.#writers.set(name, writer);
    writer.write(readingOf(value));
  }
}
