import { attributes, behavior, chain, element, on, scene } from '../support.js';

const eased = (cases, set) => chain(`lookup cases="${cases}"`, 'interpolate', set);

export default {
  title: 'Examples/Toggle',
  render: (args) =>
    scene(
      element(
        'cgi-rect x="110" y="78" width="80" height="44" rx="22" touchable label="Lighting"',
        element('cgi-circle id="knob" y="22" r="17" fill="var(--cgi-surface)"'),
        behavior(
          `control-state state="selected" toggle ${attributes(args)}`,
          eased('off: 22; on: 58', 'set target="#knob" property="x"'),
          eased('off: var(--cgi-line); on: var(--cgi-value)', 'set property="fill"'),
        ),
        on('click', behavior('change-state state="selected" mode="toggle"')),
      ),
    ),
};

/** Made of nodes and behaviors alone. */
export const Toggle = { args: { selected: false } };
