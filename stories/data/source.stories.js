import { elementArgTypes, fixed, unset } from '../arg-types.js';
import { attributes } from '../support.js';

export default {
  title: 'Data/Source',
  component: 'cgi-source',
  argTypes: { ...elementArgTypes('cgi-tag'), ...elementArgTypes('cgi-source') },
  args: {
    name: 'signal',
    min: 0,
    max: 10,
    period: '10s',
    ...unset('signal from to failure seed interval'),
  },
  parameters: fixed('name'),
  render: ({
    seed,
    interval,
    ...tag
  }) => `<cgi-source type="simulator" ${attributes({ seed, interval })}>
  <cgi-tag ${attributes(tag)}></cgi-tag>
</cgi-source>
<cgi-gauge label="Simulated" ${attributes({ tag: tag.name })}></cgi-gauge>`,
};

export const Sine = { args: { signal: 'sine' } };
export const RandomWalk = { args: { signal: 'random-walk' } };
export const Dropout = {
  args: { failure: 'dropout', 'fail-every': '8s', 'fail-for': '4s' },
};
