import { Behavior } from '../../core/behavior.js';
import type { Cancel } from '../../core/clock.js';
import { lineageOf, watchPresence } from '../../core/ancestors.js';
import type { SceneNode } from '../../core/node.js';
import { readingOf } from '../../core/reading.js';
import { isEnabled } from '../../input/areas.js';
import { statesOf } from '../../input/node-states.js';
import { dispatchFrom } from '../shared/events.js';
import type { Stateful } from './stateful.js';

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
    },
    outputs: ['state-changed'],
  })
  implements Stateful
{
  readonly stateNames = STATES;
  #control!: SceneNode;
  #activeStates: string[] | undefined;
  #accessibleSelected: boolean | undefined;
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
    this.dispose();
    this.#control = lineageOf(this.node).find(({ props }) => props.touchable) ?? this.node;
    const onChange = () => this.changed();
    this.#cancels = [statesOf(this.#control).watch(onChange), watchPresence(this.node, onChange)];
    this.changed();
  }

  override changed(): void {
    const { state, selected, toggle } = this.props;
    const before = this.#activeStates;
    const activeStates = STATES.filter((name) => this.isIn(name));
    this.#activeStates = activeStates;
    this.#setAccessibleSelected(toggle ? selected : undefined);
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
    for (const cancel of this.#cancels.splice(0)) cancel();
    if (this.#control) this.#setAccessibleSelected(undefined);
  }

  #setAccessibleSelected(selected: boolean | undefined): void {
    if (selected === this.#accessibleSelected) return;
    this.#accessibleSelected = selected;
    statesOf(this.#control).selected = selected;
    this.#control.invalidate();
  }
}
