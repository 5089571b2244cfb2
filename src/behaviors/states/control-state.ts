import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import { watchPresence } from '../../core/ancestors.js';
import type { SceneEvent } from '../../core/event.js';
import type { SceneNode } from '../../core/node.js';
import { readingOf } from '../../core/reading.js';
import { controlOf, isEnabled } from '../../input/areas.js';
import { addAriaSource, ARIA, statesOf } from '../../input/node-states.js';
import { dispatchFrom } from '../shared/events.js';
import { claimSubject, fieldsOf, refuseRequest } from '../shared/requests.js';
import { groupOf, type SelectionGroupBehavior } from './selection-group.js';
import { requestedStateMistake, type Stateful, stateProperties, switchMode } from './stateful.js';

/** In order of priority. */
const STATES = ['disabled', 'pressed', 'selected', 'hovered', 'focused', 'enabled'] as const;

export class ControlStateBehavior
  extends Behavior.with({
    name: 'Control state',
    role: 'control',
    children: ['value'],
    category: 'Control',
    description:
      'Watches the nearest touchable node. Passes on the first of these states that applies: disabled, pressed, selected, hovered, focused and enabled.',
    properties: {
      state: {
        type: 'enum',
        values: STATES,
        description: 'Passes on whether this state applies, in place of a name.',
      },
      selected: { type: 'boolean', description: 'Whether the control is selected.' },
      toggle: { type: 'boolean', description: 'Makes screen readers announce a toggle button.' },
      value: {
        type: 'value',
        description:
          "In a selection group, the value that stands for the control. By default, the node's label.",
      },
    },
    inputs: ['change-state'],
    outputs: ['state-changed'],
  })
  implements Stateful
{
  readonly stateNames = STATES;
  #control!: SceneNode;
  #activeStates: string[] | undefined;
  #group: SelectionGroupBehavior | undefined;
  #stopDescribing: Cancel | undefined;
  #cancels: Cancel[] = [];

  isIn(state: string): boolean {
    if (state === 'selected') return this.props.selected;
    if (state === 'enabled' || state === 'disabled') {
      return isEnabled(this.#control) === (state === 'enabled');
    }
    return statesOf(this.#control).has(state as 'pressed');
  }

  switchState(state: string, on: boolean): string | undefined {
    if (state === 'selected') this.set('selected', on);
    else if (state === 'enabled' || state === 'disabled')
      this.#control.set('disabled', on === (state === 'disabled'));
    else return `only the operator can make a control ${state}.`;
  }

  override init(): void {
    this.rebind();
  }

  override rebind(): void {
    const before = { control: this.#control, group: this.#group };
    this.#stopWatching();
    this.#control = controlOf(this.node);
    this.#control.host?.makeControl?.();
    this.#group = groupOf(this.#control);
    if (before.group !== this.#group || before.control !== this.#control) {
      before.group?.unregister(before.control, this);
      this.#group?.register(this.#control, this);
    }
    const onChange = () => this.changed();
    this.#cancels = [statesOf(this.#control).watch(onChange), watchPresence(this.node, onChange)];
    this.changed();
  }

  override onEvent(request: SceneEvent): void {
    const fields = fieldsOf(request, { state: stateProperties.state, mode: switchMode });
    if (!fields) return;
    const { mode, state = typeof request.detail === 'string' ? request.detail : '' } = fields;
    const mistake = requestedStateMistake(state);
    if (mistake) return refuseRequest(request, mistake);
    if (request.strategy === 'broadcast') this.#group?.collectChanges();
    // Several behaviors may watch one control, which must be toggled only once.
    const subject = state === 'selected' && !this.#group ? this : this.#control;
    if (claimSubject(request, subject))
      this.switchState(state, mode === 'toggle' ? !this.isIn(state) : mode === 'on');
  }

  override changed(name?: string): void {
    if (name === 'selected' || name === 'value') this.#group?.memberChanged(this.#control, this);
    this.#describe(name === 'selected');
    const { state } = this.props;
    const before = this.#activeStates;
    const activeStates = STATES.filter((name) => this.isIn(name));
    this.#activeStates = activeStates;
    const value = state ? activeStates.includes(state) : activeStates[0];
    if (value !== this.output?.value) this.emit(readingOf(value));
    if (!before) return;
    for (const name of STATES) {
      const on = activeStates.includes(name);
      if (on === before.includes(name) || name === 'disabled') continue;
      dispatchFrom(this, 'state-changed', { state: name, value: on });
    }
  }

  override dispose(): void {
    this.#stopWatching();
    this.#group?.unregister(this.#control, this);
    this.#group = undefined;
  }

  #stopWatching(): void {
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.#stopDescribing?.();
    this.#stopDescribing = undefined;
  }

  /** Tells screen readers about a toggle button. A selection group describes its members itself. */
  #describe(hasSelectionChanged: boolean): void {
    const control = this.#control;
    if (!this.props.toggle || this.#group) {
      this.#stopDescribing?.();
      this.#stopDescribing = undefined;
      return;
    }
    const attributes = () => ({ 'aria-pressed': this.props.selected });
    this.#stopDescribing ??= addAriaSource(control, { attributes });
    if (hasSelectionChanged) control.scene?.nodeChanged(control, ARIA);
  }
}
