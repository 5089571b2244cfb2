import { SceneNode } from '../core/node.js';
import { Particles } from '../data/particles.js';
import { TaggedScale } from '../data/tags/tagged-scale.js';
import { Arc, Circle, Path, Polyline, Rect } from '../nodes/shapes.js';
import { Picture } from '../nodes/image.js';
import { nodeElement } from './node-element.js';

/**
 * A group. It draws nothing, and moves, turns, scales and hides its children.
 *
 * @tag cgi-node
 */
export class GroupElement extends nodeElement<SceneNode>(SceneNode) {}

/**
 * A rectangle with its top left corner at `x`, `y`.
 *
 * @tag cgi-rect
 */
export class RectElement extends nodeElement(Rect) {}

/**
 * A circle centred on `x`, `y`.
 *
 * @tag cgi-circle
 */
export class CircleElement extends nodeElement(Circle) {}

/**
 * Part of a circle centred on `x`, `y`. Its stroke follows the curve, and its fill is the sector.
 *
 * @tag cgi-arc
 */
export class ArcElement extends nodeElement(Arc) {}

/**
 * Any outline, in SVG's path syntax.
 *
 * @tag cgi-path
 */
export class PathElement extends nodeElement(Path) {}

/**
 * Straight lines through points.
 *
 * @tag cgi-polyline
 */
export class PolylineElement extends nodeElement(Polyline) {}

/**
 * A picture with its top left corner at `x`, `y`.
 *
 * @tag cgi-image
 */
export class ImageElement extends nodeElement(Picture) {}

/**
 * Ticks and labels: on an arc centred on `x`, `y` with a `radius`, or on a line with a `length`.
 *
 * @tag cgi-scale
 */
export class ScaleElement extends nodeElement(TaggedScale) {}

/**
 * Spray, steam or bulk goods that stream from `x`, `y`, in a 2D or a 3D scene. The number of
 * particles shows the rate.
 *
 * @tag cgi-particles
 */
export class ParticlesElement extends nodeElement(Particles) {}
