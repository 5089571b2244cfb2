import { html, nothing, type TemplateResult } from 'lit';
import type { Cancel } from '../../core/clock.js';
import type { Value } from '../../core/reading.js';
import { toOnOff } from '../../data/tags/states.js';
import { tagService, type TagStore } from '../../data/tags/tag-store.js';
import { type Localizable, message } from '../../i18n/message.js';
import type { StatusMessage } from '../../kit/commands/command-status.js';
import type { Edit, Parameter } from '../../kit/control/held-edits.js';
import { ParameterController } from '../../kit/control/parameter-controller.js';
import { icon } from '../../kit/panel/icon.js';
import { ignoreRepeat } from '../../kit/panel/keys.js';
import { OperatorController } from '../../kit/panel/operator-controller.js';
import { PanelElement } from '../../kit/panel/panel-element.js';
import { baseStyles } from '../../kit/panel/styles.js';
import { timeText } from '../../kit/panel/time-text.js';
import { Download } from './download.js';
import { type FileReport, listOf, loadFile, saveFile } from './files.js';
import { writeRecipe } from './recipe-file.js';
import { Review } from './review.js';
import { recipeStyles } from './styles.js';
import { renderDownload, renderMessage, renderReview } from './tables.js';

const properties = {
  /** The heading, which also names the saved file and the failed commands. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The tag that gets all values as one JSON message. By default, each changed value is a command to its own tag. */
  tag: { type: 'string' },
  /** The access level that the operator needs to send the recipe. */
  level: { type: 'number', default: 0 },
  /** The recipe can be sent only while this tag is true and good. It can still be edited. */
  enabledTag: { type: 'string' },
  /** The text that the operator reads while `enabled-tag` is false. */
  disabledReason: { type: 'text', cosmetic: true },
} as const;

/** What a recipe leaves behind when its screen is closed. */
interface KeptState {
  readonly edits: ReadonlyMap<string, Edit>;
  readonly file: FileReport | undefined;
  readonly download: Download | undefined;
}

/** The states of recipes that have left the page, by the key of each recipe. */
const keptStates = new WeakMap<TagStore, Map<string, KeptState>>();

const warning = (words: string): StatusMessage => ({ words, color: 'warning', symbol: 'triangle' });

/**
 * Holds the edits of the controls inside it, shows the old values against the new ones, and sends them only after
 * that review. Saves and loads the values as a CSV file.
 *
 * @tag cgi-recipe
 * @slot - The controls, and any other content.
 * @slot actions - Controls beside the heading, which do not scroll with the content, such as a Stop button.
 * @csspart label - The heading.
 * @csspart controls - The box around the content.
 * @csspart load - The button that loads a file.
 * @csspart save - The button that saves a file.
 * @fires {CustomEvent<Problem>} cgi-error - There is a mistake in an attribute, or two controls have the same name.
 */
export class RecipeElement extends PanelElement.with({ properties }) {
  static override styles = [baseStyles, recipeStyles];

  readonly #operator = new OperatorController(this);
  readonly #parameters: ParameterController = new ParameterController(this, {
    messageTag: () => this.tag,
    elementShowing: (command) =>
      this.#download?.has(command) ? this.renderRoot.querySelector('.outcome') : undefined,
  });

  #review: Review | undefined;
  #download: Download | undefined;
  #file: FileReport | undefined;
  /** Why the last press of Save did nothing. */
  #saveRefusal: string | undefined;
  /** The store and the key under which the state is kept when the recipe leaves the page. */
  #identity: { store: TagStore; key: string } | undefined;
  #subscriptions: Cancel[] = [];
  #loadCount = 0;
  /** The selector of the element that gets the focus after the next render. */
  #nextFocus: string | undefined;

  /** Holds the values of a recipe file, as the Load button does. Resolves to whether the file was accepted. Sends nothing. */
  async load(file: Blob | string): Promise<boolean> {
    this.#loadCount++;
    const loadCount = this.#loadCount;
    const list = () => this.#parameters.list();
    const { report, values } = await loadFile(file, list, this.language);
    if (loadCount !== this.#loadCount) return false;
    // After a refusal, the edits of the previous file are still held, and so is what that file lacked.
    this.#file = values ? report : { ...this.#file, refusal: report.refusal };
    if (values) this.#replaceEdits(values);
    this.#saveRefusal = undefined;
    this.#nextFocus = this.shadowRoot!.activeElement ? '[part="load"]' : undefined;
    this.requestUpdate();
    return !!values;
  }

  /** The text of the file that the Save button writes. Undefined while a parameter has no good value. */
  toCSV(): string | undefined {
    const parameters = this.#parameters.list();
    if (parameters.some(lacksValue)) return undefined;
    const valueOf = ({ held, reading }: Parameter): Value => held ?? reading.value!;
    return writeRecipe(
      parameters.map((each) => [each, valueOf(each)]),
      this.language,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.role) this.role = 'group';
  }

  protected override stateChanged(): void {
    for (const cancel of this.#subscriptions.splice(0)) cancel();
    if (!this.live) return this.#keepState();
    for (const tag of [this.enabledTag, this.tag])
      if (tag) this.#subscriptions.push(this.service(tagService).subscribe(tag, this.#onChange));
  }

  /** Other panels show only their mistake. A recipe keeps its content, which may have a Stop button. */
  protected override shouldUpdate(): boolean {
    return this.live;
  }

  protected override render(): TemplateResult {
    const { fault } = this;
    return html`<div class="head">
        <div class="label" part="label" role="heading" aria-level="2" ?hidden=${!this.label}>
          ${this.labelOf()}
        </div>
        <slot name="actions"></slot>
      </div>
      <div class="controls" part="controls"><slot></slot></div>
      <div class="footer" @keydown=${this.#onKeyDown}>
        ${
          fault
            ? html`<p class="notice quality">${icon('question')} ${fault.message}</p>`
            : this.#renderFooter()
        }
      </div>`;
  }

  protected override updated(): void {
    this.ariaLabel = this.labelOf() || null;
    const selector = this.#nextFocus;
    this.#nextFocus = undefined;
    if (!selector) return;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    this.renderRoot.querySelector('.footer')!.scrollIntoView({ block: 'nearest' });
  }

  #renderFooter(): TemplateResult {
    const parameters = this.#restoreState();
    const changes = parameters.filter(({ isChanged }) => isChanged).length;
    this.#checkReview(parameters);
    // A success must not stand beside edits that are not sent, or under the controls of another device.
    const download = this.#download;
    const isSuccess = download && !download.isPending && !download.hasFailure;
    if (isSuccess && (changes || !download.isAbout(parameters))) this.#showDownload(undefined);
    const review = this.#review;
    return html`<div class="notes" role="status">${this.#notes(parameters).map(renderMessage)}</div>
      ${this.#renderDownload()}
      ${review ? this.#renderReview(review) : this.#renderActions(changes)}`;
  }

  #renderActions(changes: number): TemplateResult {
    const canDiscard = this.#parameters.edits.size > 0 || !!this.#file;
    const isPending = !!this.#download?.isPending;
    const summary = changes
      ? message('Changes to send: {n}', { n: changes })
      : 'No changes to send';
    const chooseFile = () => this.renderRoot.querySelector('input')!.click();
    return html`<div class="actions">
      <input type="file" accept=".csv,.tsv,.txt,text/csv" hidden @change=${this.#onFileChosen} />
      <button type="button" part="load" @click=${this.#onPress(chooseFile)}>
        ${this.localize('Load')}
      </button>
      <button type="button" part="save" @click=${this.#onPress(() => this.#save())}>
        ${this.localize('Save')}
      </button>
      <button
        type="button"
        aria-disabled=${!canDiscard}
        @click=${this.#onPress(() => this.#discard())}
      >
        ${this.localize('Discard')}
      </button>
      <p class="summary ${changes ? 'message value' : 'muted'}">
        ${isPending ? nothing : this.localize(summary)}
      </p>
      <button
        type="button"
        class="primary review"
        aria-disabled=${!changes || isPending}
        @click=${this.#onPress(() => this.#beginReview())}
      >
        ${this.localize('Review')}
      </button>
    </div>`;
  }

  /** Send is at the other end from Review, so that a second touch in the same place sends nothing. */
  #renderReview(review: Review): TemplateResult {
    const refusal = this.#refusalOf(review);
    const heading = review.messageTarget
      ? 'Check these values. They are sent as one message.'
      : 'Check these values. Each is sent as its own command.';
    // The count shows that a table which scrolls has further rows.
    const n = review.parameters.filter(({ isChanged }) => isChanged).length;
    const count = message('Changes to send: {n}', { n });
    const again = html`<button type="button" @click=${this.#onPress(() => this.#beginReview())}>
      ${this.localize('Review again')}
    </button>`;
    return html`<div class="details reviewed" tabindex="-1" role="group" aria-labelledby="heading">
        <p id="heading">
          ${this.localize(heading)} <span class="value">${this.localize(count)}</span>
        </p>
        ${renderReview(review, this.language)}
      </div>
      <div class="actions">
        <button
          type="button"
          class="primary"
          aria-disabled=${!!refusal}
          aria-describedby="refusal"
          @click=${this.#onPress(() => this.#send())}
        >
          ${this.localize('Send')}
        </button>
        <button type="button" @click=${this.#onPress(() => this.#endReview())}>
          ${this.localize('Cancel')}
        </button>
        <p id="refusal" class="summary" role="alert">
          ${refusal ? renderMessage(warning(refusal)) : nothing}
        </p>
        ${review.outdated.size ? again : nothing}
      </div>`;
  }

  #renderDownload(): TemplateResult | typeof nothing {
    const download = this.#download;
    if (!download) return nothing;
    const { words, ...look } = download.describe(this.language);
    const time = timeText(download.time, this.language);
    const dismiss = html`<button
      type="button"
      aria-disabled=${download.isPending}
      @click=${this.#onPress(() => this.#dismissDownload())}
    >
      ${this.localize('Dismiss')}
    </button>`;
    return html`<div class="details downloaded" tabindex="-1">
      <div class="with-button">
        <p id=${this.#review ? nothing : 'heading'} class="outcome" role="status">
          ${renderMessage({ ...look, words: `${words} (${time})` })}
        </p>
        ${this.#review ? nothing : dismiss}
      </div>
      ${this.#review ? nothing : renderDownload(download, this.language)}
    </div>`;
  }

  /** What the operator must know about the last file, edits that cannot be sent, and values that did not stay. */
  #notes(parameters: readonly Parameter[]): StatusMessage[] {
    const held = new Set(parameters.filter(({ held }) => held !== undefined).map(({ tag }) => tag));
    const leftOut = [...this.#parameters.edits].filter(([tag]) => !held.has(tag));
    const names = listOf(
      leftOut.map(([, { label }]) => label),
      this.language,
    );
    const words = message('Left out, since the control or its device has changed: {names}', {
      names,
    });
    const changed = (this.#download?.changedSince(parameters) ?? []).map((each) => {
      const now = message('Now {value}', { value: each.format(each.reading.value!) });
      return `${each.label}: ${this.localize(now)}`;
    });
    return [
      ...(this.#saveRefusal ? [warning(this.#saveRefusal)] : []),
      ...(this.#file?.refusal ?? this.#file?.notes ?? []),
      ...(leftOut.length ? [warning(this.localize(words))] : []),
      ...(changed.length ? [warning(listOf(changed, this.language))] : []),
    ];
  }

  /** Makes a listener that ignores the second half of a double click. */
  #onPress(action: () => void): (click: MouseEvent) => void {
    return (click) => {
      if (this.#operator.isIntended(click)) action();
      this.requestUpdate();
    };
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLButtonElement) ignoreRepeat(event);
    if (event.key !== 'Escape' || !this.#review) return;
    event.preventDefault();
    this.#endReview();
  }

  #onFileChosen({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise, choosing the same file again would fire no event.
    input.value = '';
    if (file) void this.load(file);
  }

  readonly #onChange = (): void => this.requestUpdate();

  #save(): void {
    const text = this.toCSV();
    const lacking = this.#parameters.list().filter(lacksValue);
    const names = listOf(
      lacking.map(({ label }) => label),
      this.language,
    );
    const refusal = message('Not saved. There is no good value for: {names}', { names });
    this.#saveRefusal = text ? undefined : this.localize(refusal);
    if (text) saveFile(text, this.labelOf() || 'recipe');
  }

  #replaceEdits(values: Iterable<readonly [Parameter, Value]>): void {
    this.#parameters.hold(values);
    if (this.#download) this.#download.isAbandoned = true;
  }

  #discard(): void {
    this.#replaceEdits([]);
    this.#file = undefined;
    this.#saveRefusal = undefined;
  }

  #dismissDownload(): void {
    if (!this.#download || this.#download.isPending) return;
    for (const { command } of this.#download.rows) command.dismiss();
    this.#showDownload(undefined);
    this.#nextFocus = '.review';
  }

  #beginReview(): void {
    const parameters = this.#parameters.list();
    const canReview = parameters.some(({ isChanged }) => isChanged) && !this.#download?.isPending;
    if (!canReview) return this.#endReview();
    this.#review = new Review(parameters, this.#parameters.messageTarget);
    // The review is of the values that are held, and so shows the notes on their file.
    this.#file &&= { notes: this.#file.notes };
    this.#saveRefusal = undefined;
    this.#nextFocus = '.reviewed';
  }

  #endReview(): void {
    if (this.#review) this.#nextFocus = '.review';
    this.#review = undefined;
    this.requestUpdate();
  }

  #checkReview(parameters: readonly Parameter[]): void {
    const review = this.#review;
    review?.compare(parameters);
    if (review && review.messageTarget !== this.#parameters.messageTarget)
      review.outdated.add(this.tag ?? this.labelOf());
  }

  /** Why a review cannot be sent now. */
  #refusalOf(review: Review): string | undefined {
    const names = listOf([...review.outdated], this.language);
    const refusal =
      (names ? message('Changed during the review: {names}', { names }) : undefined) ??
      this.#operator.lockFor(this.level) ??
      this.#permitRefusal ??
      (review.hasRefusal ? 'Nothing is sent while a value is refused.' : undefined);
    return refusal ? this.localize(refusal) : this.#parameters.messageRefusal;
  }

  get #permitRefusal(): Localizable | undefined {
    const { enabledTag } = this;
    if (!enabledTag) return undefined;
    const store = this.service(tagService);
    const { value, quality } = store.get(enabledTag);
    const isOn = toOnOff(value, store.spec(enabledTag)?.states);
    if (quality !== 'good' || typeof isOn !== 'boolean') return 'Permission unknown';
    return isOn ? undefined : this.labelOf('disabledReason') || 'Not permitted now';
  }

  /** The screen may be a frame old, so everything is checked again here. */
  #send(): void {
    this.#checkReview(this.#parameters.list());
    const review = this.#review;
    if (!review || this.#refusalOf(review)) return;
    this.#review = undefined;
    const commands = this.#parameters.send(review.parameters, this.labelOf());
    this.#showDownload(new Download(review, commands, this.#download));
    this.#nextFocus = '.downloaded';
  }

  #showDownload(download: Download | undefined): void {
    for (const { command } of this.#download?.rows ?? []) command.watchers.delete(this.#onChange);
    this.#download = download;
    for (const { command } of download?.rows ?? []) command.watchers.add(this.#onChange);
  }

  /** Keeps the edits and the outcome for the next equal recipe, since a view creates its elements again. */
  #keepState(): void {
    const state = { edits: this.#parameters.edits, file: this.#file, download: this.#download };
    if (this.#identity && (state.edits.size || state.download)) {
      const { store, key } = this.#identity;
      keptStates.set(
        store,
        (keptStates.get(store) ?? new Map<string, KeptState>()).set(key, state),
      );
    }
    this.#identity = undefined;
    this.#review = undefined;
    this.#showDownload(undefined);
    this.#discard();
  }

  /** Takes over what an equal recipe has left, unless this one is already in use. Returns the parameters. */
  #restoreState(): Parameter[] {
    const parameters = this.#parameters.list();
    const store = this.service(tagService);
    const key = JSON.stringify([this.id, this.tag, parameters.map(({ tag }) => tag)]);
    this.#identity = { store, key };
    const state = keptStates.get(store)?.get(key);
    if (!state || this.#download || this.#parameters.edits.size) return parameters;
    keptStates.get(store)!.delete(key);
    this.#parameters.edits = state.edits;
    this.#file = state.file;
    this.#showDownload(state.download);
    return this.#parameters.list();
  }
}

const lacksValue = ({ held, reading }: Parameter): boolean =>
  held === undefined && reading.quality !== 'good';
