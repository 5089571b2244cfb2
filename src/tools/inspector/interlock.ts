import { runAsOperator, runAsAutomatic } from '../../core/operator-input.js';
import type { CoreObject } from '../../core/core-object.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Edits } from './edits.js';
import { isBehavior, isControl, ruleOf, tagOf, subtreeOf } from './objects.js';

function hasRemoteTag(object: CoreObject): boolean {
  const tag = tagOf(object);
  return !!tag && !!object.service(tagService).spec(tag)?.remote;
}

const commandsDevice = (object: CoreObject): boolean =>
  isBehavior(object) && object.hasRole('action') && hasRemoteTag(object);

const containsCommand = (object: CoreObject): boolean =>
  [...subtreeOf(object)].some(commandsDevice);

/** Keeps edits from changing what a device is sent. The rest of the page keeps working, so that Stop still does. */
export class Interlock {
  /** The reason why no command may be sent now, if there is one. */
  refusal: string | undefined;

  constructor(readonly edits: Edits) {}

  /** Wraps each call of a behavior's hook for an event. */
  call<T>(object: CoreObject, call: () => T): T {
    if (!this.edits.affectRuleOf(object)) return call();
    let result!: T;
    const run = () => {
      result = call();
    };
    // Code that runs as automatic cannot send commands, not even from timers that fire after the
    // inspector has closed.
    if (!commandsDevice(object)) runAsAutomatic(run);
    else this.#runWithCommandsRefused(run);
    return result;
  }

  refuses(action: CoreObject): boolean {
    return this.edits.affectRuleOf(action) && commandsDevice(action);
  }

  /** Whether an edit blocks a command to a device anywhere in a behavior's rule. */
  blocksCommandsOf(object: CoreObject): boolean {
    return this.edits.affectRuleOf(object) && containsCommand(ruleOf(object));
  }

  /** Whether a property may not be edited, because it decides what a control sends. */
  protects(object: CoreObject, property: string): boolean {
    if (!isControl(object)) return false;
    if (property === 'tag') return true;
    const sendsCommands = hasRemoteTag(object) || containsCommand(object);
    // These two choose the machine whose faceplate opens.
    const leadsToView = property === 'opens' || property === 'parameters';
    return sendsCommands && (leadsToView || !object.schema[property]!.cosmetic);
  }

  #runWithCommandsRefused(run: () => void): void {
    this.refusal = 'The inspector has edited the behavior that sent this.';
    try {
      // Otherwise the command would count as triggered by a value, and be reported as a mistake in the markup.
      runAsOperator(run);
    } finally {
      this.refusal = undefined;
    }
  }
}
