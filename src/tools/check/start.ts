import { Behavior } from '../../core/behavior.js';
import { batch } from '../../core/lifecycle.js';
import { SceneNode } from '../../core/node.js';
import type { CoreObject } from '../../core/core-object.js';
import { Scene } from '../../core/scene.js';
import { htmlOwnerOf } from '../../markup/html/owner.js';
import { SceneRoot } from '../../markup/scene-element.js';
import { Video } from '../../nodes/video.js';
import { View } from '../../nodes/view.js';
import { ControlNode } from '../../kit/control/control-node.js';
import { Instrument } from '../../kit/instrument/instrument.js';
import type { CheckedElement } from './checked-element.js';
import { CheckedHtmlNode } from './html-node.js';
import { pageOfView } from './views.js';

/** The elements, besides nodes and behaviors, whose core objects run with no browser. */
const RUNS_WITHOUT_BROWSER =
  'cgi-source, cgi-tag, cgi-tag-group, cgi-tags, cgi-alarm, cgi-property';

/** Nests the core objects and starts them, as a page does once it has loaded. Returns a function that stops them. */
export function start(elements: readonly CheckedElement[]): () => void {
  const objectsByOwner = new Map<CoreObject, CoreObject[]>();
  const roots: CoreObject[] = [];
  batch(() => {
    for (const element of elements) {
      const { object, parent } = element;
      if (!object) continue;
      if (object instanceof View) object.page = pageOfView(element);
      if (object instanceof SceneRoot) new Scene(object).root.setRunning(!parent);
      if (parent) {
        if (!objectsByOwner.has(parent.object!)) objectsByOwner.set(parent.object!, []);
        objectsByOwner.get(parent.object!)!.push(object);
      } else if (
        object instanceof SceneNode ||
        object instanceof Behavior ||
        element.matches(RUNS_WITHOUT_BROWSER)
      ) {
        roots.push(startRoot(element, object));
      } else object.validateProperties();
    }
    for (const [owner, objects] of objectsByOwner)
      owner.setChildObjects([...owner.childObjects, ...objects]);
  });
  return () => batch(() => roots.forEach((root) => root.setRunning(false)));
}

/**
 * Starts a core object that has no parent, in a scene of its own if it needs one. Returns the
 * object to stop.
 */
function startRoot(element: CheckedElement, object: CoreObject): CoreObject {
  if (object instanceof Instrument || object instanceof ControlNode || object instanceof Video) {
    return new Scene(object as SceneNode).root;
  }
  const owner = object instanceof Behavior && htmlOwnerOf(element, (each) => each.parentElement);
  if (owner) return CheckedHtmlNode.of(owner).append(object);
  object.setRunning(true);
  return object;
}
