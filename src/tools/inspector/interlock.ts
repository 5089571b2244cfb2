import { asByOperator, asByValue } from '../../core/cause.js';
import type { Part } from '../../core/part.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Edits } from './edits.js';
import { isBehavior, isControl, ruleOf, tagOf, subtreeOf } from './parts.js';

function hasRemoteTag(part: Part): boolean {
  const tag = tagOf(part);
  return !!tag && !!part.service(tagService).spec(tag)?.remote;
}

const commandsDevice = (part: Part): boolean =>
  isBehavior(part) && part.plays('action') && hasRemoteTag(part);

const containsCommand = (part: Part): boolean => [...subtreeOf(part)].some(commandsDevice);

/** Keeps edits from changing what a device is sent. The rest of the page keeps working, so that Stop still does. */
export class Interlock {
  /** Why no command may be sent at this moment, if that is so. */
  refusal: string | undefined;

  constructor(readonly edits: Edits) {}

  /** Wraps each call of a behavior's hook for an event. */
  call<T>(part: Part, call: () => T): T {
    if (!this.edits.affectRuleOf(part)) return call();
    let result!: T;
    const run = () => void (result = call());
    // Code that a value triggers cannot send commands, not even through timers that outlast the inspector.
    if (!commandsDevice(part)) asByValue(run);
    else this.#refusing(run);
    return result;
  }

  refuses(action: Part): boolean {
    return this.edits.affectRuleOf(action) && commandsDevice(action);
  }

  /** Whether the rule that a behavior is in has a command to a device that is refused because of an edit. */
  blocksCommandsOf(part: Part): boolean {
    return this.edits.affectRuleOf(part) && containsCommand(ruleOf(part));
  }

  /** Whether a property may not be edited, because it decides what a control sends. */
  protects(part: Part, property: string): boolean {
    if (!isControl(part)) return false;
    if (property === 'tag') return true;
    const commands = hasRemoteTag(part) || containsCommand(part);
    return commands && !part.schema[property]!.cosmetic;
  }

  #refusing(run: () => void): void {
    this.refusal = 'The inspector has edited the behavior that sent this.';
    try {
      // Otherwise the command would count as triggered by a value, and be reported as a mistake in the markup.
      asByOperator(run);
    } finally {
      this.refusal = undefined;
    }
  }
}
