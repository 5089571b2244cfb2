import { fixed, unset } from '../arg-types.js';
import { behavior, button, element, elementStories, scene, text } from '../support.js';

export default {
  ...elementStories('cgi-view', (given, { name }) =>
    scene(
      ...['P1', 'P2'].map((pump, i) =>
        button(
          2 * i,
          pump,
          behavior(`transition view="${name}" parameters="pump: ${pump}" effect="fade"`),
        ),
      ),
      element(
        `cgi-view ${given}`,
        element('cgi-property name="pump"'),
        element(
          'template',
          element(
            'cgi-rect x="60" y="10" width="180" height="120" rx="8" fill="var(--cgi-surface)" stroke="var(--cgi-line)"',
          ),
          text('x="150" y="40"', 'Pump {pump}'),
          element('cgi-node y="-76"', button(1, 'Close', behavior('transition close'))),
        ),
      ),
    ),
  ),
  title: 'Scene/View',
};

export const Faceplate = {
  args: { name: 'faceplate', popup: true, ...unset('modal x y') },
  parameters: fixed('name'),
};
