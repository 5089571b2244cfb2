import { Invalid } from '../core/convert.js';
import { SceneNode } from '../core/node.js';
import type { PropsOf, Schema } from '../core/property.js';
import { type Box, EMPTY } from './box.js';
import { pathBounds } from './path-bounds.js';
import { token } from './tokens.js';

/** The properties of every shape that has an outline. */
export const outline = {
  /** A CSS colour or gradient. */
  fill: { type: 'color', default: token('ink') },
  /** A CSS colour or gradient. */
  stroke: { type: 'color', default: 'none' },
  /** Width of the stroke. */
  strokeWidth: { type: 'length', default: 1, min: 0 },
  /** Lengths of dashes and gaps. */
  strokeDasharray: { type: 'numbers' },
  /** Shifts the dashes along the line. */
  strokeDashoffset: { type: 'length', default: 0 },
  /** Shape of line ends. */
  strokeLinecap: { type: 'enum', values: ['butt', 'round', 'square'], default: 'butt' },
  /** Shape of corners. */
  strokeLinejoin: { type: 'enum', values: ['miter', 'round', 'bevel'], default: 'miter' },
  /** The opacity of the fill, from 0 to 1. */
  fillOpacity: { type: 'number', default: 1 },
  /** The opacity of the stroke, from 0 to 1. */
  strokeOpacity: { type: 'number', default: 1 },
  /** The rule that decides which areas are inside the outline. */
  fillRule: { type: 'enum', values: ['nonzero', 'evenodd'], default: 'nonzero' },
  /** Clips the children to the outline. */
  clip: { type: 'boolean' },
} as const satisfies Schema;

export type OutlineProps = PropsOf<typeof outline>;

const centre = {
  /** The offset of the centre, to the right of x. */
  cx: { type: 'length', default: 0 },
  /** The offset of the centre, below y. */
  cy: { type: 'length', default: 0 },
} as const satisfies Schema;

export const sweep = {
  /** Where the arc starts, in degrees clockwise from 12 o'clock. */
  startAngle: { type: 'angle', default: -135 },
  /** Where the arc ends, in degrees clockwise from 12 o'clock. */
  endAngle: { type: 'angle', default: 135 },
} as const satisfies Schema;

/** A rectangle with its top left corner at x, y. */
export class Rect extends SceneNode.with({
  kind: 'rect',
  properties: {
    /** The width. A negative width extends to the left. */
    width: { type: 'length', default: 0 },
    /** The height. A negative height extends upwards. */
    height: { type: 'length', default: 0 },
    /** Corner radius. */
    rx: { type: 'length', min: 0 },
    /** Vertical corner radius, if it differs from `rx`. */
    ry: { type: 'length', min: 0 },
    ...outline,
  },
}) {}

/** A circle centred on x, y. */
export class Circle extends SceneNode.with({
  kind: 'circle',
  properties: {
    /** Radius. */
    r: { type: 'length', default: 0, min: 0, alias: 'radius' },
    ...centre,
    ...outline,
  },
}) {}

/** Part of a circle centred on x, y. Its stroke follows the curve, and its fill is the sector. */
export class Arc extends SceneNode.with({
  kind: 'arc',
  properties: {
    /** Radius. */
    radius: { type: 'length', default: 0, min: 0, alias: 'r' },
    ...sweep,
    ...centre,
    ...outline,
    /** Fills the sector. */
    fill: { ...outline.fill, default: 'none' },
    /** A CSS colour or gradient. */
    stroke: { ...outline.stroke, default: token('ink') },
  },
}) {}

/** Straight lines through points. */
export class Polyline extends SceneNode.with({
  kind: 'polyline',
  properties: {
    /** Pairs of x and y. */
    points: { type: 'numbers' },
    ...outline,
    /** Fills the enclosed area. */
    fill: { ...outline.fill, default: 'none' },
    /** A CSS colour or gradient. */
    stroke: { ...outline.stroke, default: token('ink') },
  },
}) {
  override validate(): string | undefined {
    return pointsMistake(this.props.points) ?? super.validate?.();
  }
}

/** Returns an error message if the list is not made of x, y pairs. */
export const pointsMistake = (points: readonly number[] = []): string | undefined =>
  points.length % 2 ? 'points: each x needs a y.' : undefined;

/** Any outline, in SVG's path syntax. */
export class Path extends SceneNode.with({
  kind: 'path',
  properties: {
    /** SVG path data. */
    d: { type: 'string', default: '' },
    ...outline,
  },
}) {
  #measured?: { d: string; bounds: Box | Invalid };

  get bounds(): Box {
    const bounds = this.#measure();
    return bounds instanceof Invalid ? EMPTY : bounds;
  }

  override validate(): string | undefined {
    const bounds = this.#measure();
    return bounds instanceof Invalid ? `d: ${bounds.reason}` : super.validate?.();
  }

  #measure(): Box | Invalid {
    const { d } = this.props;
    if (this.#measured?.d !== d) this.#measured = { d, bounds: pathBounds(d) };
    return this.#measured.bounds;
  }
}
