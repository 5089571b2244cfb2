import { asByOperator, asByValue } from '../../core/cause.js';
import type { Part } from '../../core/part.js';
import { tagService } from '../../data/tags/tag-store.js';
import type { Edits } from './edits.js';
import { isBehavior, isControl, ruleOf, tagOf, within } from './parts.js';

function hasRemoteTag(part: Part): boolean {
  const tag = tagOf(part);
  return !!tag && !!part.service(tagService).spec(tag)?.remote;
}

const commandsDevice = (part: Part): boolean =>
  isBehavior(part) && part.plays('action') && hasRemoteTag(part);

const holdsCommand = (part: Part): boolean => [...within(part)].some(commandsDevice);

/** Keeps edits from changing what a device is sent. The rest of the page goes on, so that Stop does. */
export class Interlock {
  /** Why no command may leave just now. */
  refusal: string | undefined;

  constructor(readonly edits: Edits) {}

  /** Makes the call by which a behavior hears an event, tests it or acts on it. */
  call<T>(part: Part, call: () => T): T {
    if (!this.edits.concern(part)) return call();
    let result!: T;
    const run = () => void (result = call());
    // What a value sets off can't command, even by way of timers that outlast the inspector.
    if (!commandsDevice(part)) asByValue(run);
    else this.#refusing(run);
    return result;
  }

  refuses(action: Part): boolean {
    return this.edits.concern(action) && commandsDevice(action);
  }

  /** Whether the rule that a behavior is in would command a device, were it not edited. */
  holdsBack(part: Part): boolean {
    return this.edits.concern(part) && holdsCommand(ruleOf(part));
  }

  /** A control commands by itself, so what decides its commands stays as it is. */
  protects(part: Part, property: string): boolean {
    if (!isControl(part)) return false;
    if (property === 'tag') return true;
    const commands = hasRemoteTag(part) || holdsCommand(part);
    return commands && !part.schema[property]!.cosmetic;
  }

  #refusing(run: () => void): void {
    this.refusal = 'The inspector has edited the behavior that sent this.';
    try {
      // Or it would be refused as a value's doing, and reported as a mistake in the markup.
      asByOperator(run);
    } finally {
      this.refusal = undefined;
    }
  }
}
