import { unset } from '../arg-types.js';
import { behavior, behaviorStories, needle, scene } from '../support.js';

export default {
  ...behaviorStories('value', (subject) =>
    scene(needle(subject(behavior('set property="rotation"')))),
  ),
  title: 'Behaviors/Value processing/value',
  args: unset('quality stale-after'),
};

export const Good = { args: { value: '40' } };

export const Uncertain = { args: { value: '40', quality: 'uncertain' } };
