import { behaviorArgTypes, behaviorMeta, elementArgTypes } from './arg-types.js';

/** Writes a story's arguments as attributes. A control that is empty or off gives none. */
export const attributes = (args) =>
  Object.entries(args)
    .filter(([, value]) => ![undefined, false, ''].includes(value))
    .map(([name, value]) => {
      const text = String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
      return value === true ? name : `${name}="${text}"`;
    })
    .join(' ');

/** Writes an element, with its children indented for the story's source view. */
export function element(start, ...children) {
  const inside = children.map((child) => `\n${child}`.replaceAll('\n', '\n  ')).join('');
  return `<${start.trim()}>${inside && `${inside}\n`}</${start.split(' ')[0]}>`;
}

export const behavior = (step, ...children) =>
  element(step.replace(/^\S+/, 'cgi-behavior type="$&"'), ...children);

/** Behaviors, each nested in the one before. */
export const chain = (...steps) =>
  steps.reduceRight((inner, step) => (inner ? behavior(step, inner) : behavior(step)), '');

export const on = (event, ...children) => behavior(`event-handler event="${event}"`, ...children);

export const scene = (...content) =>
  element('cgi-scene width="300" height="200" label="Example"', ...content);

export const text = (place, ...content) =>
  element(`cgi-text ${place} text-anchor="middle" dominant-baseline="central"`, ...content);

/** A plain button in one of three places along the bottom, which runs some behaviors on a click. */
export const button = (place, label, ...onClick) =>
  element(
    `cgi-rect x="${8 + place * 96}" y="148" width="92" height="44" rx="6" fill="var(--cgi-track)" touchable`,
    text(`x="46" y="22" text="${label}"`),
    on('click', ...onClick),
  );

export const lamp = (...content) =>
  element(
    'cgi-circle id="lamp" x="150" y="70" r="40" fill="var(--cgi-track)" touchable label="Lamp"',
    ...content,
  );

export const needle = (...content) =>
  element('cgi-path x="150" y="90" d="M-3 0 0-70 3 0Z"', ...content);

export const readout = (...content) => text('x="150" y="70" font-size="32"', ...content);

export const light = behavior('set target="#lamp" property="fill" value="var(--cgi-value)"');
export const darken = behavior('set target="#lamp" property="fill" value="var(--cgi-track)"');

/** A simulated tag, and what comes after it. */
export const simulating = (name, more, content) =>
  `${element('cgi-source type="simulator"', element(`cgi-tag name="${name}" ${more}`))}\n${content}`;

/** The shared part of an element's stories. Its docs come from the manifest. */
export const elementStories = (tagName, render) => ({
  component: tagName,
  argTypes: elementArgTypes(tagName),
  render: (args) => render(attributes(args), args),
});

export const shapeStories = (tagName, ...content) =>
  elementStories(tagName, (given) => scene(element(`${tagName} ${given}`, ...content)));

/** The shared part of a behavior's stories. `render` gets a function that writes it. */
export function behaviorStories(type, render) {
  const { description } = behaviorMeta(type);
  return {
    argTypes: behaviorArgTypes(type),
    parameters: { docs: { description: { component: description } } },
    render: (args) => render((...children) => behavior(`${type} ${attributes(args)}`, ...children)),
  };
}
