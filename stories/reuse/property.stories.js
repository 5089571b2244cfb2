import { fixed } from '../arg-types.js';
import { element, elementStories, scene, text } from '../support.js';

export default {
  ...elementStories('cgi-property', (given, { name }) =>
    scene(
      element(
        'cgi-view name="only"',
        element(`cgi-property ${given}`),
        element('template', text('x="150" y="100"', `It is {${name}}`)),
      ),
    ),
  ),
  title: 'Reuse/Property',
};

export const WithDefault = {
  args: { name: 'speed', type: 'number', default: '40' },
  parameters: fixed('name', 'type'),
};
