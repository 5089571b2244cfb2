import { behavior, chain, element, elementStories, on, scene } from '../support.js';

export default {
  ...elementStories('cgi-block', (given, { name }) =>
    [
      element(
        `cgi-block ${given}`,
        element('cgi-property name="count" type="number" default="1"'),
        element('cgi-property name="emitter" type="node"'),
        element(
          'template',
          on('click', behavior('check-click count="{count}" emitter="{emitter}"'), element('slot')),
        ),
      ),
      scene(
        element(
          'cgi-rect id="panel" x="70" y="60" width="160" height="80" fill="white" stroke="var(--cgi-line)" touchable label="Panel"',
          chain(`${name} count="1" emitter="#panel"`, 'set property="fill" value="red"'),
          chain(`${name} count="2" emitter="#panel"`, 'set property="fill" value="green"'),
        ),
      ),
    ].join('\n'),
  ),
  title: 'Reuse/Block',
};

/** One block, used twice: red on a click, and green on a double click. */
export const OnClick = { args: { name: 'on-click' } };
