import { ContextProvider, createContext } from '@lit/context';
import type { ReactiveController } from 'lit';
import { applyPending } from '../../core/lifecycle.js';
import { quote } from '../../core/problem.js';
import type { Value } from '../../core/reading.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import { tagService } from '../../data/tags/tag-store.js';
import { addDisplay, type FailureDisplay, removeDisplay } from '../commands/unseen-failures.js';
import type { PanelElement } from '../panel/panel-element.js';
import {
  type Edit,
  type HeldControl,
  HeldEdits,
  heldEditsService,
  type Parameter,
} from './held-edits.js';

/** How a `ParameterController` sends, and where its panel shows outcomes. */
export interface ParameterControllerOptions {
  /** Returns the tag that gets all values as one message. With none, each value is a command to its own tag. */
  readonly messageTag?: () => string | undefined;
  /**
   * Returns the element in which the host shows the outcome of a command, if it does. While the operator can see
   * that element, a failure is not shown in a notice.
   */
  readonly elementShowing?: (command: TrackedCommand) => Element | null | undefined;
}

/** Makes a panel hold the edits of the controls inside it, lists those controls as parameters, and sends the edits. */
export class ParameterController implements ReactiveController {
  readonly #host: PanelElement;
  readonly #options: ParameterControllerOptions;
  readonly #edits: HeldEdits;
  readonly #display: FailureDisplay = {
    elementShowing: (command) => this.#options.elementShowing?.(command),
  };

  constructor(host: PanelElement, options: ParameterControllerOptions = {}) {
    this.#host = host;
    this.#options = options;
    this.#edits = new HeldEdits({
      sendsOneMessage: () => !!options.messageTag?.(),
      onChange: () => host.requestUpdate(),
    });
    const context = createContext<HeldEdits | undefined>(heldEditsService);
    new ContextProvider(host, { context, initialValue: this.#edits });
    host.addController(this);
  }

  hostConnected(): void {
    addDisplay(this.#display);
  }

  hostDisconnected(): void {
    removeDisplay(this.#display);
  }

  /** The edits by tag. A panel may keep them while it is off the page, and set them again. */
  get edits(): ReadonlyMap<string, Edit> {
    return this.#edits.all;
  }

  set edits(edits: ReadonlyMap<string, Edit>) {
    this.#edits.all = edits;
  }

  /** Changes when a message would reach another device. Undefined if there is no message tag. */
  get messageTarget(): string | undefined {
    const tag = this.#options.messageTag?.();
    return tag
      ? JSON.stringify([tag, this.#host.service(tagService).spec(tag)?.device])
      : undefined;
  }

  /** Why the message tag takes no message, in the panel's language. */
  get messageRefusal(): string | undefined {
    const tag = this.#options.messageTag?.();
    const refusal = tag && this.#host.service(tagService).commands.refusalFor(tag, '{}');
    return refusal ? this.#host.localize(refusal) : undefined;
  }

  /** One parameter for each tag, in document order. */
  list(): Parameter[] {
    applyPending();
    const tagsByName = new Map<string, string>();
    return [...this.#edits.controlsByTag.keys()].map((tag) => {
      const parameter = this.#parameterOf(tag);
      const other = tagsByName.get(parameter.name);
      tagsByName.set(parameter.name, tag);
      return other ? { ...parameter, refusal: this.#reportSameName(parameter, other) } : parameter;
    });
  }

  /** Replaces all edits. */
  hold(values: Iterable<readonly [Parameter, Value]>): void {
    this.edits = new Map(
      [...values].map(([{ tag, label, target }, value]) => [tag, { value, label, target }]),
    );
  }

  /**
   * Sends parameters that `list` has given, and returns a command for each one that is changed. A message holds the
   * unchanged ones too. If one device is known to be offline, all commands are refused. Call this while handling the operator's input.
   * @param name The name under which failed commands are listed away from the panel.
   */
  send(parameters: readonly Parameter[], name = ''): Map<Parameter, TrackedCommand> {
    const messageTag = this.#options.messageTag?.();
    // A command to a local tag takes effect at once, and may disable or remove the next control.
    const controls = new Map(parameters.map((each) => [each, this.#senderOf(each.tag)]));
    const commands = new Map<Parameter, TrackedCommand>();
    const store = this.#host.service(tagService);
    const isReachable = ({ tag }: Parameter) => store.spec(tag)?.isReachable?.() ?? true;
    const wouldBePartial =
      !messageTag && parameters.some((each) => each.isChanged && !isReachable(each));
    for (const [parameter, control] of controls) {
      const { isChanged, held, label } = parameter;
      // A value for a device that is offline is refused by its source, which gives the cause.
      const isHeldBack = wouldBePartial && isReachable(parameter);
      const refusal = isHeldBack ? 'Nothing is sent while a value is refused.' : parameter.refusal;
      const options = { isPart: !!messageTag, refusal };
      if (isChanged)
        commands.set(parameter, control.send(held!, options, name ? `${name}: ${label}` : label));
    }
    const parts = [...commands.values()];
    if (messageTag) {
      const fields = [...controls].map(([{ name, held, reading }, control]) => [
        name,
        control.toDevice((held ?? reading.value)!),
      ]);
      const options = { parts, isReviewed: true, origin: this.#host.binding, sender: { name } };
      const json = JSON.stringify(Object.fromEntries(fields));
      store.commands.send(messageTag, json, options);
    }
    const edits = this.#edits.all;
    for (const parameter of parameters) {
      const [edit, command] = [edits.get(parameter.tag), commands.get(parameter)];
      if (edit?.target === parameter.target)
        edits.set(parameter.tag, { ...edit, commands: command ? [command] : parts });
    }
    this.edits = edits;
    return commands;
  }

  /** Of several controls with one tag, the first that may send the held value. */
  #senderOf(tag: string): HeldControl {
    const controls = this.#edits.controlsByTag.get(tag)!;
    return (
      (controls.length > 1 && controls.find(({ parameter }) => !parameter.refusal)) || controls[0]!
    );
  }

  /** The first control of a tag gives the names, which must not change with the permission. */
  #parameterOf(tag: string): Parameter {
    const [first, second] = this.#edits.controlsByTag.get(tag)!;
    const { parameter } = first!;
    return second ? { ...parameter, refusal: this.#senderOf(tag).parameter.refusal } : parameter;
  }

  #reportSameName({ name, tag }: Parameter, otherTag: string): string {
    const message = sameNameMistake(name, otherTag, tag);
    this.#host.binding.current()?.report({ code: 'bad-value', message }, `name ${name}`);
    return `${this.#host.localize('Set up wrongly')}: ${message}`;
  }
}

/** The page and the checker both give this message. */
export const sameNameMistake = (name: string, tag: string, otherTag: string): string =>
  `the controls of the tags ${quote(tag)} and ${quote(otherTag)} both have the name ${quote(name)}. Give each its own name.`;
