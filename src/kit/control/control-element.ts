import {
  type CSSResultGroup,
  type CSSResultOrNative,
  html,
  LitElement,
  type TemplateResult,
} from 'lit';
import { request } from '../../core/loop.js';
import { applyPending } from '../../core/lifecycle.js';
import type { PropsOf, Schema } from '../../core/property.js';
import {
  asNumber,
  NO_DATA,
  type Reading,
  readingOf,
  withWorseQuality,
  type Value,
} from '../../core/reading.js';
import type { MomentaryPhase, TrackedCommand } from '../../data/commands/tracked-command.js';
import type { TagSpec } from '../../data/tags/tag-spec.js';
import { labelOf, translateLabel } from '../../i18n/labels.js';
import { type Localizable, localize } from '../../i18n/message.js';
import { sendInput } from '../../input/send-input.js';
import { define, definedElements } from '../../markup/define.js';
import {
  defineNodeProperties,
  nodeElement,
  type NodeElementApi,
} from '../../markup/node-element.js';
import { setStates } from '../../markup/stage/stage-binding.js';
import type { StatusMessage } from '../commands/command-status.js';
import { Placement } from '../panel/placement.js';
import { baseStyles } from '../panel/styles.js';
import { CommandController } from './command-controller.js';
import { ControlBinding } from './control-binding.js';
import {
  type ControlMeta,
  ControlNode,
  type ControlProps,
  extendControlNode,
} from './control-node.js';
import { EditController } from './edit-controller.js';
import { FormController } from './form-controller.js';
import { FrameController } from './frame-controller.js';
import { GestureController } from './gesture-controller.js';
import { PermissionController, type Restriction } from './permission-controller.js';
import { hasPressController } from './press-controller.js';
import { StatusController } from './status-controller.js';
import type { Steps } from './steps.js';
import { controlStyles } from './styles.js';
import { addressOf, TagController } from './tag-controller.js';

/** Members of a control that are fields, and so are not found on the prototype. */
const INSTANCE_MEMBERS = ['binding', 'commands', 'gestures'];

export interface SendOptions {
  /** True if the value is the opposite of the state that the operator saw. A double click then does not toggle back. */
  readonly toggles?: boolean;
  /** For a control that acts only while it is held. A release is sent even if the control is disabled by then. */
  readonly phase?: MomentaryPhase;
}

type ControlClass = abstract new () => object;

/** A control class with further properties, both on the element and in `props`. */
export type ControlClassWith<B extends ControlClass, S extends Schema> = Omit<B, 'prototype'> &
  (abstract new () => InstanceType<B> &
    Omit<PropsOf<S>, 'value'> & { readonly props: Readonly<PropsOf<S>> });

/** The type leaves out `value`, so that `ControlElement` can give it another getter. */
const NodeLitElement = nodeElement(ControlNode, LitElement) as unknown as typeof LitElement &
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript joins only constructors of this form.
  (new (...args: any[]) => NodeElementApi<ControlNode> & Omit<ControlProps, 'hidden' | 'value'>);

/**
 * The base class of controls. It subscribes to the tag, sends and tracks commands, checks permission, shows the status
 * line, and takes part in forms. A subclass renders a template, and calls `commit` when the operator acts.
 *
 * Lit renders asynchronously. So everything that decides about a command is computed at once, outside of Lit's
 * update cycle, and only the template waits.
 */
export abstract class ControlElement extends NodeLitElement {
  static readonly formAssociated = true;
  /** The class of the node, whose `meta` lists the control's properties. */
  declare static readonly kind: typeof ControlNode;

  /** Makes the base class for a new kind of control. Each property in `meta` also gets an attribute. */
  static with<B extends ControlClass, const S extends Schema = Record<never, never>>(
    this: B,
    meta: ControlMeta<S>,
  ): ControlClassWith<B, S> {
    const Base = this as unknown as typeof ControlElement;
    const isMember = (name: string) => name in Base.prototype || INSTANCE_MEMBERS.includes(name);
    const kind = extendControlNode(Base.kind, meta, isMember);
    abstract class Control extends Base {
      static override readonly kind = kind;
    }
    const added = Object.keys(kind.meta.properties).filter(
      (name) => !(name in Base.kind.meta.properties),
    );
    defineNodeProperties(Control.prototype, added);
    return Control as never;
  }

  /** The shared styles come first, whatever `styles` a subclass has. */
  protected static override finalizeStyles(styles?: CSSResultGroup): CSSResultOrNative[] {
    return super.finalizeStyles([baseStyles, controlStyles, styles ?? []]);
  }

  /** @internal */
  declare readonly binding: ControlBinding;
  #isRendering = false;
  readonly #node = (this as ControlElement).binding.node;
  readonly #form = new FormController(this);
  readonly #tag = new TagController(() => this.#onReading());
  readonly #permission = new PermissionController(this, this.#node, () => this.#onChange());
  readonly #placement = new Placement(this.#node, this, () => this.#onChange());

  /** Tracks the control's commands. */
  protected readonly commands = new CommandController(this.#tag, {
    origin: (this as ControlElement).binding,
    name: () => this.commandName,
    identity: () => this.identity,
    format: (value) => this.formatValue(this.toDisplayUnit(value)),
    statusElement: (): Element | null => this.#status.element,
    onChange: () => {
      this.#status.announceOutcome(this.accessibleName);
      this.#refresh();
    },
  });

  /** Tracks the operator's unfinished presses, drags and typing. */
  protected readonly gestures = new GestureController(this, this.#tag, {
    // A locked control may begin a gesture, so that the operator sees the refusal and the refusal is recorded.
    canBegin: () => {
      applyPending();
      return this.restriction?.state !== 'disabled' && this.#placement.isReachable;
    },
    interrupt: (isWindowBlur) => {
      if (!isWindowBlur || !this.survivesWindowBlur) this.interrupt();
    },
    onEnd: () => this.#onChange(),
  });

  readonly #edits: EditController = new EditController(this, {
    node: this.#node,
    tag: this.#tag,
    commands: this.commands,
    isImmediate: () => this.isImmediate,
    label: () => this.commandName,
    restriction: () => this.restriction,
    inputError: () => this.inputError,
    steps: () => this.#steps,
    convert: (reading) => this.convert(reading),
    offers: (value) => this.offers(value),
    format: (value) => this.formatValue(this.toDisplayUnit(value)),
    announce: (text) => this.announce(text),
    onChange: () => this.#refresh(),
  });

  readonly #status: StatusController = new StatusController(this, {
    node: this.#node,
    tag: this.#tag,
    commands: this.commands,
    edits: this.#edits,
    reading: () => {
      const { confirmed } = this;
      return this.isUnbound && confirmed.quality === 'no-data' ? undefined : confirmed;
    },
    restriction: () => this.restriction,
    format: (value) => this.formatValue(this.toDisplayUnit(value)),
    extend: (standard) => this.statusMessages(standard),
    onAgeChange: () => this.#onReading(),
  });

  readonly #frame: FrameController = new FrameController(this, {
    statusContainer: this.#status.container,
    placement: this.#placement,
    accessibleName: () => this.accessibleName,
    isRestricted: () => !!this.restriction,
  });

  /** False until the element is first placed on a page. */
  #hasStarted = false;
  #draft: Value | undefined;
  #steps = this.#node.stepsFor(undefined);
  /** The value of the `input` or `change` event that is being dispatched. */
  #eventValue: Value | undefined;

  constructor() {
    super();
    this.#node.onChange = () => this.#onChange();
    this.binding.routeEvents(this.shadowRoot!, {
      sendsKeys: () => !this.restriction,
      onEscape: () => {
        const hadDraft = this.#draft !== undefined;
        if (hadDraft) this.cancel();
        return hadDraft;
      },
      onLabelClick: () => this.labelClicked(),
    });
  }

  // The public API. Reading any of these members first applies pending changes in markup.

  /** The confirmed value and its quality. */
  get reading(): Reading {
    this.binding.current();
    return this.#hasStarted ? this.confirmed : NO_DATA;
  }

  /** The operator's value during a gesture or an `input` or `change` event, and otherwise the confirmed value. */
  get value(): unknown {
    this.binding.current();
    if (!this.#hasStarted) return this.props.value;
    return this.#eventValue ?? this.toTagUnit(this.#draft ?? this.confirmed.value);
  }

  set value(value: unknown) {
    this.binding.propertyAssigned('value', value);
  }

  get name(): string {
    return this.getAttribute('name') ?? '';
  }

  set name(name: string | undefined) {
    this.setAttribute('name', name ?? '');
  }

  get form(): HTMLFormElement | null {
    return this.#currentInternals.form;
  }

  get labels(): NodeList {
    return this.#currentInternals.labels;
  }

  get validity(): ValidityState {
    return this.#currentInternals.validity;
  }

  get validationMessage(): string {
    return this.#currentInternals.validationMessage;
  }

  checkValidity(): boolean {
    return this.#currentInternals.checkValidity();
  }

  reportValidity(): boolean {
    return this.#currentInternals.reportValidity();
  }

  formDisabledCallback(): void {
    this.binding.moved();
  }

  formResetCallback(): void {
    this.binding.current();
    this.interrupt();
    const initialValue = this.getAttribute('value') ?? this.getAttribute('checked') ?? undefined;
    this.binding.setProperty('value', initialValue);
  }

  override disconnectedCallback(): void {
    // Interrupt at once, while the source may still be connected and can send a release.
    this.interrupt();
    super.disconnectedCallback();
  }

  // State for subclasses. Reading it applies no pending markup changes, which could remove the source of a release.

  /** The current properties. */
  get props(): Readonly<ControlProps> {
    return this.#node.props;
  }

  /** The reading of the tag or of `value`, after `convert`. */
  protected get confirmed(): Reading {
    const reading = this.convert(this.#rawReading);
    const drivenValue = !this.#tag.address && this.drivenValue;
    return drivenValue ? withWorseQuality(reading, drivenValue) : reading;
  }

  /** The `held` value, or else the value of the control's last command, while the device may still apply it. */
  protected get requested(): Value | undefined {
    return this.held ?? this.toDisplayUnit(this.commands.requested);
  }

  /** The value that a recipe holds for the control's tag, if the device does not have that value. */
  protected get held(): Value | undefined {
    return this.toDisplayUnit(this.#edits.held);
  }

  /** True if a recipe holds what the control commits. */
  protected get holdsEdits(): boolean {
    return this.#edits.isHolding;
  }

  /** The value that the operator has moved or typed to, and has not yet committed. */
  protected get draft(): Value | undefined {
    return this.#draft;
  }

  /** Why the control cannot send commands now, if it cannot. */
  protected get restriction(): Restriction | undefined {
    return this.#permission.restriction;
  }

  /** The declaration of the tag. */
  protected get tagSpec(): TagSpec | undefined {
    return this.#tag.spec;
  }

  /** Whether commands go to a tag. */
  protected get hasTag(): boolean {
    return !!this.#tag.address;
  }

  /** The reading that a behavior writes to `value`, if there is such a behavior. */
  protected get drivenValue(): Reading | undefined {
    return this.#node.writers.findLast(({ name }) => name === 'value')?.reading;
  }

  /** True if neither a tag nor a behavior gives the value, so that the control is a plain form field. */
  protected get isUnbound(): boolean {
    return !this.hasTag && !this.drivenValue;
  }

  /** The range, step and unit. Throws unless the control's meta object has a `range`. */
  protected get steps(): Steps {
    if (!this.#steps) throw new Error('This control has no steps. Add a range to its meta object.');
    return this.#steps;
  }

  /** The language of the control's place on the page. */
  protected get language(): string | undefined {
    return this.#node.lang;
  }

  protected get accessibleName(): string {
    return this.labelOf() || this.ariaLabel || this.#form.labelText;
  }

  // Methods for subclasses.

  /** Shows a value as the draft, and fires `input`. Returns false if the control takes no input now. */
  protected preview(value: Value): boolean {
    this.#forbidInRender('preview');
    if (!this.gestures.has('draft') && !this.gestures.begin('draft')) return false;
    if (value === this.#draft) return true;
    this.#draft = value;
    this.#refresh();
    if (!this.restriction) this.#dispatchValueEvent('input', this.toTagUnit(value));
    return true;
  }

  /**
   * Commands the tag or, with no tag, takes the value as the control's own. Then fires `change`.
   * With `alreadySent`, the caller has sent the value with `send`, and `commit` only fires the events.
   */
  protected commit(value: Value, { toggles = false, alreadySent = false } = {}): void {
    this.#forbidInRender('commit');
    // If there is a draft, permission was checked when its gesture began.
    if (!this.gestures.has('draft') && !this.gestures.begin('draft')) return;
    const wasPreviewed = this.#draft === value;
    const isAllowed = !this.restriction;
    const tagValue = this.toTagUnit(value);
    this.#draft = undefined;
    const command = alreadySent ? undefined : this.send(tagValue, { toggles });
    const isDoubleClick = !alreadySent && !command && this.hasTag && !this.holdsEdits;
    if (isAllowed && !isDoubleClick) {
      if (!wasPreviewed) this.#dispatchValueEvent('input', tagValue);
      this.#dispatchValueEvent('change', tagValue);
    }
    this.gestures.end('draft');
  }

  /**
   * Sends a value in the unit of the tag, and fires no events. Call it during a gesture. Returns no command if
   * there is no tag, if a recipe holds the value, and for the second half of a double click.
   */
  protected send(value: Value, options: SendOptions = {}): TrackedCommand | undefined {
    const { address } = this.#tag;
    const isRelease = options.phase === 'release';
    if (!isRelease) this.#forbidInRender('send');
    const restriction = isRelease ? undefined : this.restriction;
    const refusal = restriction && (restriction.reason ?? 'It is disabled.');
    // Neither a press nor its release may ever wait for a review.
    if (!refusal && !options.phase && this.#edits.intercept(value, !!options.toggles))
      return undefined;
    // A release goes to the device that got the press.
    const via = isRelease ? this.gestures.specAtStart : undefined;
    if (address) return this.commands.send(address, value, { ...options, refusal, via });
    if (refusal) this.commands.refuse(refusal);
    else {
      this.commands.dismiss();
      this.keepValue(value);
    }
    return undefined;
  }

  /** Drops the draft, with no command and no event. */
  protected clearDraft(): void {
    this.#draft = undefined;
    this.gestures.end('draft');
  }

  /** Ends all gestures and returns to the confirmed value, as Escape does. With a `reason`, shows "Not sent". */
  protected cancel(reason?: string): void {
    const { address } = this.#tag;
    const draft = this.#draft;
    const { value } = this.confirmed;
    this.resetInput?.();
    this.#draft = undefined;
    // Listeners that have received the draft must also return to the confirmed value.
    if (draft !== undefined && value !== null && draft !== value && this.isConnected)
      this.#dispatchValueEvent('input', this.toTagUnit(value));
    this.gestures.end();
    if (reason) this.commands.refuse(reason, address);
  }

  /** Whether the tag is good, has this value, and has no command pending. A gesture then need send nothing. */
  protected isConfirmedAt(value: Value): boolean {
    const { confirmed } = this;
    return (
      confirmed.quality === 'good' && confirmed.value === value && this.requested === undefined
    );
  }

  /** Converts a number from the unit of the tag to the `display-unit`. Other values pass unchanged. */
  protected toDisplayUnit<T>(value: T): T {
    return typeof value === 'number' && this.#steps
      ? (this.#steps.toDisplayUnit(value) as T)
      : value;
  }

  /** Converts a number from the `display-unit` to the unit of the tag. */
  protected toTagUnit<T>(value: T): T {
    if (typeof value !== 'number' || !this.#steps) return value;
    const { value: rawValue } = asNumber(this.#rawReading);
    // The confirmed value converts back exactly, with no rounding error.
    if (rawValue !== null && this.#steps.toDisplayUnit(rawValue) === value) return rawValue as T;
    return this.#steps.fromDisplayUnit(value) as T;
  }

  /** Sends an event to the control's behaviors, and on to the page as `cgi-NAME`. */
  protected emit(name: string, detail: object): void {
    if (this.#node.live) sendInput(this.#node, name, detail);
  }

  /** Makes screen readers announce a text. */
  protected announce(text: string): void {
    this.#status.announce(text);
  }

  /** Translates a built-in message, or a message from `defineWords`, into the control's language. */
  protected localize(words: Localizable): string {
    return localize(words, this.language);
  }

  /** Translates an author's text, such as the name of a state. The result is only for display. */
  protected translateLabel(text: string): string {
    return translateLabel(text, this.#node);
  }

  /** The control's `label`, or another of its text properties, as the operator reads it. */
  protected labelOf(property = 'label'): string {
    return labelOf(this.#node, property);
  }

  /** Reports a mistake that `validate` cannot see, and disables the control. `undefined` clears the mistake. */
  protected setMistake(message: string | undefined): void {
    this.#node.setFault('(content)', message ? { code: 'bad-value', message } : undefined);
  }

  /** Calls back after a `blur` event, unless the removal of the control caused the event. */
  protected afterBlur(callback: () => void): void {
    queueMicrotask(() => {
      if (this.isConnected) callback();
    });
  }

  protected renderLabel(): TemplateResult {
    const label = this.labelOf();
    return html`<span class="label" part="label" aria-hidden="true" .textContent=${label}></span>`;
  }

  // Hooks that a subclass may override.

  /** Converts a reading to the control's own type. A value that does not convert must give a bad reading. */
  protected convert(reading: Reading): Reading {
    return this.#steps?.read(reading) ?? reading;
  }

  /** Formats a value for the operator, also in "Sending …". */
  protected formatValue(value: Value): string {
    const steps = this.#steps;
    if (steps && typeof value === 'number') return steps.text(value, this.language);
    return this.tagSpec?.states ? this.translateLabel(`${value}`) : `${value}`;
  }

  /** Whether the operator could give this value with the control. A recipe asks this for each value of a file. */
  protected offers(value: Value): boolean {
    return this.convert(readingOf(value)).value !== null;
  }

  /** True if the control sends its commands at once, also inside a recipe. */
  protected get isImmediate(): boolean {
    return this.props.immediate || hasPressController(this);
  }

  /** Called at once after any change to the properties or the tag, before the control renders. */
  protected configure?(): void;

  /** Called when `tag` changes during a gesture. The gesture keeps the old tag. */
  protected tagChangedDuringGesture?(): void;

  /** Called when a gesture is cancelled. The only command that it may send is one that makes the machine safe. */
  protected resetInput?(): void;

  /** Called when a gesture cannot go on: the control is hidden, disabled or removed, or the window loses focus. */
  protected interrupt(): void {
    if (this.#draft !== undefined && !this.isUnbound) this.commands.refuse('It was interrupted.');
    this.cancel();
  }

  /** True if a gesture goes on while the operator looks at another window. */
  protected get survivesWindowBlur(): boolean {
    return false;
  }

  /** CSS states besides those that every control has. */
  protected get cssStates(): Record<string, boolean> {
    return {};
  }

  /** The messages in the status line. */
  protected statusMessages(standard: StatusMessage[]): StatusMessage[] {
    return standard;
  }

  /** What is wrong with the operator's input. While there is an error, the form cannot be submitted. */
  protected get inputError(): string | undefined {
    return undefined;
  }

  protected get formValue(): string | null {
    return `${this.toTagUnit(this.confirmed.value) ?? ''}`;
  }

  /** The name under which a failed command is listed away from the control. */
  protected get commandName(): string {
    return this.accessibleName;
  }

  /** Values that distinguish controls with the same tag and name. An equal control takes over an open command. */
  protected get identity(): unknown[] {
    return [this.localName];
  }

  /** Stores the operator's value when there is no tag. */
  protected keepValue(value: Value): void {
    this.binding.setProperty('value', value);
  }

  protected labelClicked(): void {
    this.focus();
  }

  // Lit's update cycle.

  /** @internal */
  override createBinding(node: ControlNode): ControlBinding {
    return new ControlBinding(this, node, () => {
      this.#hasStarted ||= this.isConnected;
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this.#frame.createRenderRoot();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected && this.#hasStarted;
  }

  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    if (this.#hasStarted) this.#reflect();
    this.#isRendering = true;
    try {
      super.performUpdate();
    } catch (error) {
      this.#node.reportException('render', error);
      // The template may now show an old value. The control still takes commands, so that Stop can be sent.
      this.#status.showRenderError(error);
    } finally {
      this.#isRendering = false;
    }
  }

  /** The mistake `@click=${this.commit(1)}` would send a command at each render, with no action by the operator. */
  #forbidInRender(method: string): void {
    if (!this.#isRendering) return;
    throw new Error(
      `${method}() was called while rendering. In a template, write () => this.${method}(…).`,
    );
  }

  readonly #renderNow = (): void => {
    this.requestUpdate();
    this.performUpdate();
  };

  // State that is updated at once, without waiting for a render.

  get #rawReading(): Reading {
    return this.#tag.address ? this.#tag.reading : readingOf(this.props.value);
  }

  get #currentInternals(): ElementInternals {
    this.binding.current();
    return this.#form.internals;
  }

  /** Called after any change to the node, the permission or the gestures. */
  #onChange(): void {
    if (!this.#hasStarted) return;
    this.#subscribeToTags();
    this.#placement.observeScene();
    this.#configure();
    this.#checkPermission();
    this.#edits.join();
    if (this.#node.live) this.commands.attach();
    else {
      this.#status.stopAgeTimer();
      this.commands.detach();
    }
    this.#refresh();
  }

  /** A fast tag must not cause more than one render in a frame. */
  #onReading(): void {
    if (this.#tag.detectNewDevice()) {
      this.commands.retarget();
      this.commands.attach();
    }
    this.#configure();
    if (this.gestures.isActive && !this.gestures.hasSameCommandTarget) this.interrupt();
    this.#reflect();
    request('draw', this.#renderNow);
  }

  /** A gesture keeps the tag that it began on, and the permission that goes with that tag. */
  #subscribeToTags(): void {
    const tag = this.#tag;
    const configuredAddress = () => addressOf(this.#node, this.props.tag);
    const isTagCurrent = () => tag.isSubscribedTo(configuredAddress());
    if (this.gestures.isActive && !isTagCurrent()) this.tagChangedDuringGesture?.();
    if (!this.gestures.isActive && !isTagCurrent()) {
      if (this.#node.live && tag.address) this.commands.retarget();
      tag.subscribe(configuredAddress());
    }
    if (isTagCurrent()) this.#permission.subscribeToEnabledTag();
  }

  #configure(): void {
    const node = this.#node;
    const { spec, isAwaited } = this.#tag;
    const steps = node.stepsFor(spec);
    // A draft in one unit must not be sent as a value in another.
    if (this.gestures.isActive && steps?.unit !== this.#steps?.unit) this.interrupt();
    this.#steps = steps;
    node.checkAgainst(spec, !!node.props.tag && isAwaited, steps);
    node.guard('configure', () => this.configure?.());
  }

  #checkPermission(): void {
    const hasChanged = this.#permission.update();
    if ((hasChanged || !this.#placement.isReachable) && this.gestures.isActive) this.interrupt();
    if (hasChanged && this.restriction && this.#permission.hasDisableListener)
      this.emit('disable', {});
  }

  #refresh(): void {
    this.#reflect();
    this.requestUpdate();
  }

  /** Brings the CSS states and the form up to date. A subclass's hook that throws must not stop a command. */
  #reflect(): void {
    this.#node.guard('render', () => {
      this.#reflectStates();
      this.#reflectForm();
      if (this.#node.live) this.#status.startAgeTimer();
    });
    this.#edits.reportChange();
  }

  #reflectStates(): void {
    const states = this.#status.cssStatesFor(this.confirmed);
    if (this.#draft !== undefined) states.push('draft');
    for (const [name, isOn] of Object.entries(this.cssStates)) if (isOn) states.push(name);
    setStates(this.#form.internals.states, states);
  }

  #reflectForm(): void {
    const { props } = this;
    const isDisabled = this.restriction?.state === 'disabled';
    const isMissing =
      'required' in props && !!props.required && (this.confirmed.value ?? '') === '';
    const state = { value: this.formValue, isDisabled, isMissing, error: this.inputError };
    this.#form.update(state, this.language);
  }

  #dispatchValueEvent(type: 'input' | 'change', value: Value): void {
    this.#eventValue = value;
    this.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    this.emit(type, { value });
    this.#eventValue = undefined;
  }
}

/** Registers a control under an element name. In a browser that is too old, the element shows a notice instead. */
export function defineControl(name: string, control: new () => ControlElement): void {
  if ((definedElements.get(name) ?? control) !== control)
    throw new Error(`<${name}> is already defined. Give the control another name.`);
  define(name, control);
}
