import { html, nothing, render, type TemplateResult } from 'lit';
import { now, Timer } from '../../core/clock.js';
import { request } from '../../core/loop.js';
import { applyPending } from '../../core/pending.js';
import { probe } from '../../core/probe.js';
import { asNumber, type Reading, readingOf, taint, type Value } from '../../core/reading.js';
import { translate } from '../../i18n/wording.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { setStates } from '../../markup/stage/stage-binding.js';
import { dress } from '../../markup/styles.js';
import { sendInput } from '../../input/send-input.js';
import { ageOf, qualityStatus, rangeStatus } from '../../nodes/status.js';
import type { Remark } from '../commands/wording.js';
import { baseStyles } from '../panel/styles.js';
import { Placement } from '../panel/placement.js';
import type { ControlBinding } from './control-element.js';
import type { Control } from './control.js';
import { ControlCommands, type SendOptions } from './control-commands.js';
import { Gestures } from './gestures.js';
import { type Block, blockOn } from './permission.js';
import { dated, RECENT, remarkOnBlock } from './remarks.js';
import { routeEvents } from './route-events.js';
import { StatusLine } from './status-line.js';
import type { Steps } from './steps.js';
import { CONTROL_STYLES } from './styles.js';
import { TagWatch, type Target, targetFor } from './tag-watch.js';

/**
 * What all controls share: they show a confirmed reading, let a gesture make a draft apart from that,
 * and turn the draft into one command. A subclass adds the HTML and the gestures.
 */
export abstract class ControlView<N extends Control = Control> {
  protected readonly node: N;
  protected readonly element: HTMLElement;
  protected readonly root: ShadowRoot;
  protected readonly bound = new TagWatch(() => this.#fed());
  protected readonly commands: ControlCommands;
  protected readonly gestures: Gestures;
  protected block: Block | undefined;
  /** What the operator has moved or typed it to, and not yet let go of. */
  protected draft: Value | undefined;

  /** A draft that is being typed outlasts a glance at another window. */
  protected readonly outlastsBlur: boolean = false;

  /** For a control of numbers. It shows and drafts them in one unit, and may store them in another. */
  protected steps: Steps | undefined;
  readonly #enabling = new TagWatch(() => this.#changed());
  readonly #placement: Placement;
  readonly #ageing = new Timer(() => this.#fed());
  readonly #status: StatusLine;
  /** The value of the `input` or `change` event that is under way. */
  #told: Value | undefined;
  #drawDue = false;
  /** The device that its tag pointed at, when last looked at. */
  #device: string | undefined;

  protected abstract readonly styles: string;
  /** The reading in the control's own type. */
  protected abstract convert(reading: Reading): Reading;
  /** A value as the operator reads it. */
  protected abstract words(value: Value): string;
  protected abstract template(): TemplateResult;
  /** Drops the gesture under way, with no command but one that makes things safe. */
  protected abandon?(): void;
  /** Called after any change to its properties, before it is drawn. */
  protected configure?(): void;
  /** Called when it is pointed at another tag in the middle of a gesture, which keeps the old one. */
  protected rebinding?(): void;
  protected rendered?(): void;
  /** What a script's `click()` does. */
  click?(): boolean;

  constructor(protected readonly binding: ControlBinding<N>) {
    ({ node: this.node, element: this.element, shadow: this.root } = binding);
    const words = (value: Value) => this.words(this.shown(value));
    this.commands = new ControlCommands(this.bound, {
      origin: binding,
      words,
      name: () => this.caption,
      identity: () => this.identity,
      statusElement: () => this.find('.status'),
      onChange: () => this.commandChanged(),
    });
    this.#status = new StatusLine(this.bound, words, this.say);
    this.#placement = new Placement(this.node, this.element, () => this.#changed());
    this.gestures = new Gestures({
      element: this.element,
      spec: () => this.bound.spec,
      // One that is locked may try, so that it is told, and on record.
      isOpen: () => {
        applyPending();
        return this.block?.state !== 'disabled' && this.#placement.offered;
      },
      interrupt: (byBlur) => {
        if (!byBlur || !this.outlastsBlur) this.interrupt();
      },
      onEnd: () => this.#changed(),
    });
    this.node.onChange = () => this.#changed();
    routeEvents(binding, { offersKeys: () => !this.block, onLabel: () => this.labelClicked() });
  }

  get reading(): Reading {
    const own = this.convert(this.#data);
    const drive = !this.bound.target && this.node.drives.findLast(({ name }) => name === 'value');
    return drive ? taint(own, drive.reading) : own;
  }

  /** For the element: the operator's value while they move it or it tells of that, else the confirmed one. */
  get value(): unknown {
    return this.#told ?? this.#stored(this.draft ?? this.reading.value);
  }

  /** Ends whatever the operator is doing, as when the control is hidden, disabled or removed. */
  interrupt(): void {
    const { draft } = this;
    if (draft !== undefined && !this.alone)
      this.commands.refuse(this.bound.target, draft, 'It was interrupted.');
    this.cancel();
  }

  /** Drops the gesture and its draft without a word, as on Escape. */
  protected cancel(): void {
    const { draft } = this;
    const { value } = this.reading;
    this.abandon?.();
    this.draft = undefined;
    // Whatever has followed the draft must go back too.
    if (draft !== undefined && value !== null && draft !== value && this.element.isConnected)
      this.#tell('input', this.#stored(value));
    this.gestures.end();
  }

  /** Does something upon a blur, unless that comes of the control's being removed. */
  protected afterBlur(then: () => void): void {
    queueMicrotask(() => this.element.isConnected && then());
  }

  /** Its accessible name. */
  protected get name(): string | typeof nothing {
    const labels = () =>
      [...this.binding.internals.labels].map(({ textContent }) => textContent?.trim());
    return this.node.props.label || this.element.ariaLabel || labels().join(' ') || nothing;
  }

  /** What the operator knows it by. */
  protected get caption(): string {
    const { name } = this;
    return name === nothing ? '' : name;
  }

  /** True if it only has a value of its own, like a field of a form. */
  protected get alone(): boolean {
    return !this.bound.target && !this.node.drives.some(({ name }) => name === 'value');
  }

  /** What tells it from other controls of its tag. */
  protected get identity(): unknown[] {
    return [this.element.localName];
  }

  protected get requested(): Value | undefined {
    return this.shown(this.commands.requested);
  }

  /** What is wrong with its value as far as a form is concerned. */
  protected get invalidity(): [ValidityStateFlags, string] | undefined {
    const missing =
      'required' in this.node.props &&
      this.node.props.required &&
      (this.reading.value ?? '') === '';
    return missing ? [{ valueMissing: true }, this.say('Give this a value.')] : undefined;
  }

  protected get formValue(): string | null {
    return `${this.#stored(this.reading.value) ?? ''}`;
  }

  protected get states(): (string | false | undefined)[] {
    const { quality, range } = this.reading;
    const { status } = this.commands.request ?? {};
    return [
      quality !== 'good' && quality,
      range && `${range}-range`,
      status !== 'confirmed' && status,
      this.block?.state,
      this.draft !== undefined && 'draft',
    ];
  }

  protected get remarks(): Remark[] {
    const { reading, block } = this;
    const { request: asked } = this.commands;
    const blank = this.alone && reading.quality === 'no-data';
    const { target } = this.bound;
    const remarks: (Remark | false | undefined)[] = [
      target &&
        !this.bound.isAt(this.#wanted) && {
          words: this.say(`For ${target.tag}`),
          color: 'warning',
        },
      asked &&
        asked.status !== 'confirmed' &&
        dated(this.#status.remarkOn(asked), asked.changedAt, this.node.lang),
      asked?.reason !== block?.reason && remarkOnBlock(block),
      ...[!blank && qualityStatus(reading), rangeStatus(reading)].map(
        (status) => status && { ...status, words: this.say(status.words) },
      ),
    ];
    return remarks.filter((remark) => !!remark);
  }

  protected get label(): TemplateResult {
    return html`<span
      class="label"
      part="label"
      aria-hidden="true"
      .textContent=${this.node.props.label}
    ></span>`;
  }

  protected labelClicked(): void {
    this.element.focus();
  }

  protected find<E extends HTMLElement = HTMLElement>(selector: string): E | null {
    return this.root.querySelector<E>(selector);
  }

  /** Whether a value is surely there already, so that a gesture which ends on it asks for nothing. */
  protected isAlready(value: Value): boolean {
    const { reading } = this;
    return reading.quality === 'good' && reading.value === value && this.requested === undefined;
  }

  /** Shows a draft, and tells of it. */
  protected preview(value: Value): void {
    if (value === this.draft) return;
    this.draft = value;
    this.update();
    if (!this.block) this.#tell('input', this.#stored(value));
  }

  /** Makes a value count: as a command, or with no tag as its own. */
  protected commit(value: Value, { alreadySent = false, toggles = false } = {}): void {
    const previewed = this.draft === value;
    this.draft = undefined;
    const { block } = this;
    const stored = this.#stored(value);
    const isRepeat = !alreadySent && !this.send(value, { toggles }) && !!this.bound.target;
    if (block || isRepeat) return;
    if (!previewed) this.#tell('input', stored);
    this.#tell('change', stored);
  }

  protected send(shown: Value, options?: SendOptions): TrackedCommand | undefined {
    return this.sendStored(this.#stored(shown), options);
  }

  protected sendStored(value: Value, options?: SendOptions): TrackedCommand | undefined {
    const { target } = this.bound;
    const isRelease = options?.phase === 'release';
    const refusal = isRelease ? undefined : this.block && (this.block.reason ?? 'It is disabled.');
    const via = isRelease ? this.gestures.began : undefined;
    if (target) return this.commands.send(target, value, { refusal, via, ...options });
    if (refusal) this.commands.refuse(undefined, value, refusal);
    else this.keep(value);
    return undefined;
  }

  protected commandChanged(): void {
    const { request } = this.commands;
    if (!request || request.status === 'pending') return this.update();
    const { name } = this;
    this.announce(`${name === nothing ? '' : `${name}. `}${this.#status.remarkOn(request).words}`);
  }

  /** Takes the operator's value, where there is no tag to command. */
  protected keep(value: Value): void {
    this.commands.dismiss();
    this.binding.setProperty('value', value);
  }

  /** Sends an event to its behaviors, and on to the page as `cgi-NAME`. */
  protected emit(name: string, detail: object): void {
    if (this.node.live) sendInput(this.node, name, detail);
  }

  /** Built-in words in its language. */
  protected readonly say = (english: string): string => translate(english, this.node.lang);

  /** A value of the data in the unit that the operator reads. */
  protected shown<T>(value: T): T {
    return typeof value === 'number' && this.steps ? (this.steps.toShown(value) as T) : value;
  }

  /** A draft in one unit must not be taken for one in another. */
  protected adopt(steps: Steps): void {
    if (this.gestures.underWay && this.steps && steps.unit !== this.steps.unit) this.interrupt();
    this.steps = steps;
  }

  protected announce(words: string): void {
    this.#status.announce(words);
    this.update();
  }

  /** Draws it before the next event. What a feed changes can wait for a frame. */
  protected update(): void {
    this.#reflect();
    if (this.#drawDue) return;
    this.#drawDue = true;
    queueMicrotask(this.#draw);
  }

  readonly #draw = (): void => {
    this.#drawDue = false;
    if (!this.element.isConnected) return;
    const { tag, enabledTag, level } = this.node.props;
    const reserved = !!(tag ?? enabledTag ?? level);
    this.node.guard('render', () => {
      if (!this.root.adoptedStyleSheets.length)
        dress(this.root, baseStyles, CONTROL_STYLES, this.styles);
      const content = html`<div class="control" ?inert=${!this.#placement.offered}>
        ${this.template()} ${this.#status.template(this.remarks, reserved)}
      </div>`;
      render(content, this.root, { host: this });
      this.#placement.apply(this.root);
      this.rendered?.();
    });
  };

  get #data(): Reading {
    return this.bound.target ? this.bound.reading : readingOf(this.node.props.value);
  }

  /** A value that the operator reads, in the unit of the data. */
  #stored<T>(value: T): T {
    if (typeof value !== 'number' || !this.steps) return value;
    const { value: data } = asNumber(this.#data);
    // The value that it shows goes back to just what it came from.
    if (data !== null && this.steps.toShown(data) === value) return data as T;
    return this.steps.fromShown(value) as T;
  }

  get #wanted(): Target | undefined {
    return targetFor(this.node, this.node.props.tag);
  }

  #changed(): void {
    this.#followTags();
    this.#placement.follow();
    this.configure?.();
    this.#checkPermission();
    if (this.node.live) this.commands.attach();
    else {
      this.#ageing.stop();
      this.commands.detach();
    }
    this.update();
  }

  /** A faceplate may point the tag itself at another device. */
  #followDevice(): void {
    const { device } = this.bound;
    if (device === this.#device) return;
    this.#device = device;
    if (!device) return;
    this.commands.retarget();
    this.commands.attach();
  }

  /** A gesture keeps the tag that it began on, and that one's permission. */
  #followTags(): void {
    const { node, bound, gestures } = this;
    if (gestures.underWay && !bound.isAt(this.#wanted)) this.rebinding?.();
    if (!gestures.underWay && !bound.isAt(this.#wanted)) {
      if (node.live && bound.target) this.commands.retarget();
      bound.point(this.#wanted);
      this.#device = bound.device;
    }
    if (bound.isAt(this.#wanted)) this.#enabling.point(targetFor(node, node.props.enabledTag));
  }

  #checkPermission(): void {
    const { node, block: before } = this;
    this.block = blockOn(node, this.element, this.#enabling.reading);
    const turned = this.block?.state !== before?.state;
    if ((turned || !this.#placement.offered) && this.gestures.underWay) this.interrupt();
    if (turned && this.block && node.heard?.has('disable') && !probe.mutes?.(node))
      this.emit('disable', {});
  }

  #fed(): void {
    this.#followDevice();
    this.configure?.();
    if (this.gestures.underWay && !this.gestures.onItsDevice) this.interrupt();
    this.#reflect();
    request('draw', this.#draw);
  }

  /** What CSS and a form know of it is never behind. */
  #reflect(): void {
    const { internals } = this.binding;
    this.node.draft = this.draft;
    setStates(
      internals.states,
      this.states.filter((state) => typeof state === 'string'),
    );
    const disabled = this.block?.state === 'disabled';
    const [flags = {}, message] = (!disabled && this.invalidity) || [];
    internals.setFormValue(disabled ? null : this.formValue);
    internals.setValidity(flags, message, this.find('input, [tabindex="0"]') ?? undefined);
    if (this.node.live) this.#ageing.start(this.#wordsChangeAt);
  }

  get #wordsChangeAt(): number {
    const { status = 'confirmed', changedAt = 0 } = this.commands.request ?? {};
    const dates = status !== 'confirmed' && now() < changedAt + RECENT;
    return Math.min(ageOf(this.reading)?.until ?? Infinity, dates ? changedAt + RECENT : Infinity);
  }

  #tell(type: 'input' | 'change', value: Value): void {
    this.#told = value;
    this.element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    this.emit(type, { value });
    this.#told = undefined;
  }
}
