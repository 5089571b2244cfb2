import { html, render, type TemplateResult } from 'lit';
import { request } from '../../core/loop.js';
import { Part } from '../../core/part.js';
import { translate } from '../../i18n/wording.js';
import type { Binding } from '../../markup/binding/binding.js';
import { dress } from '../../markup/styles.js';
import { icon } from './icon.js';
import { baseStyles } from './styles.js';

/** What a `PanelElement` shows. It draws in the frame loop, so a flood of changes costs one render. */
export abstract class Panel<P extends object> extends Part<P> {
  protected abstract readonly styles: string;
  protected abstract template(): TemplateResult;
  /** Called after each render. */
  protected rendered?(): void;

  protected get element(): HTMLElement {
    return (this.host as Binding).element;
  }

  protected get root(): ShadowRoot {
    return this.element.shadowRoot!;
  }

  /** Built-in words in its language. */
  protected readonly say = (english: string): string => translate(english, this.lang);

  protected readonly invalidate = (): void => request('draw', this.#draw);

  /** @internal */
  override flow(): void {
    dress(this.root, baseStyles, this.styles);
    this.invalidate();
  }

  /** @internal */
  override propertyChanged(name: string): void {
    super.propertyChanged(name);
    this.invalidate();
  }

  /** @internal */
  override faultsChanged(): void {
    this.invalidate();
  }

  readonly #draw = (): void => {
    if (!this.live) return;
    const { fault } = this;
    this.guard('render', () => {
      const notice = html`<p class="notice quality">${icon('question')} ${fault?.message}</p>`;
      render(fault ? notice : this.template(), this.root, { host: this });
      if (!fault) this.rendered?.();
    });
  };
}
