import { Drive, RANK } from '../core/drive.js';
import { lineageOf } from '../core/lineage.js';
import { SceneNode } from '../core/node.js';
import { readingOf } from '../core/reading.js';
import { carryDepth } from '../core/reentry.js';
import { settleAfter } from '../core/settled.js';
import { startUp } from '../core/start-up.js';
import { type Effect, type Pose, ViewEffect } from './view-effect.js';
import { joinGroup, leaveGroup, popups, viewGroups } from './view-registry.js';

export type ViewParameters = Readonly<Record<string, unknown>>;

export interface Switch {
  readonly effect?: Effect;
  /** In milliseconds. */
  readonly duration?: number;
  readonly parameters?: ViewParameters;
}

/** What a page does for a view. */
export interface ViewPage {
  /** Screens outside a scene take turns with those that have the same. */
  readonly group: unknown;
  readonly motion: boolean;
  /** Whether it has content that is not there now. */
  readonly unloaded: boolean;
  contains(other: View): boolean;
  /** Which of some views comes first on the page. */
  first(views: readonly View[]): View | undefined;
  /** Puts its content in place, for these parameters. */
  load(parameters: ViewParameters): Promise<void> | void;
  unload(): void;
  /** These two are for a view outside a scene. */
  pose(pose: Pose | undefined): void;
  tell(name: string, detail: unknown, inward: boolean): void;
}

let openings = 0;

/** A screen, which takes turns with its siblings, or a pop-up over them. */
export class View extends SceneNode.with({
  kind: 'view',
  standalone: true,
  properties: {
    /** What a transition calls it. */
    name: { type: 'string', required: true },
    /** Shows it. If no screen has this, the first does. */
    active: { type: 'boolean' },
    /** Opens over the screen, and leaves that active. */
    popup: { type: 'boolean' },
    /** As a pop-up, keeps all input from the screen. */
    modal: { type: 'boolean' },
    /** A file with its content, in place of a template. */
    src: { type: 'string' },
  },
}) {
  /** @internal */
  page: ViewPage | undefined;
  /** @internal Higher for one that was opened later. */
  openedAs = 0;
  #group: unknown;
  #open = false;
  #next: Switch = {};
  #parameters: ViewParameters = {};
  readonly #drives = new Map<string, Drive>();
  readonly #effect = new ViewEffect((pose) => this.#pose(pose));

  /** Makes it active. If it already is, it starts afresh where the parameters differ. */
  open(how: Switch = {}): void {
    const { parameters = {} } = how;
    if (JSON.stringify(parameters) !== JSON.stringify(this.#parameters)) this.close();
    this.#switch(true, how);
  }

  close(how: Switch = {}): void {
    this.#switch(false, how);
  }

  override init(): void {
    this.#group = this.parent ?? this.page?.group;
    joinGroup(this, this.#group);
    this.#pose(undefined);
  }

  override rebind(): void {
    const group = this.parent ?? this.page?.group;
    if (group === this.#group) return;
    this.#leaveGroup();
    this.#group = group;
    joinGroup(this, group);
    if (this.#open) for (const rival of this.#rivals) rival.close();
  }

  /** @internal */
  override flow(): void {
    const first = [...(viewGroups.get(this.#group) ?? [])].find(
      ({ props }) => props.name === this.props.name,
    );
    const message = 'a view beside it has the same name. Rename one.';
    this.flag('(name)', first === this ? undefined : { code: 'duplicate', message }, true);
    if (!this.#open) startUp('views', this.#showIfDue);
  }

  override changed(name: string): void {
    if (name === 'active') this.#follow();
  }

  override dispose(): void {
    this.#leaveGroup();
    // Put back on the page, it is about the same pump.
    if (this.#open) this.#next = { parameters: this.#parameters };
    this.#open = false;
    this.#effect.stop();
    this.page?.unload();
    popups.delete(this);
  }

  get #rivals(): View[] {
    const group = this.props.popup ? [] : [...(viewGroups.get(this.#group) ?? [])];
    return group.filter((view) => view !== this && !view.props.popup);
  }

  readonly #showIfDue = (): void => {
    if (!this.live) return;
    if (this.props.active || this.props.popup) return this.#follow();
    const group = viewGroups.get(this.#group) ?? [];
    for (const { props } of group) if (props.active && !props.popup) return;
    const screens = new Set<unknown>([this, ...this.#rivals]);
    const first = this.parent?.children.find((child) => screens.has(child)) as View | undefined;
    (first ?? this.page?.first([...screens] as View[]) ?? this).open();
  };

  /** Some screen must show, unless they are all on their way out. */
  #leaveGroup(): void {
    if (this.#open) for (const rival of this.#rivals) startUp('views', rival.#showIfDue);
    leaveGroup(this, this.#group);
  }

  #switch(active: boolean, how: Switch): void {
    this.#next = how;
    this.set('active', active);
    // It may have been waiting to start.
    if (this.live) this.#follow();
    if (this.live || !active) this.#next = {};
  }

  #follow(): void {
    const { active } = this.props;
    if (active === this.#open) return;
    const how = this.#next;
    this.#next = {};
    this.#open = active;
    if (active) this.#enter(how);
    else this.#leave(how);
  }

  #enter(how: Switch): void {
    for (const rival of this.#rivals) rival.close(how);
    // A handler of that may have gone to yet another screen.
    if (!this.#open) return;
    this.openedAs = ++openings;
    if (this.props.popup) {
      popups.add(this);
      this.scene?.treeChanged();
    }
    const parameters = (this.#parameters = { ...how.parameters });
    this.#play(how, true);
    const resume = carryDepth();
    const message = 'activating it led back to it, again and again. Break the cycle.';
    const announce = () => {
      if (!this.#open || this.#parameters !== parameters) return;
      resume(
        () => this.#announce(true),
        () => this.report({ code: 'cycle', message }),
      );
    };
    settleAfter(
      Promise.resolve(this.page?.load(parameters)).then(() => startUp('views', announce, this)),
    );
  }

  #leave(how: Switch): void {
    popups.delete(this);
    // Left open and unseen, a modal one would lock the page.
    for (const popup of popups) if (this.#holds(popup)) popup.close();
    this.#announce(false);
    if (!this.#open) this.#play(how, false, () => this.page?.unload());
  }

  #holds(view: View): boolean {
    return lineageOf(view.parent).includes(this) || !!this.page?.contains(view);
  }

  #play({ effect = 'cut', duration = 250 }: Switch, entering: boolean, then?: () => void): void {
    const motion = this.scene?.motion ?? this.page?.motion;
    // Two 3D screens can't share one camera.
    this.#effect.play(motion && !this.spot ? effect : 'cut', duration, entering, then);
  }

  #announce(active: boolean): void {
    const detail = { view: this.props.name, value: active, parameters: this.#parameters };
    const tell = (name: string, inward: boolean) => {
      if (this.scene) this.dispatch(name, { strategy: inward ? 'broadcast' : 'bubble', detail });
      else this.page?.tell(name, detail, inward);
    };
    tell(active ? 'activate' : 'deactivate', true);
    tell('view-changed', false);
  }

  /** Shows it part of the way in or out or, with no pose, at rest. */
  #pose(pose: Pose | undefined): void {
    const { x, opacity } = this.authored as View['props'];
    this.#drive('disabled', this.#open ? undefined : true);
    this.#drive('hidden', this.#open || pose ? undefined : true);
    this.#drive('opacity', pose && opacity * pose.opacity);
    this.#drive('x', pose && x + pose.shift * (this.scene?.extent.width ?? 0));
    this.page?.pose(pose);
  }

  #drive(name: string, value: number | boolean | undefined): void {
    let drive = this.#drives.get(name);
    if (value === undefined) {
      this.#drives.delete(name);
      return drive?.release();
    }
    this.#drives.set(name, (drive ??= new Drive(this, name, { rank: RANK.view })));
    drive.write(readingOf(value));
  }
}
