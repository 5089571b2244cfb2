import { lineageOf } from '../core/ancestors.js';
import type { SceneNode } from '../core/node.js';
import { applyPending } from '../core/lifecycle.js';
import type { PropsOf } from '../core/property.js';
import type { Scene, SceneObserver } from '../core/scene.js';
import { areasAt, isReachable } from './areas.js';
import { ClickCounter } from './click-counter.js';
import { Drag } from './drag.js';
import { LongPress } from './long-press.js';
import { statesOf } from './node-states.js';
import { SampleQueue } from './sample-queue.js';
import type { PointerDetail, Sample } from './sample.js';
import { PASS, sendInput } from './send-input.js';
import { touchOptions } from './touch-options.js';

/** A pointer or a key that is down. */
interface Contact {
  /** The node that took the press, and then its ancestors at that time. Empty once the node has lost the pointer. */
  lineage: SceneNode[];
  sample: Sample;
  drag?: Drag;
  longPress?: LongPress;
}

/** Gets each sample before any node does, and passes on those that are not its own. */
export interface SampleFilter {
  filter(sample: Sample): void;
  cancelAll(): void;
}

/** The pointer id of a press by key. */
const KEYBOARD = -1;

/** Turns samples into events for the touchable nodes of one scene. Every press ends exactly once. */
export class TouchSession implements SceneObserver {
  readonly #contacts = new Map<number, Contact>();
  readonly #hovers = new Map<number, { node: SceneNode; sample: Sample }>();
  readonly #clicks = new ClickCounter();
  readonly #queue = new SampleQueue((sample) => this.#route(sample));
  #isCheckQueued = false;
  /** Set in a scene that has a scroll area. */
  scrolling: SampleFilter | undefined;

  constructor(
    readonly scene: Scene,
    readonly options: Partial<PropsOf<typeof touchOptions>> = {},
  ) {
    scene.observers.add(this);
  }

  get pressing(): boolean {
    return this.#contacts.size > 0;
  }

  /** Whether some pointer is over a touchable node. */
  get hovering(): boolean {
    return this.#hovers.size > 0;
  }

  input(sample: Sample): void {
    if (this.options.touchDelivery === 'queued') return this.#queue.add(sample);
    this.#queue.flush();
    this.#route(sample);
  }

  /** Presses a node as a key does, at a point in the scene. */
  pressByKey(node: SceneNode, x: number, y: number): void {
    if (!this.#takesInput(node) || this.#contacts.has(KEYBOARD)) return;
    const sample: Sample = { phase: 'down', pointerId: KEYBOARD, pointerType: 'keyboard', x, y };
    const contact: Contact = { lineage: lineageOf(node), sample };
    this.#contacts.set(KEYBOARD, contact);
    this.#awaitLongClick(contact);
    this.#setPressed(node, sample, true);
  }

  releaseByKey(phase: 'up' | 'cancel'): void {
    const contact = this.#contacts.get(KEYBOARD);
    if (contact) this.#end(contact, { ...contact.sample, phase });
  }

  /** Ends every press, as when the window loses focus. */
  cancelAll(): void {
    this.#queue.flush();
    this.scrolling?.cancelAll();
    for (const contact of [...this.#contacts.values()]) this.#cancel(contact);
    for (const { sample } of [...this.#hovers.values()]) this.#setHovered(undefined, sample);
  }

  /**
   * Ends the presses on nodes that are about to be removed or changed, while their behaviors still run. Events
   * do not bubble from a removed node, so its nearest remaining ancestor gets the events separately.
   */
  interrupt(
    isAffected: (node: SceneNode) => boolean,
    isRemoved: (node: SceneNode) => boolean,
  ): void {
    for (const contact of [...this.#contacts.values()]) {
      const { lineage, sample } = contact;
      const [owner] = lineage;
      if (!owner || !isAffected(owner)) continue;
      const wasPressed = statesOf(owner).has('pressed');
      this.#cancel(contact);
      const ancestor = isRemoved(owner) && lineage.find((node) => !isRemoved(node));
      if (!ancestor || statesOf(owner).has('pressed')) continue;
      if (sample.pointerId !== KEYBOARD) this.send(ancestor, 'touch', sample, { phase: 'cancel' });
      if (wasPressed) this.send(ancestor, 'pressed', sample, { value: false });
    }
  }

  areasAt({ x, y }: Pick<Sample, 'x' | 'y'>): SceneNode[] {
    return this.#pick(x, y).areas;
  }

  /** Sends a pointer event to a node or, if the node has left the scene, to the nearest of its former ancestors. */
  send(node: SceneNode, name: string, sample: Sample, extra: object, lineage = [node]): unknown[] {
    applyPending();
    const target = lineage.find(({ scene }) => scene === this.scene) ?? this.scene.root;
    const { pointerId, pointerType, x, y } = sample;
    const local = this.scene.picker!.toLocal(target, x, y);
    const detail: Omit<PointerDetail, 'displayId'> = {
      pointerId,
      pointerType,
      x,
      y,
      localX: local.x,
      localY: local.y,
      ...(local.z !== undefined && { localZ: local.z }),
    };
    return sendInput(target, name, { ...detail, ...extra }).replies;
  }

  treeChanged(): void {
    if (this.#isCheckQueued || !(this.#contacts.size + this.#hovers.size)) return;
    this.#isCheckQueued = true;
    // The check waits until the change is complete.
    queueMicrotask(() => {
      this.#isCheckQueued = false;
      this.#dropUnreachable();
    });
  }

  nodeChanged(_: SceneNode, name: string | undefined): void {
    if (!name || /^(hidden|disabled|touchable|opens|modal)$/.test(name)) this.treeChanged();
  }

  #pick(x: number, y: number): ReturnType<typeof areasAt> {
    applyPending();
    const picked = areasAt(this.scene, this.scene.picker!, x, y);
    if (this.options.touchOrder === 'bottom-first') picked.areas.reverse();
    return picked;
  }

  #route(sample: Sample): void {
    if (this.scrolling) this.scrolling.filter(sample);
    else this.deliver(sample);
  }

  /** Sends the events for a sample to the nodes. */
  deliver(sample: Sample): void {
    this.#dropUnreachable();
    const { phase, pointerId, pointerType } = sample;
    const contact = this.#contacts.get(pointerId);
    if (phase === 'down') {
      if (contact) this.#cancel(contact);
      this.#begin({ ...sample });
    } else if (contact && phase === 'move') this.#move(contact, { ...sample });
    else if (contact && phase !== 'leave') this.#end(contact, sample);
    const canHover = pointerType !== 'touch' && phase !== 'leave' && phase !== 'cancel';
    this.#setHovered(canHover ? this.areasAt(sample)[0] : undefined, sample);
  }

  #begin(sample: Sample): void {
    const { root } = this.scene;
    const contact: Contact = { lineage: [], sample };
    this.#contacts.set(sample.pointerId, contact);
    const { areas, isCoveredByPopup } = this.#pick(sample.x, sample.y);
    const owner = areas.concat(isCoveredByPopup ? [] : root).find((area) => {
      if (!this.#takesInput(area)) return false;
      contact.lineage = lineageOf(area);
      if (!this.#sendTouch(contact, sample).includes(PASS) || area === root) return true;
      // The node has passed the touch on, and still needs an end to its `down`.
      this.#sendTouch(contact, { ...sample, phase: 'cancel' });
      return false;
    });
    if (!owner) {
      this.#contacts.delete(sample.pointerId);
      return;
    }
    if (!this.#takesInput(owner)) return this.#cancel(contact);
    // A handler may have ended the press already.
    if (this.#contacts.get(sample.pointerId) !== contact) return;
    if (owner.props.drag) contact.drag = new Drag(owner, sample, this);
    if (owner !== root) this.#awaitLongClick(contact);
    this.#setPressed(owner, sample, true);
  }

  #awaitLongClick(contact: Contact): void {
    const owner = contact.lineage[0]!;
    // A second finger on a node does not make a second long click.
    if (statesOf(owner).has('pressed')) return;
    const duration = this.options.longClickTime ?? touchOptions.longClickTime.default;
    contact.longPress = new LongPress(contact.sample, duration, () => {
      if (this.#takesInput(owner)) this.send(owner, 'long-click', contact.sample, { long: true });
    });
  }

  #move(contact: Contact, sample: Sample): void {
    const [owner] = contact.lineage;
    contact.sample = sample;
    contact.longPress?.move(sample, this.scene.extent.zoom);
    if (owner && this.options.touchBinding === 'none' && !this.#isOver(owner, sample)) {
      this.#cancel(contact);
      contact = { lineage: [], sample };
      this.#contacts.set(sample.pointerId, contact);
    }
    this.#sendTouch(contact, sample);
    contact.drag?.move(sample);
  }

  #end(contact: Contact, sample: Sample): void {
    if (!this.#contacts.delete(sample.pointerId)) return;
    const { lineage, drag, longPress } = contact;
    const [owner] = lineage;
    longPress?.stop();
    const long = !!longPress?.isLong;
    const byKey = sample.pointerId === KEYBOARD;
    const isClick =
      sample.phase === 'up' && !drag?.started && owner && (byKey || this.#isOver(owner, sample));
    if (!byKey) this.#sendTouch(contact, sample);
    drag?.end(sample);
    if (!owner) return;
    // Of several fingers on one node, only the last to lift clicks.
    const isReleased = this.#setPressed(owner, sample, false, lineage);
    // Only the node's own handler replaces the click. A Stop button must click however long it is held.
    const isUsed = long && owner.behaviors.some((behavior) => behavior.listensTo('long-click'));
    if (isReleased && isClick && !isUsed && this.#takesInput(owner))
      this.send(owner, 'click', sample, { count: this.#clicks.count(owner), long });
  }

  #cancel(contact: Contact): void {
    this.#end(contact, { ...contact.sample, phase: 'cancel' });
  }

  #sendTouch({ lineage }: Contact, sample: Sample): unknown[] {
    const node = lineage[0] ?? this.areasAt(sample)[0] ?? this.scene.root;
    return this.send(node, 'touch', sample, { phase: sample.phase }, lineage[0] && lineage);
  }

  #setPressed(node: SceneNode, sample: Sample, value: boolean, lineage?: SceneNode[]): boolean {
    const hasChanged = statesOf(node).setCause('pressed', sample.pointerId, value);
    if (hasChanged) this.send(node, 'pressed', sample, { value }, lineage);
    return hasChanged;
  }

  #setHovered(node: SceneNode | undefined, sample: Sample): void {
    const { pointerId } = sample;
    const before = this.#hovers.get(pointerId)?.node;
    if (node === before) return;
    if (node) this.#hovers.set(pointerId, { node, sample: { ...sample } });
    else this.#hovers.delete(pointerId);
    if (before && statesOf(before).setCause('hovered', pointerId, false) && before.live)
      this.send(before, 'hover', sample, { value: false });
    if (node && statesOf(node).setCause('hovered', pointerId, true) && node.live)
      this.send(node, 'hover', sample, { value: true });
  }

  #isOver(node: SceneNode, sample: Sample): boolean {
    const { root, extent } = this.scene;
    if (node !== root) return this.areasAt(sample).includes(node);
    return Math.min(sample.x, sample.y, extent.width - sample.x, extent.height - sample.y) >= 0;
  }

  #takesInput(node: SceneNode): boolean {
    // A handler may just have changed the markup.
    applyPending();
    return node.scene === this.scene && (node === this.scene.root || isReachable(node));
  }

  #dropUnreachable(): void {
    applyPending();
    for (const contact of [...this.#contacts.values()]) {
      if (contact.lineage[0] && !this.#takesInput(contact.lineage[0])) this.#cancel(contact);
    }
    for (const { node, sample } of [...this.#hovers.values()]) {
      if (!this.#takesInput(node)) this.#setHovered(undefined, sample);
    }
  }
}
