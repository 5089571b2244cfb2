import { defineSource, tags } from 'cgi-elements';
import { mount, unique } from './support.js';

/** Mounts a source of a type of our own, whose other end is the test. `P` in names is a fresh prefix. */
export async function wired(content, attributes = '', after = '') {
  const [type, prefix] = [unique('wire'), unique('p')];
  const wire = { sent: [], topics: new Set() };
  defineSource(type, {
    connect(link) {
      wire.link = link;
      return {
        subscribe: (topics) => topics.forEach((topic) => wire.topics.add(topic)),
        unsubscribe: (topics) => topics.forEach((topic) => wire.topics.delete(topic)),
        send(command) {
          wire.sent.push(command);
          return wire.outcome;
        },
      };
    },
  });
  const own = (text) => text.replaceAll('P/', `${prefix}/`);
  const page = await mount(
    own(`<cgi-source type="${type}" ${attributes}>${content}</cgi-source>${after}`),
  );
  await new Promise((resume) => setTimeout(resume));
  return {
    ...page,
    wire,
    own,
    say: (topic, payload, info) => wire.link.receive(own(topic), payload, info),
    get: (name) => tags.get(own(name)),
    shown: (name) => `${tags.get(own(name)).value} ${tags.get(own(name)).quality}`,
    write: (name, value) => tags.write(own(name), value),
    payloads: () => wire.sent.map(({ payload }) => payload),
  };
}
