import { Drive, RANK } from '../core/drive.js';
import { SceneNode } from '../core/node.js';
import { readingOf } from '../core/reading.js';
import { settleAfter } from '../core/settled.js';
import { type Effect, type Pose, ViewEffect } from './view-effect.js';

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
  /** Puts its content in place, for these parameters. */
  load(parameters: ViewParameters): Promise<void> | void;
  unload(): void;
  /** These two are for a view outside a scene. */
  pose(pose: Pose | undefined): void;
  tell(name: string, detail: unknown, inward: boolean): void;
}

/** The live views, in the order in which they started. */
export const views = new Set<View>();
/** The open pop-ups, in the order in which they were opened. */
export const popups = new Set<View>();

export function popupAround(node: SceneNode | undefined): View | undefined {
  while (node && !(node instanceof View && node.props.popup)) node = node.parent;
  return node;
}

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
  page: ViewPage | undefined;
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
    views.add(this);
    this.rebind();
    this.#pose(undefined);
  }

  override rebind(): void {
    this.#group = this.parent ?? this.page?.group;
  }

  /** @internal */
  override flow(): void {
    if (!this.#open && !this.props.popup && !this.#rivals.some(({ props }) => props.active)) {
      this.set('active', true);
    }
    this.#follow();
  }

  override changed(name: string): void {
    if (name === 'active') this.#follow();
  }

  override dispose(): void {
    const rivals = this.#open ? this.#rivals : [];
    this.#open = false;
    this.#effect.stop();
    this.page?.unload();
    views.delete(this);
    popups.delete(this);
    // Some screen must show, unless they are all on their way out.
    if (rivals.length) queueMicrotask(() => rivals.find(({ live }) => live)?.flow());
  }

  get #rivals(): View[] {
    if (this.props.popup) return [];
    return [...views].filter(
      (view) => view !== this && !view.props.popup && view.#group === this.#group,
    );
  }

  #switch(active: boolean, how: Switch): void {
    this.#next = how;
    this.set('active', active);
    this.#next = {};
  }

  #follow(): void {
    const { active } = this.props;
    if (active === this.#open) return;
    const how = this.#next;
    this.#open = active;
    if (active) this.#enter(how);
    else this.#leave(how);
  }

  #enter(how: Switch): void {
    for (const rival of this.#rivals) rival.close(how);
    // A handler of that may have gone to yet another screen.
    if (!this.#open) return;
    if (this.props.popup) popups.add(this);
    const parameters = (this.#parameters = { ...how.parameters });
    this.#play(how, true);
    const announce = () => this.#open && this.#parameters === parameters && this.#announce(true);
    settleAfter(Promise.resolve(this.page?.load(parameters)).then(announce));
  }

  #leave(how: Switch): void {
    popups.delete(this);
    this.#announce(false);
    if (!this.#open) this.#play(how, false, () => this.page?.unload());
  }

  #play({ effect = 'cut', duration = 250 }: Switch, entering: boolean, then?: () => void): void {
    const motion = this.scene?.motion ?? this.page?.motion;
    this.#effect.play(motion ? effect : 'cut', duration, entering, then);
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
    this.#drive('x', pose && x + pose.shift * (this.scene?.view.width ?? 0));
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
