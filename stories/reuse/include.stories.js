import { unset } from '../arg-types.js';
import { element, elementStories, scene } from '../support.js';

export default {
  ...elementStories('cgi-include', (given) => scene(element(`cgi-include ${given}`))),
  title: 'Reuse/Include',
  args: unset('y scale opacity'),
};

export const AFile = {
  args: { x: 50, src: 'data:text/html,<cgi-gauge label=Included value=40></cgi-gauge>' },
};
