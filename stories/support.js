import { behaviorTypes } from 'cgi-elements';

const CONTROLS = { number: 'number', length: 'number', angle: 'number', boolean: 'boolean' };

const attributeName = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A control for each property in a schema, under the name of its attribute. */
export const controlsFor = (schema) =>
  Object.fromEntries(
    Object.entries(schema).map(([name, { type, values, description }]) => [
      attributeName(name),
      {
        description,
        control: values ? 'select' : (CONTROLS[type] ?? 'text'),
        options: values,
        table: { category: 'attributes' },
      },
    ]),
  );

/** Writes a story's arguments as attributes. */
export const attributes = (args) =>
  Object.entries(args)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => {
      const text = String(value).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
      return value === true ? name : `${name}="${text}"`;
    })
    .join(' ');

export const scene = (content) => `<cgi-scene width="300" height="200" label="Example">
  ${content}
</cgi-scene>`;

/** The shared part of an element's stories. Its docs come from the manifest. */
export function elementStories(tagName, render) {
  const argTypes = controlsFor(customElements.get(tagName).kind?.meta.properties ?? {});
  const include = Object.keys(argTypes);
  return {
    component: tagName,
    argTypes,
    parameters: { controls: { include } },
    render: (args) => render(attributes(args), args),
  };
}

export const shapeStories = (tagName, content = '') =>
  elementStories(tagName, (given) => scene(`<${tagName} ${given}>${content}</${tagName}>`));

/** The shared part of a behavior's stories. `render` gets the behavior's start tag. */
export function behaviorStories(type, render) {
  const { description, properties } = behaviorTypes().find((meta) => meta.type === type);
  return {
    argTypes: controlsFor(properties),
    parameters: { docs: { description: { component: description } } },
    render: (args) => render(`<cgi-behavior type="${type}" ${attributes(args)}>`),
  };
}

/** A simulated tag. */
export const simulated = (name, more) => `<cgi-source type="simulator">
  <cgi-tag name="${name}" ${more}></cgi-tag>
</cgi-source>`;

/** A page button that sends the event `go` to the node `#lamp` in the scene after it. */
export const sender = (detail) =>
  `<p><button onclick="this.parentElement.nextElementSibling.querySelector('#lamp')
  .dispatch('go', { detail: ${detail} })">Send "go" with ${detail}</button></p>`;
