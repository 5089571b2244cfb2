import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { VIDEO_STATES } from '../../nodes/video.js';
import { fieldOf } from '../shared/detail.js';
import { comesFrom, emitter } from '../shared/events.js';

export class CheckVideoBehavior extends Behavior.with({
  name: 'Check video',
  role: 'condition',
  suits: ['video'],
  category: 'Conditions',
  dimension: '2d',
  description: 'Matches a video that has entered a state.',
  properties: {
    state: {
      type: 'enum',
      values: VIDEO_STATES,
      required: true,
      description: 'The state to match.',
    },
    emitter,
  },
}) {
  override test(event: SceneEvent): boolean | undefined {
    return (
      this.props.state === fieldOf(event, 'value') && comesFrom(event.node, this.props.emitter)
    );
  }
}
