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

const OTHER = 'another…';

type TypeMeta = ReturnType<typeof behaviorTypes>[number];

/** The types of a role that can work in a behavior, given the event that it handles. */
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
  #choice = '';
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
    if (isNode(object)) return this.#handlerForm();
    return isBehavior(object) ? this.#ruleForm(object) : nothing;
  }

  #handlerForm(): TemplateResult {
    const names = [...eventNames(), OTHER].map((name) => html`<option>${name}</option>`);
    const own = this.#choice === OTHER;
    const field = own ? renderField('event', { type: 'string', required: true }) : nothing;
    return this.#form('Add a handler', 'Event', names, field, (form) =>
      this.#add('event-handler', form, own ? {} : { event: this.#choice }),
    );
  }

  #ruleForm(behavior: Behavior): unknown {
    const [conditions, actions] = [
      typesSuitedTo(behavior, 'condition'),
      typesSuitedTo(behavior, 'action'),
    ];
    if (!conditions.length && !actions.length) return nothing;
    const group = (label: string, types: TypeMeta[]) =>
      types.length
        ? html`<optgroup label=${label}>
            ${types.map(({ type }) => html`<option>${type}</option>`)}
          </optgroup>`
        : nothing;
    const chosen = [...conditions, ...actions].find(({ type }) => type === this.#choice);
    const fields = html`<p class="muted">${chosen?.description}</p>
      ${Object.entries(chosen?.properties ?? {}).map(([name, meta]) => renderField(name, meta))}`;
    const menu = [group('Conditions', conditions), group('Actions', actions)];
    return this.#form('Add a condition or an action', 'Type', menu, fields, (form) =>
      this.#add(chosen?.type ?? '', form),
    );
  }

  #form(
    heading: string,
    label: string,
    menu: unknown,
    fields: unknown,
    add: (form: HTMLFormElement) => string | undefined,
  ): TemplateResult {
    const choose = ({ target }: Event) => {
      this.#choice = (target as HTMLSelectElement).value;
      this.#mistake = '';
      this.onChange();
    };
    const submit = (event: Event) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      this.#mistake = (this.#choice ? add(form) : 'Choose one from the menu.') ?? '';
      if (!this.#mistake) {
        this.#choice = '';
        form.querySelector('select')!.focus();
        form.reset();
      }
      this.onChange();
    };
    return html`<h4>${heading}</h4>
      <form class="adder" @submit=${submit}>
        <div class="line">
          <select class="grow" aria-label=${label} @change=${choose}>
            <option value="">${label}…</option>
            ${menu}
          </select>
          <button>Add</button>
        </div>
        ${keyed(this.#choice, fields)}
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
        return `${attributeName(name)}: give this a value.`;
      writeAttribute(element, attributeName(name), text);
    }
    const parent = elementFor(this.object)!;
    const isAction = (child: Element) => {
      const object = bindingOf(child)?.object;
      return isBehavior(object) && object.hasRole('action');
    };
    // Markup reads best as: upon an event, when conditions, do actions.
    const before = meta.roles.includes('condition') && [...parent.children].find(isAction);
    const added = this.edits.insert(element, parent, before || null);
    if (added && meta.children.some((role) => role !== 'value')) this.select(added);
    return undefined;
  }
}
