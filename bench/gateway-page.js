import { settled, tags } from './cgi.js';

const filtered = (field) => `values[?@.id=='Line.PLC.Tag{item}'].${field}`;
const FORMS = {
  'list-path': [
    'list-path="values" path="v" quality-path="q" time-path="t"',
    'item="Line.PLC.Tag{item}"',
  ],
  filters: [
    '',
    `path="${filtered('v')}" quality-path="${filtered('q')}" time-path="${filtered('t')}"`,
  ],
};

/** Tags with a range and a limit, each of which reads one item. */
window.start = async ({ form, topic, count }) => {
  const [ofGroup, ofTag] = FORMS[form];
  document.body.innerHTML = `<cgi-source type="mqtt" url="/mqtt"><cgi-tag-group topic="${topic}" ${ofGroup}>
    <cgi-repeat count="${count}" from="0"><template>
      <cgi-tag name="t{item}" ${ofTag} min="0" max="100" high-alarm="90"></cgi-tag>
    </template></cgi-repeat></cgi-tag-group></cgi-source>`;
  await settled();
  while (document.querySelector('cgi-source').status.state !== 'online')
    await new Promise((resume) => setTimeout(resume, 20));
  const names = Array.from({ length: count }, (_, i) => `t${i}`);
  // A bad reading must not count as an update.
  window.arrivals = () =>
    names.reduce(
      (sum, name) => sum + (tags.get(name).quality === 'bad' ? 0 : tags.arrivals(name)),
      0,
    );
};
