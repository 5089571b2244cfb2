import { settled } from './cgi.js';
import { difference, picture } from './pixels.js';

/** An edge in a cached layer is smoothed a little differently from one that is painted directly. */
const ROUNDING = 48;

const elementsIn = (root) =>
  [...root.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot && !element.localName.startsWith('cgi-') && element.node?.live !== false
      ? elementsIn(element.shadowRoot)
      : []),
  ]);

const readingOf = (reading) => reading && [reading.value, reading.quality, reading.range];

/** The tree, properties, readings and pixels of all that is on a stage. */
export async function snapshot({ stage, tags }, tagNames = []) {
  await settled();
  const elements = elementsIn(stage).filter(({ localName }) => localName.includes('-'));
  const parts = elements.map((element) =>
    'behavior' in element ? element.behavior : element.node,
  );
  const plain = (_, value) => (value?.schema ? `part ${parts.indexOf(value)}` : value);
  let remembers = false;
  const facts = elements.map(({ localName, reading }, index) => {
    const part = parts[index];
    const inside = [...(part?.children ?? []), ...(part?.behaviors ?? [])];
    // With no value to set, a chain leaves the last one, under a badge.
    const held = (part?.writers ?? []).filter((writer) => writer.reading.value === null);
    if (held.some((writer) => writer.value !== undefined)) remembers = true;
    // A reference that was never found earns a badge, and one whose target has gone does not.
    if (part?.fault?.harmless) remembers = true;
    // A component that is misplaced keeps the markup that it has made, though none of that runs.
    if (localName === 'fuzz-frame' && !part.live) remembers = true;
    const fact = {
      ...(part?.live && part.props),
      ...Object.fromEntries(held.map(({ name }) => [name, 'unknown'])),
      live: part?.live,
      faulty: part?.live && !!part.fault,
      inside: part?.live && inside.filter((inner) => parts.includes(inner)),
      reading: part?.live && readingOf(reading),
    };
    return `${index} ${localName.replace(/-\d+$/, '')} ${JSON.stringify(fact, plain)}`;
  });
  const drawing = elements.filter(({ shadowRoot }) => {
    const canvas = shadowRoot?.querySelector('canvas');
    return canvas?.width && canvas.height && canvas.checkVisibility();
  });
  return {
    facts: [...tagNames.map((name) => `tag ${name} ${readingOf(tags.get(name))}`), ...facts],
    pictures: drawing.map(picture),
    remembers,
  };
}

export function assertSame(changed, fresh) {
  for (let i = 0; i < Math.max(changed.facts.length, fresh.facts.length); i++) {
    const [a = 'nothing', b = 'nothing'] = [changed.facts[i], fresh.facts[i]];
    if (a === b) continue;
    const only = (one, other) =>
      one.split(/,(?=")/).filter((item) => !other.split(/,(?=")/).includes(item));
    throw new Error(`${a.split('{')[0]} has ${only(a, b)}, and on a fresh page ${only(b, a)}`);
  }
  if (changed.remembers) return;
  if (changed.pictures.length !== fresh.pictures.length)
    throw new Error('a fresh page has another number of canvases');
  for (const [index, pixels] of changed.pictures.entries()) {
    const most = difference(pixels, fresh.pictures[index]);
    if (most > ROUNDING) throw new Error(`canvas ${index} differs from a fresh one by ${most}`);
  }
}
