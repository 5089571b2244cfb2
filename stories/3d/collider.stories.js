import { unset } from '../arg-types.js';
import { behavior, behaviorStories, element } from '../support.js';
import { PHYSICS } from './physics.js';
import { LIGHTS, mesh, space } from './space.js';

export default {
  ...behaviorStories('collider', (collider) =>
    space(
      element('cgi-camera x="2" y="3" z="8" look-at="0 1 0"'),
      ...LIGHTS,
      mesh(
        'y="-0.1" width="7" height="0.2" depth="4" color="var(--cgi-track)"',
        behavior('body motion="fixed"'),
      ),
      element(
        'cgi-node y="2.5" rotation="30"',
        mesh('shape="torus" rotation-x="90" color="var(--cgi-value)"'),
        behavior('body', collider()),
      ),
    ),
  ),
  title: '3D/Collider',
  args: unset('x y z'),
};

export const ARingAsADisc = {
  args: { shape: 'cylinder', radius: 0.625, height: 0.25 },
  parameters: { snippet: PHYSICS },
};
