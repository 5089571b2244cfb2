import { Invalid } from '../../core/convert.js';
import { CoreObject } from '../../core/core-object.js';
import { quote } from '../../core/problem.js';
import {
  parseProperty,
  propertyName,
  type PropertyMeta,
  type PropsOf,
  type Schema,
} from '../../core/property.js';
import type { Binding } from '../binding/binding.js';
import { bindingOf } from '../binding/binding-map.js';
import { childrenOf } from '../binding/composed-tree.js';

const TYPES = [
  ...(['string', 'text', 'number', 'length', 'angle', 'duration', 'timeout', 'numbers'] as const),
  ...(['boolean', 'color', 'enum', 'value', 'node', 'behavior'] as const),
];

const properties = {
  /** The name of the attribute, and of its placeholder in the template. */
  name: { type: 'string', required: true },
  /** The type of the property's value. */
  type: { type: 'enum', values: TYPES, default: 'string' },
  /** The value to use when none is given. */
  default: { type: 'value' },
  /** Reports a mistake if the attribute is missing. */
  required: { type: 'boolean' },
  /** The choices of an enum, with spaces between. */
  values: { type: 'string', default: '' },
  /** A description for editors and tools. */
  description: { type: 'text', default: '', cosmetic: true },
} as const satisfies Schema;

export class PublishedProperty extends CoreObject<PropsOf<typeof properties>> {
  static override readonly meta = { properties };

  get meta(): PropertyMeta {
    const { type, required, description } = this.props;
    const values = type === 'enum' ? this.props.values.split(/[\s,]+/) : undefined;
    // A reference is passed on as it is written, and looked up where the template uses it.
    const meta = {
      type: type === 'node' || type === 'behavior' ? 'string' : type,
      values,
      required,
      description,
    } as const;
    return { ...meta, default: parseProperty(meta, this.props.default) };
  }

  override validate(): string | undefined {
    const { name = '', type } = this.props;
    const { default: defaultValue } = this.meta;
    if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(name))
      return `name: write ${quote(name)} in lower case, with hyphens.`;
    if (defaultValue instanceof Invalid) return `default: ${defaultValue.reason}`;
    return type === 'boolean' && defaultValue
      ? 'default: a boolean is false when absent. Give the property the opposite meaning.'
      : undefined;
  }

  override init(): void {
    const { name = '' } = this.props;
    const { element } = this.host as Binding;
    const isReserved =
      /^(key|ref|is|class)$/.test(name) || propertyName(name) in HTMLElement.prototype;
    const message = `name: ${quote(name)} is reserved by HTML elements or by frameworks. Choose another name.`;
    this.setFault('(name)', isReserved ? { code: 'bad-value', message } : undefined, true);
    if (element.parentElement) bindingOf(element.parentElement)?.moved();
  }

  override changed(): void {
    this.init();
  }

  /** @internal */
  override placementError(): string | undefined {
    const isInDefiner = (this.host as Binding).element.parentElement?.matches(
      'cgi-block, cgi-component, cgi-view',
    );
    return isInDefiner
      ? undefined
      : 'a property belongs directly in a block, a component or a view. Is an end tag missing?';
  }
}

/** The properties that an element's children publish, by their names in camel case. */
export const publishedBy = (element: Element): Schema =>
  schemaOf(childrenOf(element).map((child) => bindingOf(child)?.object));

/** The schema that the `<cgi-property>` core objects in a list publish. */
export function schemaOf(objects: readonly (CoreObject | undefined)[]): Schema {
  const valid = objects.filter(
    (object): object is PublishedProperty =>
      object instanceof PublishedProperty && !object.validate(),
  );
  return Object.fromEntries(valid.map(({ props, meta }) => [propertyName(props.name!), meta]));
}
