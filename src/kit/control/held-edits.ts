import type { Invalid } from '../../core/convert.js';
import type { Service } from '../../core/host.js';
import type { Reading, Value } from '../../core/reading.js';
import type { TrackedCommand } from '../../data/commands/tracked-command.js';
import type { WriteOptions } from '../../data/commands/tracker.js';
import { precedes } from '../../markup/binding/composed-tree.js';

/** One tag of a recipe, as it is at one moment. All values are in the tag's unit and type. */
export interface Parameter {
  readonly tag: string;
  /** The name in files and messages: the control's `name`, or else the tag's name. */
  readonly name: string;
  /** The name for the operator. */
  readonly label: string;
  readonly unit: string | undefined;
  readonly type: 'number' | 'text' | 'choice';
  /** Changes when a value would reach another device, or be in another unit. */
  readonly target: string;
  /** What the device reports. */
  readonly reading: Reading;
  /** The value that is held, if there is one. */
  readonly held: Value | undefined;
  /** True if a value is held, and the device is not known to have that value. */
  readonly isChanged: boolean;
  /** Why the parameter cannot be sent now, in the operator's language. */
  readonly refusal: string | undefined;
  /** Formats a value as the control does, but leaves out no digit. */
  format(value: Value): string;
  /** Whether the device still reports what it reported for an earlier `Parameter`, within the tag's tolerance. */
  hasReadingOf(earlier: Parameter): boolean;
  /** Checks a value from outside the page, and returns it in the tag's unit and type. */
  accept(value: Value, unit: string): Value | Invalid;
}

/** What `HeldEdits` needs from a control. */
export interface HeldControl {
  readonly element: Element;
  readonly parameter: Parameter;
  /** The value as a message to the device holds it. */
  toDevice(value: Value): Value;
  /** @param name The sender's name in lists of failed commands. */
  send(value: Value, options: WriteOptions, name: string): TrackedCommand;
  /** Called when the value that is held for the control's tag may have changed. */
  refresh(): void;
}

/** A value that waits to be sent. */
export interface Edit {
  readonly value: Value;
  readonly label: string;
  /** The `target` of the parameter when the edit was made. The edit is never sent to another target. */
  readonly target: string;
  /** The edit ends when all of these commands have reached the device. */
  readonly commands?: readonly TrackedCommand[];
}

interface Holder {
  sendsOneMessage(): boolean;
  /** Called after any change to the edits or the controls. */
  onChange(): void;
}

const hasArrived = ({ status }: TrackedCommand) => status === 'confirmed' || status === 'sent';

/** The edits that a panel holds for the controls inside it. An edit belongs to a tag, which several controls may show. */
export class HeldEdits {
  #edits = new Map<string, Edit>();
  readonly #controls = new Map<HeldControl, string>();
  #controlsByTag: Map<string, HeldControl[]> | undefined;

  constructor(readonly holder: Holder) {}

  /** The controls of each tag, in document order. */
  get controlsByTag(): ReadonlyMap<string, readonly HeldControl[]> {
    if (this.#controlsByTag) return this.#controlsByTag;
    const byTag = new Map<string, HeldControl[]>();
    const sorted = [...this.#controls].sort(([a], [b]) =>
      precedes(a.element, b.element) ? -1 : 1,
    );
    for (const [control, tag] of sorted) byTag.set(tag, [...(byTag.get(tag) ?? []), control]);
    this.#controlsByTag = byTag;
    return byTag;
  }

  /** All edits that have not ended, by tag. */
  get all(): Map<string, Edit> {
    return new Map([...this.#edits].filter(([tag]) => this.get(tag)));
  }

  set all(edits: ReadonlyMap<string, Edit>) {
    this.#edits = new Map(edits);
    for (const control of this.#controls.keys()) control.refresh();
    this.holder.onChange();
  }

  get(tag: string): Edit | undefined {
    if (this.#edits.get(tag)?.commands?.every(hasArrived)) this.#edits.delete(tag);
    return this.#edits.get(tag);
  }

  set(tag: string, edit: Edit | undefined): void {
    if (edit) this.#edits.set(tag, edit);
    else this.#edits.delete(tag);
    for (const control of this.controlsByTag.get(tag) ?? []) control.refresh();
  }

  /** Adds a control under its present tag or, with no tag, removes the control. */
  register(control: HeldControl, tag: string | undefined): void {
    if (this.#controls.get(control) === tag) return;
    if (tag === undefined) this.#controls.delete(control);
    else this.#controls.set(control, tag);
    this.#controlsByTag = undefined;
    this.holder.onChange();
  }
}

export const heldEditsService: Service<HeldEdits | undefined> = { fallback: undefined };
