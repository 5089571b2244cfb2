import { html, nothing, type TemplateResult } from 'lit';
import type { Part } from '../../core/part.js';
import { defaultOf } from '../../core/property.js';
import { icon } from '../../kit/panel/icon.js';
import { Adder } from './adder.js';
import { showChains } from './chain-view.js';
import { attributeFor, type Edits } from './edits.js';
import { showField } from './field.js';
import { findingsOn } from './findings.js';
import type { Interlock } from './interlock.js';
import { markupOf } from './markup.js';
import { hintOf, nameOf, shorten, valueText } from './names.js';
import { elementFor, isBehavior, isControl } from './parts.js';
import { showReading } from './readings.js';

const HELD_BACK = 'it commands no device while it has edits. Copy its markup into your page.';

/** All about one node or behavior: what is wrong, its readings, and the means to edit it. */
export class DetailsView {
  readonly #adder: Adder;
  /** Those that it had when it was selected come first. A field must not move while it is edited. */
  readonly #first: string[];
  #copied: { markup: string; outcome: string } | undefined;

  constructor(
    readonly part: Part,
    readonly edits: Edits,
    readonly interlock: Interlock,
    readonly select: (part: Part) => void,
    readonly onChange: () => void,
  ) {
    this.#adder = new Adder(part, edits, select, onChange);
    this.#first = Object.keys(part.schema).filter(
      (name) => isBehavior(part) || this.#textOf(name) !== undefined || this.#driveOf(name),
    );
  }

  /** @param locked True if the operator may only look. */
  template(locked: boolean): TemplateResult {
    const { part, interlock } = this;
    const others = Object.keys(part.schema).filter((name) => !this.#first.includes(name));
    const fields = (names: string[]) =>
      names.map((name) => this.#field(name, locked || interlock.protects(part, name)));
    const findings = [...(interlock.holdsBack(part) ? [HELD_BACK] : []), ...findingsOn(part)];
    return html`<div class="line">
        <h3 class="grow truncate" tabindex="-1">
          ${nameOf(part)} <span class="muted">${hintOf(part)}</span>
        </h3>
        ${elementFor(part) ? html`<button @click=${this.#copy}>Copy markup</button>` : nothing}
      </div>
      <p class="muted" role="status">${this.#copied?.outcome}</p>
      ${this.#copied ? html`<textarea aria-label="Markup" readonly wrap="off" rows="6" .value=${this.#copied.markup}></textarea>` : nothing}
      ${isBehavior(part) ? html`<p class="muted">${part.meta.description}</p>` : nothing}
      ${findings.map((it) => html`<p class="finding"><span class="warning">${icon('triangle')}</span> <span>${shorten(it, 500)}</span></p>`)}
      ${showChains(part, this.select)}
      ${this.#first.length + others.length ? html`<h4>Properties</h4>` : nothing}
      ${isControl(part) ? html`<p class="muted">What decides a control's commands to a device can't be edited.</p>` : nothing}
      ${fields(this.#first)}
      ${
        others.length
          ? html`<details>
              <summary class="muted">${others.length} more</summary>
              ${fields(others)}
            </details>`
          : nothing
      }
      ${locked ? nothing : this.#adder.template()}`;
  }

  #driveOf(name: string) {
    return this.part.drives.findLast((drive) => drive.name === name);
  }

  /** What its author gave, if anything. */
  #textOf(name: string): string | undefined {
    const { part } = this;
    const written = elementFor(part)?.getAttribute(attributeFor(part, name));
    if (typeof written === 'string') return written;
    const value = part.authored[name];
    if (value === defaultOf(part.schema[name]!)) return undefined;
    return typeof value === 'string' ? value : valueText(value) || undefined;
  }

  #field(name: string, disabled: boolean): TemplateResult {
    const drive = this.#driveOf(name);
    return showField(name, this.part.schema[name]!, {
      disabled,
      text: this.#textOf(name),
      note:
        drive &&
        html`<p class="driven">
          <span class="muted">driven to</span> ${showReading(drive.reading)}
        </p>`,
      onChange: (text) => {
        this.edits.set(this.part, name, text);
        this.onChange();
      },
    });
  }

  readonly #copy = async (): Promise<void> => {
    const markup = markupOf(elementFor(this.part)!);
    let outcome = 'Copied.';
    try {
      await navigator.clipboard.writeText(markup);
    } catch {
      // A page on plain HTTP, as in most plants, has no clipboard.
      outcome = 'The browser keeps its clipboard closed. Copy it from here.';
    }
    this.#copied = { markup, outcome };
    this.onChange();
  };
}
