import { unset } from '../arg-types.js';
import {
  attributes,
  behavior,
  behaviorStories,
  element,
  needle,
  scene,
  simulating,
} from '../support.js';

export default {
  ...behaviorStories('bind', (subject) =>
    simulating('bind', 'max="10" period="10s"', scene(needle(subject()))),
  ),
  title: 'Behaviors/Value processing/bind',
  args: unset('wrap'),
};

export const Needle = {
  args: { tag: 'bind', to: '-90 90', ease: '500ms', property: 'rotation' },
};

/** In an HTML element, the value is shown as text, with the unit and the decimals of its tag. */
export const InHtml = {
  args: { tag: 'bind-inlet' },
  render: (args) =>
    simulating(
      'bind-inlet',
      'max="10" unit="bar" decimals="2" failure="dropout"',
      element('p', 'Inlet pressure:', behavior(`bind ${attributes(args)}`)),
    ),
};
