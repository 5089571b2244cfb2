import { EventHandlerBehavior } from '../../behaviors/control/event-handler.js';
import { StateMachineBehavior } from '../../behaviors/states/state-machine.js';
import { Behavior } from '../../core/behavior.js';
import { batch } from '../../core/lifecycle.js';
import { SceneNode } from '../../core/node.js';
import type { Part } from '../../core/part.js';
import { Scene } from '../../core/scene.js';
import { SceneRoot } from '../../markup/scene-element.js';
import { Video } from '../../nodes/video.js';
import { View } from '../../nodes/view.js';
import { ControlNode } from '../../kit/control/control-node.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { CheckedElement } from './checked-element.js';
import { pageOfView } from './views.js';

/** The elements, besides nodes and behaviors, whose parts run with no browser. */
const RUNNING = 'cgi-source, cgi-tag, cgi-tag-group, cgi-alarm, cgi-property';

/** Nests the parts and starts them, as a page does once it has loaded. Returns a function that stops them. */
export function start(elements: readonly CheckedElement[]): () => void {
  const partsByOwner = new Map<Part, Part[]>();
  const roots: Part[] = [];
  batch(() => {
    for (const element of elements) {
      const { part, parent } = element;
      if (!part) continue;
      if (part instanceof View) part.page = pageOfView(element);
      if (part instanceof SceneRoot) new Scene(part).root.setOpen(!parent);
      if (parent) {
        if (!partsByOwner.has(parent.part!)) partsByOwner.set(parent.part!, []);
        partsByOwner.get(parent.part!)!.push(part);
      } else if (
        part instanceof SceneNode ||
        part instanceof Behavior ||
        element.matches(RUNNING)
      ) {
        roots.push(open(element, part));
      } else part.checkSetUp();
    }
    for (const [owner, parts] of partsByOwner) owner.setParts([...owner.parts, ...parts]);
  });
  return () => batch(() => roots.forEach((root) => root.setOpen(false)));
}

function open(element: CheckedElement, part: Part): Part {
  if (part instanceof Instrument || part instanceof ControlNode || part instanceof Video) {
    return new Scene(part as SceneNode).root;
  }
  const inButton = part instanceof EventHandlerBehavior && element.closest('button');
  if (inButton || part instanceof StateMachineBehavior) return new Scene().root.append(part);
  part.setOpen(true);
  return part;
}
