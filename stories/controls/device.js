import { defineSource } from 'cgi-elements';
import { element, elementStories } from '../support.js';

const DELAY = 900;

// A device in the page, which answers each command after a while unless its topic says "deaf".
defineSource('story-device', {
  connect: (link) => ({
    subscribe: (topics) =>
      topics.forEach((topic) => link.receive(topic, topic.split('=')[1] ?? '')),
    send({ topic, payload }) {
      if (!topic.includes('deaf')) setTimeout(() => link.receive(topic, payload), DELAY);
    },
  }),
});

/**
 * A control's stories. With a `tag`, that is declared on the device, starting at `start`. A tag whose
 * name has "deaf" in it gets no feedback, and one with "unknown" has no value.
 */
export const controlStories = (name, declaration, start, ...content) =>
  elementStories(`cgi-${name}`, (given, { tag }) => {
    const control = element(`cgi-${name} ${given}`, ...content);
    if (!tag) return control;
    const topic = tag.includes('unknown') ? tag : `${tag}=${start}`;
    const declared = element(
      `cgi-tag name="${tag}" ${declaration} topic="${topic}" write-topic="${topic}"`,
    );
    return `${element('cgi-source type="story-device" stale-after="never"', declared)}\n${control}`;
  });
