import { Behavior } from '../../core/behavior.js';
import type { SceneEvent } from '../../core/event.js';
import { Video, videoCommand } from '../../nodes/video.js';
import { requestStrategy, sendRequest } from '../shared/requests.js';

export class PlayVideoBehavior extends Behavior.with({
  name: 'Play video',
  role: 'action',
  category: 'Actions',
  dimension: '2d',
  description: 'Plays or pauses a video.',
  properties: {
    target: {
      type: 'node',
      description: "The video or, with a strategy, any node. By default, the behavior's own node.",
    },
    strategy: requestStrategy,
    command: { ...videoCommand, description: 'What to do.' },
  },
  outputs: ['video-control'],
}) {
  override validate(): string | undefined {
    const { target = this.node, strategy } = this.props;
    return strategy || !target || target instanceof Video
      ? undefined
      : 'the behavior needs a video. Put it in a <cgi-video>, or set "target" or "strategy".';
  }

  override run(cause: SceneEvent): void {
    const { command, strategy, target = this.node } = this.props;
    if (strategy) sendRequest(this, 'video-control', { command, emitter: this }, cause);
    else if (target instanceof Video) target.control(command);
  }
}
