import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Value } from '../../../core/reading.js';
import { sign } from '../../panel/look.js';
import type { Say } from '../../panel/say.js';
import type { Request } from './commander.js';
import { type Remark, remarkOnRequest } from './remarks.js';
import type { TagWatch } from './tag-watch.js';

/** The line beneath a control, and what it says to a screen reader. */
export class StatusLine {
  /** A new object each time, so that the same words are announced again. */
  #announcement = { words: '' };
  #requestWords: string | undefined;

  constructor(
    readonly bound: TagWatch,
    /** A value of the data, as the operator reads it. */
    readonly words: (value: Value) => string,
    readonly say: Say,
  ) {}

  announce(words: string): void {
    this.#announcement = { words };
  }

  requestChanged(request: Request | undefined): void {
    this.#requestWords = request && this.#wordsFor(request);
  }

  /** It names the tag, if that is no longer the one that the control shows. */
  remarkOn(request: Request): Remark {
    this.#requestWords = this.#wordsFor(request);
    const remark = remarkOnRequest(request, this.#requestWords, this.say);
    return this.bound.isAt(request.target)
      ? remark
      : { ...remark, words: `${request.target?.tag}: ${remark.words}` };
  }

  /** With `reserved`, it keeps its room while it is empty. */
  template(remarks: readonly Remark[], reserved: boolean): TemplateResult {
    return html`<p id="status" class="status ${reserved ? 'reserved' : ''}" part="status">
        ${remarks.map(shown)}
      </p>
      <div class="spoken" role="status">
        ${keyed(this.#announcement, html`<p>${this.#announcement.words}</p>`)}
      </div>`;
  }

  /** Another tag may have another unit, so a request keeps the words that it had on its own. */
  #wordsFor({ target, value }: Request): string {
    const kept = this.bound.isAt(target) ? undefined : this.#requestWords;
    return kept ?? this.words(value);
  }
}

function shown({ words, color, symbol = 'none' }: Remark): TemplateResult {
  return html`<span class=${color}>${symbol === 'none' ? nothing : sign(symbol)} ${words}</span> `;
}
