// Angular checks no binding on a custom element, but does check the inputs of a directive on one.
// These are written in the partial format in which Angular libraries are published.
import { propertyName } from '../../dist/lib/core/property.js';
import { offered } from './markup-types.mjs';
import { elements } from './vocabulary.mjs';

const className = (words) => propertyName(`-${words}`);

const inputsOf = (attributes, owner) =>
  offered(attributes).map(({ name, required = false, description }) => ({
    name,
    required,
    description,
    type: `${owner}['${name}']`,
  }));

const OWNERS = { 'cgi-behavior': 'BehaviorAttributes', 'cgi-source': 'SourceAttributes' };

const CREDENTIALS = {
  name: 'credentials',
  required: false,
  description: 'Asked before each connection.',
  type: "ElementProperties['cgi-source']['credentials']",
};

/** One for each element, and one more for each `type` that decides on its attributes. */
const directives = elements.flatMap(({ tagName, description, attributes, variants }) => {
  const plain = { name: className(tagName), selector: tagName, description };
  if (!variants)
    return { ...plain, inputs: inputsOf(attributes, `ElementAttributes['${tagName}']`) };
  const owner = OWNERS[tagName];
  const type = { name: 'type', required: true, description: 'Its type.', type: `keyof ${owner}` };
  return [
    { ...plain, inputs: tagName === 'cgi-source' ? [type, CREDENTIALS] : [type] },
    ...variants.map((variant) => ({
      name: className(`${tagName}-${variant.type}`),
      selector: `${tagName}[type=${variant.type}]`,
      description: variant.description,
      inputs: inputsOf(variant.attributes, `${owner}['${variant.type}']`),
    })),
  ];
});

const names = directives.map(({ name }) => name);

function declaration({ name, selector, description, inputs }) {
  const fields = inputs.map(
    (input) => `  /** ${input.description} */\n  '${input.name}': ${input.type};`,
  );
  const meta = inputs.map(
    ({ name, required }) => `'${name}': { alias: '${name}'; required: ${required} }`,
  );
  return `/** ${description} */
export declare class ${name} {
${fields.join('\n')}
  static ɵfac: i0.ɵɵFactoryDeclaration<${name}, never>;
  static ɵdir: i0.ɵɵDirectiveDeclaration<${name}, '${selector}', never, { ${meta.join('; ')} }, {}, never, never, true, never>;
}`;
}

function definition({ name, selector, inputs }) {
  const common = `minVersion: '14.0.0', version: '21.0.0', ngImport: i0, type: ${name}`;
  const meta = inputs.map(({ name }) => `'${name}': '${name}'`);
  return `export class ${name} extends Forwarder {
  static ɵfac = i0.ɵɵngDeclareFactory({ ${common}, deps: [], target: i0.ɵɵFactoryTarget.Directive });
  static ɵdir = i0.ɵɵngDeclareDirective({ ${common}, isStandalone: true, selector: '${selector}', inputs: { ${meta.join(', ')} }, usesOnChanges: true });
}`;
}

export const angularTypes = `import * as i0 from '@angular/core';
import type {
  BehaviorAttributes, ElementAttributes, ElementEvents, ElementProperties, SourceAttributes,
} from './markup.js';

declare global {
  interface HTMLElementEventMap extends Omit<ElementEvents, keyof GlobalEventHandlersEventMap> {}
}

${directives.map(declaration).join('\n\n')}

/** For a component's \`imports\`, in place of \`CUSTOM_ELEMENTS_SCHEMA\`. */
export declare const CGI_ELEMENTS: readonly [${names.map((name) => `typeof ${name}`).join(', ')}];
`;

export const angularDirectives = `import * as i0 from '@angular/core';

/** Hands inputs on: as properties where the element has them, and otherwise, as on a server, as attributes. */
class Forwarder {
  #element = i0.inject(i0.ElementRef).nativeElement;

  ngOnChanges(changes) {
    const element = this.#element;
    for (const [name, { currentValue: value, firstChange }] of Object.entries(changes)) {
      // Angular has written a static attribute already.
      if (firstChange && element.getAttribute(name) === value) continue;
      if (name in element) element[name] = value;
      else if (value === null || value === undefined) element.removeAttribute(name);
      else if (isText(value)) element.setAttribute(name, value);
      else element[name] = value;
    }
  }
}

const isPlain = (value) => Object(value) !== value;
const isText = (value) => isPlain(value) || (Array.isArray(value) && value.every(isPlain));

${directives.map(definition).join('\n\n')}

export const CGI_ELEMENTS = [${names.join(', ')}];
`;
