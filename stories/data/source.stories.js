import { Simulator } from '../../dist/lib/data/sources/simulator.js';
import { attributes, controlsFor } from '../support.js';

const argTypes = controlsFor({ ...Simulator.meta.properties, ...Simulator.Tag.meta.properties });

export default {
  title: 'Data/Source',
  component: 'cgi-source',
  argTypes,
  parameters: { controls: { include: Object.keys(argTypes) } },
  args: { min: 0, max: 10, period: '10s' },
  render: ({
    seed,
    interval,
    ...tag
  }) => `<cgi-source type="simulator" ${attributes({ seed, interval })}>
  <cgi-tag ${attributes(tag)}></cgi-tag>
</cgi-source>
<cgi-gauge label="Simulated" ${attributes({ tag: tag.name })}></cgi-gauge>`,
};

export const Sine = { args: { name: 'sine', signal: 'sine' } };
export const RandomWalk = { args: { name: 'walk', signal: 'random-walk' } };
export const Dropout = {
  args: { name: 'dropout', failure: 'dropout', 'fail-every': '8s', 'fail-for': '4s' },
};
