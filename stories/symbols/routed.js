import { element, elementStories } from '../support.js';

/** The stories of a line between two symbols of one kind, with a third in its way. */
export const routedStories = (tagName, symbol) =>
  elementStories(tagName, (given) =>
    element(
      'cgi-scene width="560" height="280" label="Example"',
      element(`cgi-${symbol} id="first" label="First" value="on" x="20" y="60"`),
      element(`cgi-${symbol} label="In the way" value="off" x="230" y="70"`),
      element(`cgi-${symbol} id="second" label="Second" value="on" x="440" y="90"`),
      element(`${tagName} from="#first" to="#second" ${given}`),
    ),
  );
