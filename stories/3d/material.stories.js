import { fixed, unset } from '../arg-types.js';
import { element, elementStories } from '../support.js';
import { mesh, space } from './space.js';

export default {
  ...elementStories('cgi-material', (given) =>
    space(
      element(`cgi-material ${given}`),
      mesh('x="-1.3" material="copper"'),
      mesh('shape="sphere" material="copper"'),
      mesh('x="1.3" shape="cone" material="copper"'),
    ),
  ),
  title: '3D/Material',
};

export const Shared = {
  args: { name: 'copper', finish: 'metal', color: '#c8794a', ...unset('roughness') },
  parameters: fixed('name'),
};
