import { behaviorStories, button, chain, needle, scene } from '../support.js';

export default {
  ...behaviorStories('play-animation', (subject) =>
    scene(
      needle(
        chain(
          'animation id="turn" duration="4s" loop playing',
          'keyframes property="rotation" values="0 360"',
        ),
      ),
      button(1, 'Command', subject()),
    ),
  ),
  title: 'Behaviors/Actions/play-animation',
};

export const Reverse = { args: { target: '#turn', command: 'reverse' } };
