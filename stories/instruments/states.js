import { unset } from '../arg-types.js';
import { attributes, chain, element, elementStories } from '../support.js';

export const PRESSURE = {
  label: 'Discharge pressure',
  value: '6.2',
  min: 0,
  max: 10,
  unit: 'bar',
  'low-alarm': 1,
  'high-warning': 7.5,
  'high-alarm': 9,
  ...unset('low-warning display-unit decimals quality'),
};

/** An instrument's stories. A doubtful quality comes by a chain, as a plain `value` has none. */
export function instrumentStories(tagName, ...content) {
  const stories = elementStories(tagName, (_, { quality = 'good', ...args }) => {
    if (quality === 'good') return element(`${tagName} ${attributes(args)}`, ...content);
    const feed = chain(
      `value ${attributes({ value: args.value, quality })}`,
      'set property="value"',
    );
    return element(`${tagName} ${attributes({ ...args, value: undefined })}`, ...content, feed);
  });
  stories.argTypes.quality = {
    description: 'The quality of its value.',
    control: 'select',
    options: ['good', 'uncertain', 'stale', 'bad'],
  };
  return stories;
}

/** The arguments that put an instrument for `PRESSURE` into each state. */
export const STATES = {
  Warning: { args: { value: '8.1' } },
  Alarm: { args: { value: '9.4' } },
  OverRange: { args: { value: '13' } },
  UnderRange: { args: { value: '-0.6' } },
  Uncertain: { args: { quality: 'uncertain' } },
  Stale: { args: { quality: 'stale' } },
  Bad: { args: { quality: 'bad' } },
  NoData: { args: { value: undefined } },
};
