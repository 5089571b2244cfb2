import { html, nothing, type TemplateResult } from 'lit';
import { now, Timer } from '../../../core/clock.js';
import { toDuration } from '../../../core/convert.js';
import { type Reading, readingOf, type Value } from '../../../core/reading.js';
import { toOnOff } from '../../../data/tags/states.js';
import { type Remark, remarkOnUnreleased } from '../../../kit/commands/wording.js';
import type { Button } from '../../../kit/control/control.js';
import { ControlView } from '../../../kit/control/control-view.js';
import { ClickGate } from './click-gate.js';
import { Jog } from './jog.js';
import { Press } from './press.js';
import { Question, QUESTION_STYLES } from './question.js';
import { checkWays, given } from './ways.js';

const USUAL_HOLD = 1000;

type Mode = 'click' | 'hold' | 'jog';

const STYLES = `
:host { min-width: min(112px, 100%) }
.body { position: relative; flex: 1; padding: 4px 16px; overflow: hidden; white-space: normal }
.body.holds { touch-action: none }
.body[aria-disabled='true'] { border-style: dashed; border-color: var(--_line) }
:host(:state(pending)) .body { border: 1px dashed var(--_value); box-shadow: inset 0 0 0 1px var(--_value) }
:host(:state(pressed)) .body { background: var(--_track); box-shadow: inset 0 0 0 2px var(--_value) }
:host(:state(unreleased)) .body { box-shadow: inset 0 0 0 2px var(--_alarm) }
.status.reserved { min-height: 36px }
.progress { position: absolute; inset: auto 0 0; height: 5px; background: var(--_value); animation: fill linear both }
@keyframes fill { from { width: 0 } to { width: 100% } }
${QUESTION_STYLES}`;

export class ButtonView extends ControlView<Button> {
  protected readonly styles = STYLES;
  /** What the press under way is, whatever the attributes come to say. */
  #mode: Mode = 'click';
  /** What it will write, as of when it was pressed. */
  #armed: Value | null = null;
  #hint = '';
  #listening: Element | undefined;
  readonly #press = new Press(
    () => this.#down(),
    (letGo) => this.#up(letGo),
    () => this.#mode === 'jog',
  );
  readonly #held = new Timer(() => this.#heldEnough());
  readonly #clicks = new ClickGate(this.binding);
  readonly #question = new Question(this.root, (yes) => {
    if (yes) this.#act();
    this.gestures.end('question');
  });
  readonly #jog = new Jog({
    send: (on, phase) => this.send(on, { phase }),
    expire: () => {
      this.#press.end();
      this.#hintAt('Released: held too long');
    },
    refused: (command, held) => {
      if (held) this.#press.end();
      if (this.node.live) this.commands.show(command);
    },
  });
  #wasUnreleased = false;

  override get value(): unknown {
    return this.node.props.value;
  }

  override click(): boolean {
    this.find('.body')?.click();
    return true;
  }

  protected override get identity(): unknown[] {
    return [...super.identity, this.element.textContent?.trim(), String(this.node.authored.value)];
  }

  protected override get caption(): string {
    return super.caption || (this.element.textContent?.trim() ?? '');
  }

  protected override get formValue(): null {
    return null;
  }

  /** A tag that is only ever written has no data, and that is no news. Nor is a doubt beside a refusal. */
  protected convert(reading: Reading): Reading {
    const quiet =
      reading.quality === 'no-data' || this.alone || this.commands.request?.status === 'refused';
    return quiet ? readingOf('') : { ...reading, range: undefined };
  }

  protected words(): string {
    return '';
  }

  protected override keep(): void {
    this.commands.dismiss();
  }

  protected override get states() {
    return [
      ...super.states,
      this.#press.down && 'pressed',
      this.commands.unreleased.length > 0 && 'unreleased',
    ];
  }

  protected override get remarks(): Remark[] {
    const warnings = this.commands.unreleased.map(({ request }): Remark => {
      const remark = remarkOnUnreleased(this.say);
      return this.bound.isAt(request)
        ? remark
        : { ...remark, words: `${request.tag}: ${remark.words}` };
    });
    const usual = super.remarks;
    const hint = this.#hint || (this.#holdTime !== undefined && !usual.length && 'Hold to confirm');
    const hints: Remark[] = hint ? [{ words: this.say(hint), color: 'muted' }] : [];
    return [...warnings, ...hints, ...usual];
  }

  protected override configure(): void {
    checkWays(this.node);
    if (this.#mode !== this.#wantedMode) this.#press.end();
  }

  protected override commandChanged(): void {
    super.commandChanged();
    const isUnreleased = this.commands.unreleased.length > 0;
    const { reading, spec } = this.bound;
    if (isUnreleased) this.announce(this.remarks[0]!.words);
    else if (this.#wasUnreleased && toOnOff(reading.value, spec?.states) === false)
      this.announce(this.say('It is off'));
    this.#wasUnreleased = isUnreleased;
  }

  protected override rebinding(): void {
    if (this.#mode === 'jog' && this.#press.down) this.interrupt();
  }

  protected override abandon(): void {
    this.#press.end();
    this.#question.answer(false);
  }

  protected template(): TemplateResult {
    const { label, momentary, confirm } = this.node.props;
    const hold = this.#holdTime;
    const text = this.element.textContent?.trim();
    const progress =
      this.#held.running &&
      html`<span class="progress drawn" .style=${`animation-duration: ${hold}ms`}></span>`;
    return html`<button
        type="button"
        class="body ${momentary || hold !== undefined ? 'holds' : ''}"
        part="button"
        aria-label=${this.name}
        aria-describedby="status"
        aria-disabled=${!!this.block}
        aria-haspopup=${given(confirm) === undefined ? nothing : 'dialog'}
        @click=${this.#onClick}
      >
        ${text || !label ? html`<slot></slot>` : label}${progress || nothing}
      </button>
      ${this.#question.template(given(confirm) || `${label || text}?`, this.say)}`;
  }

  protected override rendered(): void {
    const button = this.find('.body')!;
    if (button !== this.#listening)
      for (const type of Press.EVENTS) button.addEventListener(type, this.#press);
    this.#listening = button;
    this.#question.rendered();
  }

  /** One that is locked is only clicked, to be refused. */
  get #wantedMode(): Mode {
    if (this.block) return 'click';
    return this.node.props.momentary ? 'jog' : this.#holdTime === undefined ? 'click' : 'hold';
  }

  get #holdTime(): number | undefined {
    const hold = given(this.node.props.hold);
    return hold === undefined ? undefined : Number(toDuration(hold || USUAL_HOLD)) || USUAL_HOLD;
  }

  #arm(): void {
    const { value = true } = this.node.props;
    const drive = this.node.drives.find(({ name }) => name === 'value');
    this.#armed = drive && drive.reading.quality !== 'good' ? null : readingOf(value).value;
  }

  #down(): boolean {
    if (!this.gestures.begin('button')) return false;
    const { maxHold, keepalive } = this.node.props;
    this.#mode = this.#wantedMode;
    this.#hint = '';
    this.#arm();
    if (this.#mode === 'hold') this.#held.start(now() + this.#holdTime!);
    if (this.#mode === 'jog') this.#jog.start(maxHold, this.bound.target && keepalive);
    this.update();
    if (!this.block) this.emit('pressed', { value: true });
    return true;
  }

  #up(letGo: boolean): void {
    const early = this.#held.running;
    this.#held.stop();
    if (this.#mode === 'jog') this.#jog.release();
    if (this.#mode !== 'click' || !this.block) this.emit('pressed', { value: false });
    if (early && letGo) this.#hintAt('Not sent: hold it longer');
    if (this.#mode === 'click' && letGo) this.#clicked();
    this.gestures.end('button');
  }

  #heldEnough(): void {
    this.#act();
    this.update();
  }

  /** Pointers and keys are dealt with as presses. What is left is assistive technology, which can't hold. */
  readonly #onClick = (event: MouseEvent): void => {
    if (event.detail || this.#press.down || !this.#down()) return;
    const wasHold = this.#mode === 'hold';
    this.#up(!wasHold);
    if (wasHold) this.#ask();
  };

  #clicked(): void {
    if (given(this.node.props.confirm) === undefined) this.#act();
    else this.#ask();
  }

  /** One that can't command asks nothing, and is refused at once. */
  #ask(): void {
    if (this.block) return this.#act();
    if (this.gestures.begin('question')) this.#question.ask();
    this.update();
  }

  #act(): void {
    const { block } = this;
    const value = this.#armed;
    if (value === null)
      return this.commands.refuse(this.bound.target, '', 'There is no good value to write.');
    this.send(value);
    if (block) return;
    this.emit('click', { count: this.#clicks.count(), value });
    this.#clicks.fire();
  }

  #hintAt(hint: string): void {
    this.#hint = hint;
    this.announce(this.say(hint));
  }
}
