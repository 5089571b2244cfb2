import { fixed, unset } from '../arg-types.js';
import { element, elementStories, scene } from '../support.js';

const pumps = (name, place = () => '') =>
  [1, 2].map((n) =>
    element(`cgi-pump ${place(n)}label="Pump ${n}" value="1" opens="${name}" parameters="n: ${n}"`),
  );

const faceplate = (given, ...content) =>
  element(
    `cgi-view ${given}`,
    element('cgi-property name="n" type="number"'),
    element('template', ...content),
  );

export default {
  ...elementStories('cgi-view', (given, { name }) =>
    [
      ...pumps(name),
      faceplate(
        given,
        element('cgi-gauge label="Speed" value="{n * 30}"'),
        element('cgi-switch label="Run"'),
      ),
    ].join('\n'),
  ),
  title: 'Scene/View',
};

export const Faceplate = {
  args: { name: 'faceplate', label: 'Pump {n}', popup: true, ...unset('modal frameless') },
  parameters: fixed('name'),
};

export const InAScene = {
  ...elementStories('cgi-view', (given, { name }) =>
    scene(
      ...pumps(name, (n) => `y="${n * 100 - 100}" `),
      faceplate(
        given,
        element('cgi-gauge width="130" height="120" label="Speed" value="{n * 30}"'),
      ),
    ),
  ),
  args: { name: 'faceplate', label: 'Pump {n}', popup: true, ...unset('modal x y') },
  parameters: fixed('name'),
};

export const ScreensWithAddresses = {
  ...elementStories('cgi-view', (given, { name }) =>
    [
      element(
        'nav',
        element(`button opens="${name}"`, 'Overview'),
        element('button opens="tank"', 'Tank'),
      ),
      element(`cgi-view ${given}`, element('cgi-gauge label="Flow" value="40"')),
      element('cgi-view name="tank" route', element('cgi-tank label="Level" value="70"')),
    ].join('\n'),
  ),
  args: { name: 'overview', route: true, ...unset('fit') },
  parameters: fixed('name'),
};
