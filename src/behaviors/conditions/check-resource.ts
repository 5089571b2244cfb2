import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom, emitter } from '../shared/events.js';

export class CheckResourceBehavior extends Behavior.with({
  name: 'Check resource',
  role: 'condition',
  suits: ['resource'],
  category: 'Conditions',
  description: 'Matches a picture or a file that has loaded, or has failed to load.',
  properties: {
    phase: {
      type: 'enum',
      values: ['loaded', 'failed'],
      default: 'loaded',
      description: 'The outcome to match.',
    },
    resource: { type: 'string', description: 'The id of the resource. By default, any.' },
    emitter,
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    const { phase, resource } = this.props;
    const idMatches = resource === undefined || resource === fieldOf(event, 'resource');
    return (
      idMatches && phase === fieldOf(event, 'phase') && comesFrom(event.node, this.props.emitter)
    );
  }
}
