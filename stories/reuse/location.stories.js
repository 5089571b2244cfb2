import { fixed } from '../arg-types.js';
import { element, elementStories, scene } from '../support.js';

export default {
  ...elementStories(
    'cgi-location',
    (given) =>
      `${element(`cgi-location ${given}`)}\n${scene(element('cgi-include x="50" src="<cgi-gauge label=Found value=40></cgi-gauge>"'))}`,
  ),
  title: 'Reuse/Location',
};

/** The base and the id make the address together. */
export const Base = {
  args: { manager: 'url', base: 'data:text/html,' },
  parameters: fixed('manager'),
};
