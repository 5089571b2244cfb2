import { behavior, behaviorStories, needle, scene } from '../support.js';

export default {
  ...behaviorStories('set', (subject) => scene(needle(behavior('value value="20"', subject())))),
  title: 'Behaviors/Value processing/set',
};

export const InAChain = { args: { property: 'rotation' } };
