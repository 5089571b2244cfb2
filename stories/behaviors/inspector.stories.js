import { fixed } from '../arg-types.js';
import {
  behavior,
  button,
  chain,
  element,
  elementStories,
  needle,
  scene,
  simulating,
} from '../support.js';

const dial = scene(
  element('cgi-scale x="150" y="90" radius="80" start-angle="-90" end-angle="90" min="0" max="10"'),
  needle(
    chain(
      'value tag="pressure"',
      'map from="0 10" to="-90 90"',
      'interpolate duration="200ms"',
      'set property="rotation"',
    ),
  ),
  button(1, 'Twice', behavior('check-click count="2"'), behavior('dispatch event="ping"')),
);

const render = (given) =>
  simulating(
    'pressure',
    'min="0" max="10" unit="bar"',
    `${dial}\n${element(`cgi-inspector ${given}`)}`,
  );

export default {
  ...elementStories('cgi-inspector', render),
  title: 'Behaviors/Inspector',
};

export const OnADial = { args: { open: true, dock: 'none' }, parameters: fixed('open') };
