import { html, nothing, type TemplateResult } from 'lit';
import type { CoreObject } from '../../core/core-object.js';
import { defaultOf } from '../../core/property.js';
import { icon } from '../../kit/panel/icon.js';
import { BehaviorForm } from './behavior-form.js';
import { renderChains } from './chain-view.js';
import { attributeFor, type Edits } from './edits.js';
import { renderField } from './field.js';
import { findingsOn } from './findings.js';
import type { Interlock } from './interlock.js';
import { serialize } from './serialize.js';
import { summaryOf, nameOf, shorten, valueText } from './names.js';
import { elementFor, isBehavior, isControl } from './objects.js';
import { renderReading } from './readings.js';

const COMMANDS_BLOCKED =
  'this behavior commands no device while it has edits. Copy its markup into your page.';

/**
 * The details of one node or behavior: its findings, its readings, and the fields that edit its
 * properties.
 */
export class DetailsView {
  readonly #behaviorForm: BehaviorForm;
  /**
   * The properties that were set when the core object was selected. The list is fixed, so that no
   * field moves during an edit.
   */
  readonly #mainProperties: string[];
  #copied: { markup: string; outcome: string } | undefined;

  constructor(
    readonly object: CoreObject,
    readonly edits: Edits,
    readonly interlock: Interlock,
    readonly select: (object: CoreObject) => void,
    readonly onChange: () => void,
  ) {
    this.#behaviorForm = new BehaviorForm(object, edits, select, onChange);
    this.#mainProperties = Object.keys(object.schema).filter(
      (name) =>
        isBehavior(object) || this.#authoredText(name) !== undefined || this.#writerOf(name),
    );
  }

  /** @param locked True if the operator may only look. */
  render(locked: boolean): TemplateResult {
    const { object, interlock } = this;
    const otherProperties = Object.keys(object.schema).filter(
      (name) => !this.#mainProperties.includes(name),
    );
    const renderFields = (names: string[]) =>
      names.map((name) => this.#renderField(name, locked || interlock.protects(object, name)));
    const findings = [
      ...(interlock.blocksCommandsOf(object) ? [COMMANDS_BLOCKED] : []),
      ...findingsOn(object),
    ];
    return html`<div class="line">
        <h3 class="grow truncate" tabindex="-1">
          ${nameOf(object)} <span class="muted">${summaryOf(object)}</span>
        </h3>
        ${elementFor(object) ? html`<button @click=${this.#copy}>Copy markup</button>` : nothing}
      </div>
      <p class="muted" role="status">${this.#copied?.outcome}</p>
      ${this.#copied ? html`<textarea aria-label="Markup" readonly wrap="off" rows="6" .value=${this.#copied.markup}></textarea>` : nothing}
      ${isBehavior(object) ? html`<p class="muted">${object.meta.description}</p>` : nothing}
      ${findings.map((finding) => html`<p class="finding"><span class="warning">${icon('triangle')}</span> <span>${shorten(finding, 500)}</span></p>`)}
      ${renderChains(object, this.select)}
      ${this.#mainProperties.length + otherProperties.length ? html`<h4>Properties</h4>` : nothing}
      ${isControl(object) ? html`<p class="muted">What decides a control's commands to a device can't be edited.</p>` : nothing}
      ${renderFields(this.#mainProperties)}
      ${
        otherProperties.length
          ? html`<details>
              <summary class="muted">${otherProperties.length} more</summary>
              ${renderFields(otherProperties)}
            </details>`
          : nothing
      }
      ${locked ? nothing : this.#behaviorForm.render()}`;
  }

  #writerOf(name: string) {
    return this.object.writers.findLast((writer) => writer.name === name);
  }

  /** The value that the page's author gave a property, if any. */
  #authoredText(name: string): string | undefined {
    const { object } = this;
    const attributeValue = elementFor(object)?.getAttribute(attributeFor(object, name));
    if (typeof attributeValue === 'string') return attributeValue;
    const value = object.authored[name];
    if (value === defaultOf(object.schema[name]!)) return undefined;
    return typeof value === 'string' ? value : valueText(value) || undefined;
  }

  #renderField(name: string, disabled: boolean): TemplateResult {
    const writer = this.#writerOf(name);
    return renderField(name, this.object.schema[name]!, {
      disabled,
      text: this.#authoredText(name),
      note:
        writer &&
        html`<p class="driven">
          <span class="muted">driven to</span> ${renderReading(writer.reading)}
        </p>`,
      onChange: (text) => {
        this.edits.set(this.object, name, text);
        this.onChange();
      },
    });
  }

  readonly #copy = async (): Promise<void> => {
    const markup = serialize(elementFor(this.object)!);
    let outcome = 'Copied.';
    try {
      await navigator.clipboard.writeText(markup);
    } catch {
      // A page on plain HTTP, as in most plants, has no clipboard.
      outcome = 'The browser does not allow access to the clipboard. Copy the markup from here.';
    }
    this.#copied = { markup, outcome };
    this.onChange();
  };
}
