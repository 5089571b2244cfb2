import { attributes, element, elementStories } from '../support.js';

/** The arguments for a device that ignores commands. */
export const NO_ANSWER = { 'answer-after': 'never', 'write-timeout': '2s' };

const device = (description) => ({ description, table: { category: 'simulated device' } });

const DEVICE_ARG_TYPES = {
  'device-value': device('The value that the device starts with.'),
  'answer-after': device('How long the device takes to carry out a command, or never.'),
  'write-timeout': device('How long a command waits for feedback.'),
};

/** The arguments that bind a control to a simulated device, which starts at `value`. */
export const bound = (tag, value) => ({ tag, 'device-value': value, 'answer-after': '600ms' });

/** A control's stories. In those with a `tag`, a simulator has that tag, with `declaration`. */
export function controlStories(name, declaration, ...content) {
  const tagName = `cgi-${name}`;
  const stories = elementStories(tagName, (_, args) => {
    const { 'device-value': value, 'answer-after': delay, 'write-timeout': timeout, ...own } = args;
    const control = element(`${tagName} ${attributes(own)}`, ...content);
    if (!own.tag) return control;
    const behavior = attributes({ value, 'answer-after': delay, 'write-timeout': timeout });
    const tag = element(`cgi-tag name="${own.tag}" ${declaration} ${behavior}`);
    return `${element('cgi-source type="simulator"', tag)}\n${control}`;
  });
  return { ...stories, argTypes: { ...stories.argTypes, ...DEVICE_ARG_TYPES } };
}
