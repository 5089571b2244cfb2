import { behaviorStories, element, lamp, light, on, scene } from '../support.js';

export default {
  ...behaviorStories('check-video', (subject) =>
    scene(
      lamp(),
      element(
        'cgi-video x="90" y="125" width="120" height="68" src="belt.webm"',
        on('video', subject(), light),
      ),
    ),
  ),
  title: 'Behaviors/Conditions/check-video',
};

export const Ended = { args: { state: 'ended' } };
