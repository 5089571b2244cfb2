import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Behavior } from '../../core/behavior.js';
import { Invalid } from '../../core/convert.js';
import type { CoreObject } from '../../core/core-object.js';
import { attributeName, parseProperty } from '../../core/property.js';
import { behaviorTypes } from '../../core/registry.js';
import { bindingOf } from '../../markup/binding/binding-map.js';
import { writeAttribute } from '../../markup/safe-writes.js';
import { eventNames } from '../events.js';
import type { Edits } from './edits.js';
import { renderField, attributeValueOf } from './field.js';
import { elementFor, isBehavior, isNode } from './objects.js';

const CUSTOM_EVENT_OPTION = 'another…';

type TypeMeta = ReturnType<typeof behaviorTypes>[number];

/**
 * The types of condition or action that can be added to a behavior, given the event that the
 * behavior handles.
 */
const typesSuitedTo = ({ meta, trigger }: Behavior, role: 'condition' | 'action'): TypeMeta[] =>
  behaviorTypes().filter(
    ({ roles, suits, parents }) =>
      meta.children.includes(role) &&
      roles.includes(role) &&
      (!parents.length || parents.includes(meta.name)) &&
      (!suits.length || !trigger || suits.includes(trigger)),
  );

/** Adds a handler to one node, or conditions and actions to one behavior. */
export class BehaviorForm {
  #selectedOption = '';
  #mistake = '';

  constructor(
    readonly object: CoreObject,
    readonly edits: Edits,
    readonly select: (object: CoreObject) => void,
    readonly onChange: () => void,
  ) {}

  render(): unknown {
    const { object } = this;
    if (!elementFor(object) || !behaviorTypes().length) return nothing;
    if (isNode(object)) return this.#renderHandlerForm();
    return isBehavior(object) ? this.#renderRuleForm(object) : nothing;
  }

  #renderHandlerForm(): TemplateResult {
    const names = [...eventNames(), CUSTOM_EVENT_OPTION].map(
      (name) => html`<option>${name}</option>`,
    );
    const isCustomEvent = this.#selectedOption === CUSTOM_EVENT_OPTION;
    const field = isCustomEvent
      ? renderField('event', { type: 'string', required: true })
      : nothing;
    return this.#renderForm('Add a handler', 'Event', names, field, (form) =>
      this.#add('event-handler', form, isCustomEvent ? {} : { event: this.#selectedOption }),
    );
  }

  #renderRuleForm(behavior: Behavior): unknown {
    const conditions = typesSuitedTo(behavior, 'condition');
    const actions = typesSuitedTo(behavior, 'action');
    if (!conditions.length && !actions.length) return nothing;
    const group = (label: string, types: TypeMeta[]) =>
      types.length
        ? html`<optgroup label=${label}>
            ${types.map(({ type }) => html`<option>${type}</option>`)}
          </optgroup>`
        : nothing;
    const selectedType = [...conditions, ...actions].find(
      ({ type }) => type === this.#selectedOption,
    );
    const fields = html`<p class="muted">${selectedType?.description}</p>
      ${Object.entries(selectedType?.properties ?? {}).map(([name, meta]) => renderField(name, meta))}`;
    const options = [group('Conditions', conditions), group('Actions', actions)];
    return this.#renderForm('Add a condition or an action', 'Type', options, fields, (form) =>
      this.#add(selectedType?.type ?? '', form),
    );
  }

  #renderForm(
    heading: string,
    label: string,
    options: unknown,
    fields: unknown,
    add: (form: HTMLFormElement) => string | undefined,
  ): TemplateResult {
    const choose = ({ target }: Event) => {
      this.#selectedOption = (target as HTMLSelectElement).value;
      this.#mistake = '';
      this.onChange();
    };
    const submit = (event: Event) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      this.#mistake = (this.#selectedOption ? add(form) : 'Choose one from the menu.') ?? '';
      if (!this.#mistake) {
        this.#selectedOption = '';
        form.querySelector('select')!.focus();
        form.reset();
      }
      this.onChange();
    };
    return html`<h4>${heading}</h4>
      <form class="add-form" @submit=${submit}>
        <div class="line">
          <select class="grow" aria-label=${label} @change=${choose}>
            <option value="">${label}…</option>
            ${options}
          </select>
          <button>Add</button>
        </div>
        ${keyed(this.#selectedOption, fields)}
        <p class="alarm" role="alert">${this.#mistake}</p>
      </form>`;
  }

  /** Returns an error message if the input is not valid. */
  #add(
    type: string,
    form: HTMLFormElement,
    preset: Record<string, string> = {},
  ): string | undefined {
    const meta = behaviorTypes().find((candidate) => candidate.type === type);
    if (!meta) return 'Choose one from the menu.';
    const element = document.createElement('cgi-behavior');
    element.setAttribute('type', type);
    for (const [name, property] of Object.entries(meta.properties)) {
      const input = form.querySelector<HTMLInputElement>(`[name="${CSS.escape(name)}"]`);
      const text = input ? attributeValueOf(input) : preset[name];
      const value = parseProperty(property, text);
      if (value instanceof Invalid) return `${attributeName(name)}: ${value.reason}`;
      if (property.required && text === undefined)
        return `${attributeName(name)}: this attribute is required. Enter a value.`;
      writeAttribute(element, attributeName(name), text);
    }
    const parent = elementFor(this.object)!;
    const isAction = (child: Element) => {
      const object = bindingOf(child)?.object;
      return isBehavior(object) && object.hasRole('action');
    };
    // A condition goes before the actions, so that the markup reads in the order in which it runs.
    const firstAction = meta.roles.includes('condition') && [...parent.children].find(isAction);
    const added = this.edits.insert(element, parent, firstAction || null);
    if (added && meta.children.some((role) => role !== 'value')) this.select(added);
    return undefined;
  }
}
