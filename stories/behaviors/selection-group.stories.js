import { fixed, unset } from '../arg-types.js';
import { behavior, behaviorStories, chain, element, scene, text } from '../support.js';

const member = (name, place) =>
  element(
    `cgi-rect x="${8 + place * 96}" y="120" width="92" height="44" rx="6" fill="var(--cgi-track)" stroke-width="3" touchable`,
    text(`x="46" y="22" text="${name}"`),
    chain(
      'control-state state="selected"',
      'lookup cases="true: var(--cgi-value); false: none"',
      'set property="stroke"',
    ),
  );

export default {
  ...behaviorStories('selection-group', (subject) =>
    scene(
      text('id="lines" x="150" y="70" font-size="20"'),
      element(
        'cgi-node label="Lines"',
        ...['Line A', 'Line B', 'Line C'].map(member),
        subject(behavior('set target="#lines" property="text"')),
      ),
    ),
  ),
  title: 'Behaviors/Control/selection-group',
  args: unset('multiple follows-focus'),
};

/** Click a line, or move with the arrow keys and press Space. */
export const Single = {};

export const Multiple = { args: { multiple: true }, parameters: fixed('follows-focus') };
