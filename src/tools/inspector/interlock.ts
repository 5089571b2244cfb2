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
  /** Why no command may be sent at this moment, if that is so. */
  refusal: string | undefined;

  constructor(readonly edits: Edits) {}

  /** Wraps each call of a behavior's hook for an event. */
  call<T>(object: CoreObject, call: () => T): T {
    if (!this.edits.affectRuleOf(object)) return call();
    let result!: T;
    const run = () => void (result = call());
    // Code that a value triggers cannot send commands, not even through timers that outlast the inspector.
    if (!commandsDevice(object)) runAsAutomatic(run);
    else this.#refusing(run);
    return result;
  }

  refuses(action: CoreObject): boolean {
    return this.edits.affectRuleOf(action) && commandsDevice(action);
  }

  /** Whether the rule that a behavior is in has a command to a device that is refused because of an edit. */
  blocksCommandsOf(object: CoreObject): boolean {
    return this.edits.affectRuleOf(object) && containsCommand(ruleOf(object));
  }

  /** Whether a property may not be edited, because it decides what a control sends. */
  protects(object: CoreObject, property: string): boolean {
    if (!isControl(object)) return false;
    if (property === 'tag') return true;
    const commands = hasRemoteTag(object) || containsCommand(object);
    return commands && !object.schema[property]!.cosmetic;
  }

  #refusing(run: () => void): void {
    this.refusal = 'The inspector has edited the behavior that sent this.';
    try {
      // Otherwise the command would count as triggered by a value, and be reported as a mistake in the markup.
      runAsOperator(run);
    } finally {
      this.refusal = undefined;
    }
  }
}
