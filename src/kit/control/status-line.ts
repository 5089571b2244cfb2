import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Value } from '../../core/reading.js';
import { type Remark, remarkOnCommand } from '../commands/wording.js';
import { icon } from '../panel/icon.js';
import type { Say } from '../panel/say.js';
import type { Request } from './control-commands.js';
import type { TagWatch } from './tag-watch.js';

/** The line beneath a control, and what it says to a screen reader. */
export class StatusLine {
  /** A new object each time, so that the same words are announced again. */
  #announcement = { words: '' };

  constructor(
    readonly bound: TagWatch,
    /** A value of the data, as the operator reads it. */
    readonly words: (value: Value) => string,
    readonly say: Say,
  ) {}

  announce(words: string): void {
    this.#announcement = { words };
  }

  /** If the control now shows another tag, it names the old one, in whose unit the value was. */
  remarkOn(request: Request): Remark {
    const { target, value, valueText = '' } = request;
    if (this.bound.isAt(target)) return remarkOnCommand(request, this.words(value), this.say);
    const remark = remarkOnCommand(request, valueText, this.say);
    return { ...remark, words: `${target?.tag}: ${remark.words}` };
  }

  /** With `reserved`, it keeps its room while it is empty. */
  template(remarks: readonly Remark[], reserved: boolean): TemplateResult {
    return html`<p id="status" class="status ${reserved ? 'reserved' : ''}" part="status">
        ${remarks.map(shown)}
      </p>
      <div class="visually-hidden" role="status">
        ${keyed(this.#announcement, html`<p>${this.#announcement.words}</p>`)}
      </div>`;
  }
}

function shown({ words, color, symbol = 'none' }: Remark): TemplateResult {
  return html`<span class=${color}>${symbol === 'none' ? nothing : icon(symbol)} ${words}</span> `;
}
