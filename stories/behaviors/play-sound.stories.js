import { behaviorStories, button, scene } from '../support.js';

export default {
  ...behaviorStories('play-sound', (subject) => scene(button(1, 'Press', subject()))),
  title: 'Behaviors/Actions/play-sound',
};

export const Tone = { args: { tone: 'chime', volume: 0.5 } };
