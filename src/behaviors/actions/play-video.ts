import { Behavior } from '../../core/behavior.js';
import { Video } from '../../nodes/video.js';

export class PlayVideoBehavior extends Behavior.with({
  name: 'Play video',
  role: 'action',
  category: 'Actions',
  dimension: '2d',
  description: 'Plays or pauses a video.',
  properties: {
    target: { type: 'node', description: "The video. By default, the behavior's own node." },
    command: {
      type: 'enum',
      values: ['play', 'pause', 'toggle', 'restart'],
      default: 'play',
      description: 'What to do.',
    },
  },
}) {
  override validate(): string | undefined {
    const { target = this.node } = this.props;
    return !target || target instanceof Video
      ? undefined
      : 'the behavior needs a video. Put it in a <cgi-video>, or set "target".';
  }

  override run(): void {
    const { command, target = this.node } = this.props;
    if (!(target instanceof Video)) return;
    const running = !target.props.paused && target.state !== 'ended';
    if (command === 'pause' || (command === 'toggle' && running)) target.pause();
    else target.play({ restart: command === 'restart' });
  }
}
