import type { Behavior } from './behavior.js';
import type { SceneNode } from './node.js';
import { badReading, isHealthy, QUALITIES, type Reading } from './reading.js';

/**
 * The reading that a node's badge shows: a bad reading if the node or one of its chains has a
 * fault, or else its worst unhealthy reading.
 */
export function markOf(node: SceneNode): Reading | undefined {
  if (!node.live && node.ownScene) return badReading('This scene is misplaced.');
  const { behaviors } = node;
  const fault = node.fault ?? behaviors.find(breaksChain)?.fault;
  if (fault) return badReading(fault.message);
  let mark: Reading | undefined;
  for (const { drives } of [node, ...behaviors.filter(({ marksNode }) => marksNode)]) {
    for (const drive of drives) {
      const { reading } = drive;
      if (!node.badges(drive) || isHealthy(reading)) continue;
      if (!mark || QUALITIES.indexOf(reading.quality) > QUALITIES.indexOf(mark.quality))
        mark = reading;
    }
  }
  return mark;
}

/** Whether a fault of the behavior keeps readings from reaching its node. */
function breaksChain(behavior: Behavior): boolean {
  const { flowing, marksNode, parent, fault } = behavior;
  const inChain = flowing || marksNode || (behavior.plays('value') && !parent);
  return inChain && !!fault && !fault.harmless;
}
