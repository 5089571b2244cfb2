import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';

export class CheckDisplayBehavior extends Behavior.with({
  name: 'Check display',
  role: 'condition',
  category: 'Conditions',
  description: 'Matches input that came from one of some displays.',
  properties: {
    displays: {
      type: 'string',
      required: true,
      alias: 'display',
      description: 'One or more display ids, with spaces between.',
    },
  },
}) {
  /** The ids that match, in lower case. */
  get ids(): string[] {
    return this.props.displays?.toLowerCase().match(/[^\s,]+/g) ?? [];
  }

  override test(event: SceneEvent): boolean | undefined {
    const id = fieldOf(event, 'displayId');
    return typeof id === 'string' ? this.ids.includes(id.toLowerCase()) : undefined;
  }
}
