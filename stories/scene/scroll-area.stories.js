import { unset } from '../arg-types.js';
import { element, elementStories, scene, text } from '../support.js';

const row = element(
  'cgi-rect y="{index * 48}" width="230" height="44" rx="6" fill="var(--cgi-track)" touchable',
  text('x="115" y="22" text="Recipe {item}"'),
);

export default {
  ...elementStories('cgi-scroll-area', (given) =>
    scene(
      element(
        `cgi-scroll-area ${given}`,
        element('cgi-repeat count="12"', element('template', row)),
      ),
    ),
  ),
  title: 'Scene/Scroll area',
};

/** Drag the rows, turn the wheel, or use the arrow keys. */
export const Rows = {
  args: { x: 30, y: 15, width: 240, height: 170, label: 'Recipes', ...unset('scroll-y') },
};
