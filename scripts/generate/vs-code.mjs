// VS Code's custom data, for HTML and for CSS.
import { allOf, choicesOf, elements, flatAttributes } from './vocabulary.mjs';

const markdown = (value) => value && { kind: 'markdown', value };

const section = (title, entries = []) =>
  entries.length ? `**${title}:** ${entries.map(({ name }) => `\`${name}\``).join(', ')}` : '';

export const htmlData = {
  version: 1.1,
  tags: elements.map((element) => ({
    name: element.tagName,
    description: markdown(
      [
        element.description,
        section('Events', element.events),
        section('CSS parts', element.cssParts),
        section('CSS states', element.cssStates),
      ]
        .filter(Boolean)
        .join('\n\n'),
    ),
    attributes: flatAttributes(element).map((attribute) => ({
      name: attribute.name,
      description: markdown(attribute.description),
      // The set "v" is VS Code's mark for an attribute that takes no value.
      valueSet: attribute.type === 'boolean' ? 'v' : undefined,
      values: choicesOf(attribute)?.map(({ name, description }) => ({
        name,
        description: markdown(description),
      })),
    })),
  })),
};

const selectors = (list, selector) =>
  allOf(list).map(({ name }) => {
    const owners = elements.filter((element) => element[list]?.some((each) => each.name === name));
    const description = `Of ${owners.map(({ tagName }) => `\`${tagName}\``).join(', ')}.`;
    return { name: `${selector}(${name})`, description: markdown(description) };
  });

export const cssData = {
  version: 1.1,
  properties: allOf('cssProperties').map(({ name, description }) => ({ name, description })),
  pseudoClasses: selectors('cssStates', ':state'),
  pseudoElements: selectors('cssParts', '::part'),
};
