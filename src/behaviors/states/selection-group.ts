import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import type { SceneEvent } from '../../core/event.js';
import { markForUpdate } from '../../core/lifecycle.js';
import { isTouchable, type SceneNode } from '../../core/node.js';
import { captureCause, runAsAutomatic } from '../../core/operator-input.js';
import { readingOf, type Value } from '../../core/reading.js';
import { isReachable } from '../../input/areas.js';
import { addAriaSource, ARIA, statesOf } from '../../input/node-states.js';
import { USED } from '../../input/send-input.js';
import { nameOf } from '../../nodes/names.js';
import { fieldOf } from '../shared/detail.js';
import { dispatchFrom } from '../shared/events.js';
import { claimKey } from '../shared/keys.js';
import { checkWhenLoaded } from '../shared/target.js';

type ControlState = Behavior<{ selected: boolean; value: unknown }>;

interface Member {
  /** The `control-state` behaviors that watch the member's node. They all share one selection. */
  readonly states: Set<ControlState>;
  readonly stopDescribing: Cancel;
}

const groups = new WeakMap<SceneNode, SelectionGroupBehavior>();
const eventsThatSelected = new WeakSet<object>();

/** Notes that an action has changed the selection for an event, so that a group does not do so again. */
export function noteSelectionBy(event: SceneEvent): void {
  eventsThatSelected.add(event.identity);
}

function ancestorsOf(node: SceneNode): SceneNode[] {
  const parent = node.html?.parent() ?? node.parent;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

const childrenOf = (node: SceneNode): SceneNode[] => node.html?.children() ?? node.children;

/** Makes the control states that are already running look for their group again. */
function regroup(node: SceneNode): void {
  markForUpdate(node);
  node.html?.children().forEach(regroup);
}

/** The group that a touchable node is a member of. A button inside a member is no member. */
export function groupOf(control: SceneNode): SelectionGroupBehavior | undefined {
  if (control.kind === 'scroll-area' || !isTouchable(control)) return undefined;
  const isBoundary = (node: SceneNode) =>
    groups.has(node) || (isTouchable(node) && node.kind !== 'scroll-area');
  const boundary = ancestorsOf(control).find(isBoundary);
  return boundary && groups.get(boundary);
}

export class SelectionGroupBehavior extends Behavior.with({
  name: 'Selection group',
  role: 'control',
  children: ['value'],
  category: 'Control',
  description:
    'Lets the operator select among the touchable nodes in its node that have a control-state. Passes on the selected values as text.',
  properties: {
    multiple: { type: 'boolean', description: 'Lets several members be selected at once.' },
    followsFocus: {
      type: 'boolean',
      description: 'Makes an arrow key select the member that it moves the focus to.',
    },
  },
  inputs: ['click', 'key', 'focus'],
  outputs: ['member-registered', 'member-unregistered', 'selection-changed'],
}) {
  readonly #members = new Map<SceneNode, Member>();
  readonly #selected = new Set<SceneNode>();
  /** The selection that the page was last told about. */
  #announced: readonly SceneNode[] = [];
  /** Events that wait until a change of the tree is complete. */
  readonly #waiting: (() => void)[] = [];
  #isSelecting = false;
  #isCollecting = false;
  #leaveNode: Cancel | undefined;
  #groupNode: SceneNode | undefined;

  /** The members' nodes, in document order. */
  get members(): SceneNode[] {
    const within = (node: SceneNode): SceneNode[] =>
      this.#members.has(node) ? [node] : childrenOf(node).flatMap(within);
    return within(this.node);
  }

  override validate(): string | undefined {
    const { multiple, followsFocus } = this.props;
    if (multiple && followsFocus)
      return 'follows-focus works only in a group that is not multiple.';
    if (this.node.ownScene && this.node.kind !== 'element')
      return 'the group needs a node of its own. Put it and its members in a <cgi-node>.';
    const other = groups.get(this.node);
    return other && other !== this
      ? 'the node already has a selection group. Remove one.'
      : undefined;
  }

  override init(): void {
    this.rebind();
    this.#emitValues();
    checkWhenLoaded(this, () => this.#checkMembers());
  }

  override rebind(): void {
    const { node } = this;
    if (node === this.#groupNode) return;
    this.dispose();
    if (groups.has(node)) return;
    this.#groupNode = node;
    groups.set(node, this);
    this.#leaveNode = addAriaSource(node, {
      attributes: () => ({ role: 'listbox', 'aria-multiselectable': this.props.multiple }),
      options: () => this.members,
    });
    regroup(node);
  }

  override changed(): void {
    const [first] = this.#selected;
    if (first) this.#select(first, true);
    this.#announceSelection();
    this.#refreshAria();
  }

  override dispose(): void {
    const node = this.#groupNode;
    if (!node) return;
    this.#groupNode = undefined;
    groups.delete(node);
    this.#leaveNode?.();
    regroup(node);
  }

  override onEvent(event: SceneEvent): void {
    const { node, name } = event;
    if (!this.#members.has(node)) return;
    if (name === 'key') this.#onKey(event);
    else if (name === 'focus') this.#refreshAria();
    else if (!eventsThatSelected.has(event.identity)) {
      this.#select(node, !(this.props.multiple && this.#selected.has(node)));
      this.#announceSelection();
    }
  }

  /** @internal */
  register(node: SceneNode, state: ControlState): void {
    const known = this.#members.get(node);
    const attributes = () => ({ role: 'option', 'aria-selected': this.#selected.has(node) });
    const member = known ?? {
      states: new Set(),
      stopDescribing: addAriaSource(node, { attributes }),
    };
    this.#members.set(node, member);
    member.states.add(state);
    if (state.props.selected || this.#selected.has(node)) this.#select(node, true);
    if (known) return;
    this.#afterTreeChange(() => {
      const selected = this.#selected.has(node);
      dispatchFrom(this, 'member-registered', {
        member: node,
        value: this.#valueOf(node),
        selected,
      });
    });
  }

  /** @internal */
  unregister(node: SceneNode, state: ControlState): void {
    const member = this.#members.get(node);
    const value = this.#valueOf(node);
    member?.states.delete(state);
    if (!member || member.states.size) return;
    member.stopDescribing();
    this.#members.delete(node);
    this.#selected.delete(node);
    this.#afterTreeChange(() => dispatchFrom(this, 'member-unregistered', { member: node, value }));
  }

  /** @internal Called when a member's control state has been selected or deselected, or has a new value. */
  memberChanged(node: SceneNode, state: ControlState): void {
    if (this.#isSelecting) return;
    this.#select(node, state.props.selected);
    if (!this.#waiting.length && !this.#isCollecting) this.#announceSelection();
  }

  /** @internal Makes the changes that one broadcast brings to many members count as one change. */
  collectChanges(): void {
    if (this.#isCollecting) return;
    this.#isCollecting = true;
    const withCause = captureCause();
    queueMicrotask(() => {
      this.#isCollecting = false;
      if (this.live) withCause(() => this.#announceSelection());
    });
  }

  #onKey(event: SceneEvent): void {
    if (event.replies.includes(USED)) return;
    if (this.props.multiple && claimKey(event, 'Ctrl+a Meta+a')) {
      for (const member of this.members.filter(isReachable)) this.#select(member, true);
      return this.#announceSelection();
    }
    if (!claimKey(event, 'ArrowUp ArrowLeft ArrowDown ArrowRight Home End')) return;
    const next = memberAfterKey(this.members.filter(isReachable), event);
    if (!next) return;
    statesOf(next).focus?.();
    if (this.props.followsFocus) this.#select(next, true);
    this.#announceSelection();
  }

  #select(node: SceneNode, on: boolean): void {
    this.#isSelecting = true;
    this.#setSelected(node, on);
    if (this.#selected.has(node) && !this.props.multiple) {
      for (const other of this.#selected) if (other !== node) this.#setSelected(other, false);
    }
    this.#isSelecting = false;
  }

  /** A member whose `selected` is set by a chain shows a tag, and so follows only that chain. */
  #setSelected(node: SceneNode, requested: boolean): void {
    const states = [...(this.#members.get(node)?.states ?? [])];
    const bound = states.find(({ writers }) => writers.some(({ name }) => name === 'selected'));
    const on = bound?.props.selected ?? requested;
    if (on && states.length) this.#selected.add(node);
    else this.#selected.delete(node);
    for (const state of states) state.set('selected', on);
  }

  #announceSelection(): void {
    const before = this.#announced;
    const selection = this.#emitValues();
    if (before.length === this.#selected.size && before.every((node) => this.#selected.has(node)))
      return;
    this.#refreshAria();
    dispatchFrom(this, 'selection-changed', selection);
  }

  /** Passes the selection to the nested chains, and returns it. */
  #emitValues(): { value: Value; values: Value[]; members: SceneNode[] } {
    const members = this.members.filter((node) => this.#selected.has(node));
    const values = members.map((node) => this.#valueOf(node));
    const value = values.length === 1 ? values[0]! : values.join(', ');
    this.#announced = members;
    if (value !== this.output?.value) this.emit(readingOf(value));
    return { value, values, members };
  }

  #afterTreeChange(send: () => void): void {
    if (!this.#waiting.length) queueMicrotask(() => runAsAutomatic(() => this.#sendWaiting()));
    this.#waiting.push(send);
  }

  #sendWaiting(): void {
    const events = this.#waiting.splice(0);
    if (!this.live) return;
    // Members that arrive selected in a group with no selection are its initial state, and not a change.
    if (!this.#announced.length) this.#emitValues();
    for (const send of events) send();
    this.#announceSelection();
  }

  #valueOf(node: SceneNode): Value {
    const states = [...(this.#members.get(node)?.states ?? [])];
    const given = states.find(({ props }) => props.value !== undefined)?.props.value;
    return readingOf(given).value ?? node.html?.text() ?? nameOf(node);
  }

  #refreshAria(): void {
    // Each HTML element has a scene of its own.
    const nodes = this.node.html ? [this.node, ...this.#members.keys()] : [this.node];
    for (const node of nodes) node.scene?.nodeChanged(node, ARIA);
  }

  /** A group with no touchable nodes may be waiting for the rows of a repeat. */
  #checkMembers(): void {
    const hasTouchable = (node: SceneNode): boolean =>
      node.children.some((child) => (isTouchable(child) && !child.viewport) || hasTouchable(child));
    if (this.#members.size || !hasTouchable(this.node)) return;
    const message =
      'the group has no members. Give each touchable node in it a behavior of type "control-state".';
    this.report({ code: 'wrong-nesting', message });
  }
}

function memberAfterKey(members: SceneNode[], event: SceneEvent): SceneNode | undefined {
  const key = fieldOf(event, 'key');
  if (key === 'Home') return members[0];
  if (key === 'End') return members.at(-1);
  const step = key === 'ArrowDown' || key === 'ArrowRight' ? 1 : -1;
  return members[members.indexOf(event.node) + step];
}
