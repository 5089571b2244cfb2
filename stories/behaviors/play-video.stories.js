import { behaviorStories, button, element, scene } from '../support.js';

export default {
  ...behaviorStories('play-video', (subject) =>
    scene(
      element('cgi-video id="belt" x="30" width="240" height="135" src="belt.webm" loop'),
      button(1, 'Press', subject()),
    ),
  ),
  title: 'Behaviors/Actions/play-video',
};

export const Toggle = { args: { target: '#belt', command: 'toggle' } };
