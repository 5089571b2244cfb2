import '../behaviors/index.js';
import '../render/canvas/painters/caption.js';
import '../render/canvas/painters/image.js';
import '../render/canvas/painters/particles.js';
import '../render/canvas/painters/popup.js';
import '../render/canvas/painters/shapes.js';
import '../render/canvas/painters/scale.js';
import '../render/canvas/painters/scroll-area.js';
import '../render/canvas/painters/text.js';
import { sound } from '../data/sound.js';
import { WebAudioPlayer } from '../kit/sound/player.js';
import { BehaviorElement } from '../markup/behavior-element.js';
import { define } from '../markup/define.js';
import { deferStartUpUntilParsed } from '../markup/binding/completion.js';
import { SceneElement } from '../markup/scene-element.js';
import {
  ArcElement,
  CircleElement,
  GroupElement,
  ImageElement,
  ParticlesElement,
  PathElement,
  PolylineElement,
  RectElement,
  ScaleElement,
} from '../markup/shape-elements.js';
import { ScrollAreaElement } from '../markup/scroll-area-element.js';
import { TextElement } from '../markup/text-element.js';
import {
  BlockElement,
  ComponentElement,
  PropertyElement,
  RepeatElement,
} from '../markup/template-elements.js';
import { IncludeElement } from '../markup/include-element.js';
import { LocationElement } from '../markup/location-element.js';
import { ViewElement } from '../markup/view-element.js';
import { startLinks } from '../markup/views/links.js';

deferStartUpUntilParsed();
if ('AudioContext' in globalThis) sound.player = new WebAudioPlayer();
startLinks();

define('cgi-scene', SceneElement);
define('cgi-node', GroupElement);
define('cgi-rect', RectElement);
define('cgi-circle', CircleElement);
define('cgi-arc', ArcElement);
define('cgi-path', PathElement);
define('cgi-polyline', PolylineElement);
define('cgi-text', TextElement);
define('cgi-image', ImageElement);
define('cgi-scale', ScaleElement);
define('cgi-scroll-area', ScrollAreaElement);
define('cgi-particles', ParticlesElement);
define('cgi-behavior', BehaviorElement);
define('cgi-property', PropertyElement);
define('cgi-block', BlockElement);
define('cgi-component', ComponentElement);
define('cgi-repeat', RepeatElement);
define('cgi-include', IncludeElement);
define('cgi-location', LocationElement);
define('cgi-view', ViewElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-scene': SceneElement;
    'cgi-node': GroupElement;
    'cgi-rect': RectElement;
    'cgi-circle': CircleElement;
    'cgi-arc': ArcElement;
    'cgi-path': PathElement;
    'cgi-polyline': PolylineElement;
    'cgi-text': TextElement;
    'cgi-image': ImageElement;
    'cgi-scale': ScaleElement;
    'cgi-scroll-area': ScrollAreaElement;
    'cgi-particles': ParticlesElement;
    'cgi-behavior': BehaviorElement;
    'cgi-property': PropertyElement;
    'cgi-block': BlockElement;
    'cgi-component': ComponentElement;
    'cgi-repeat': RepeatElement;
    'cgi-include': IncludeElement;
    'cgi-location': LocationElement;
    'cgi-view': ViewElement;
  }
}

export type { SceneDomEvent } from '../markup/events/dom-events.js';
export { nodeElement } from '../markup/node-element.js';
export type { CanvasRepresentation, Drawing, Theme } from '../render/canvas/drawing.js';
export { resourcesContext } from '../markup/binding/contexts.js';
export {
  ArcElement,
  BehaviorElement,
  BlockElement,
  CircleElement,
  ComponentElement,
  GroupElement,
  ImageElement,
  IncludeElement,
  LocationElement,
  ParticlesElement,
  PathElement,
  PolylineElement,
  PropertyElement,
  RectElement,
  RepeatElement,
  ScaleElement,
  SceneElement,
  ScrollAreaElement,
  TextElement,
  ViewElement,
};
