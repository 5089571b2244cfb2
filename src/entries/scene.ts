import '../behaviors/index.js';
import '../render/canvas/painters/arc.js';
import '../render/canvas/painters/caption.js';
import '../render/canvas/painters/circle.js';
import '../render/canvas/painters/image.js';
import '../render/canvas/painters/path.js';
import '../render/canvas/painters/rect.js';
import '../render/canvas/painters/scale.js';
import '../render/canvas/painters/text.js';
import { BehaviorElement } from '../elements/behavior-element.js';
import { define } from '../elements/define.js';
import { enableReferences } from '../elements/markup/bound.js';
import { references } from '../elements/markup/references.js';
import { SceneElement } from '../elements/scene-element.js';
import {
  ArcElement,
  CircleElement,
  GroupElement,
  ImageElement,
  PathElement,
  RectElement,
  ScaleElement,
} from '../elements/shape-elements.js';
import { TextElement } from '../elements/text-element.js';
import { Badges } from '../render/canvas/badges.js';
import { defineOverlay } from '../render/canvas/renderer.js';

defineOverlay(Badges);
enableReferences(references);

define('cgi-scene', SceneElement);
define('cgi-node', GroupElement);
define('cgi-rect', RectElement);
define('cgi-circle', CircleElement);
define('cgi-arc', ArcElement);
define('cgi-path', PathElement);
define('cgi-text', TextElement);
define('cgi-image', ImageElement);
define('cgi-scale', ScaleElement);
define('cgi-behavior', BehaviorElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-scene': SceneElement;
    'cgi-node': GroupElement;
    'cgi-rect': RectElement;
    'cgi-circle': CircleElement;
    'cgi-arc': ArcElement;
    'cgi-path': PathElement;
    'cgi-text': TextElement;
    'cgi-image': ImageElement;
    'cgi-scale': ScaleElement;
    'cgi-behavior': BehaviorElement;
  }
}

export type { SceneDomEvent } from '../elements/markup/dom-events.js';
export { nodeElement } from '../elements/node-element.js';
export type { CanvasRepresentation, Drawing, Theme } from '../render/canvas/drawing.js';
export {
  ArcElement,
  BehaviorElement,
  CircleElement,
  GroupElement,
  ImageElement,
  PathElement,
  RectElement,
  ScaleElement,
  SceneElement,
  TextElement,
};
