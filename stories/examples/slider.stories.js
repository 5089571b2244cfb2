import { behavior, chain, element, on, scene, text } from '../support.js';

const step = (keys, by) =>
  on(
    'key',
    behavior(`check-key keys="${keys}"`),
    behavior(`change-value mode="relative" value="${by}" min="0" max="200"`),
  );

const follow = behavior('change-value field="localX" min="0" max="200"');
const when = (phase) => behavior(`check-touch phase="${phase}"`);

export default {
  title: 'Examples/Slider',
  render: ({ position }) =>
    scene(
      element(
        'cgi-node x="50" y="110" touchable label="Level"',
        element('cgi-rect x="-22" y="-22" width="244" height="44" fill="transparent"'),
        element('cgi-rect y="-3" width="200" height="6" rx="3" fill="var(--cgi-track)"'),
        element('cgi-rect id="fill" y="-3" height="6" rx="3" fill="var(--cgi-value)"'),
        element('cgi-circle id="thumb" r="11" fill="var(--cgi-value)"'),
        text('id="level" x="100" y="-50" font-size="28"'),
        behavior(
          `value value="${position}"`,
          behavior('set target="#thumb" property="x"'),
          behavior('set target="#fill" property="width"'),
          chain(
            'map from="0 200" to="0 100"',
            'accessible as="slider" unit="%" decimals="0"',
            'format decimals="0" unit="%"',
            'set target="#level" property="text"',
          ),
        ),
        on('touch', behavior('any', when('down'), when('move')), follow),
        step('ArrowRight ArrowUp', 10),
        step('ArrowLeft ArrowDown', -10),
      ),
    ),
};

/** Made of nodes and behaviors alone. Drag it, or use the arrow keys. */
export const Slider = { args: { position: 80 } };
