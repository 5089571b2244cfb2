import type { SceneNode } from '../../core/node.js';
import { applyPending } from '../../core/lifecycle.js';
import { interactiveAround, type Signal } from './published.js';
import { Session } from './session.js';

export interface InteractorOptions {
  readonly level?: number;
  /** The outputs that move properties. An output with a `property` matches only the property of that name. */
  readonly outputs: Readonly<Record<string, Signal & { readonly property?: string | undefined }>>;
  /** Called for each property that another session takes over, or that the level no longer allows. */
  readonly onLost?: (session: Session, property: string) => void;
}

/** Something that moves the properties of nodes: a control, a script or a handle. */
export class Interactor {
  readonly outputs: InteractorOptions['outputs'];
  readonly onLost: InteractorOptions['onLost'];
  /** The open sessions. */
  readonly sessions = new Set<Session>();
  #level: number;

  constructor({ level = 0, outputs, onLost }: InteractorOptions) {
    this.#level = level;
    this.outputs = outputs;
    this.onLost = onLost;
  }

  get level(): number {
    return this.#level;
  }

  /** Lowering the level releases the properties that need a higher level. */
  set level(level: number) {
    this.#level = level;
    for (const session of [...this.sessions]) session.rematch();
  }

  /** Opens a session with a node, or with its nearest ancestor that publishes properties. */
  open(node: SceneNode | undefined, SessionClass = Session): Session | undefined {
    applyPending();
    const interactive = interactiveAround(node);
    const session = interactive && new SessionClass(this, interactive);
    if (session) this.sessions.add(session);
    return session;
  }

  closeAll(): void {
    for (const session of [...this.sessions]) session.close();
  }
}
