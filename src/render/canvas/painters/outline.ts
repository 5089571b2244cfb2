import { type Box, grow } from '../../../nodes/box.js';
import type { OutlineProps } from '../../../nodes/shapes.js';
import type { Context, Drawing, Theme } from '../drawing.js';
import { paintOf, styleOf } from '../paint.js';

export interface Outline {
  /** The bounding box of the outline, without its stroke. */
  readonly box: Box;
  /** The box that a gradient spans. By default, `box`. */
  readonly frame?: Box;
  /**
   * The outline as a path, or as a function that traces it. A function is cheaper if the outline is
   * drawn only once.
   */
  readonly shape: Path2D | ((path: CanvasPath) => void);
  /** Traces the area to fill, if that area is larger than the outline encloses. */
  readonly area?: (path: CanvasPath) => void;
  /** True if the outline may have corners that are sharper than a right angle. */
  readonly pointed?: boolean;
}

/** Fills and strokes an outline according to the node's properties. */
export function drawOutline(props: OutlineProps, theme: Theme, outline: Outline): Drawing {
  const { box, frame = box, shape, area = shape } = outline;
  const fill = paintOf(props.fill, theme);
  const stroke = props.strokeWidth ? paintOf(props.stroke, theme) : undefined;
  const mitred = outline.pointed && props.strokeLinejoin === 'miter';
  const capFactor = props.strokeLinecap === 'square' ? 0.75 : 0.5;
  const strokeMargin = props.strokeWidth * (mitred ? 2 : capFactor);
  return {
    box: stroke ? grow(box, strokeMargin) : box,
    outline,
    keepsState: !props.strokeDasharray,
    clip: props.clip ? { path: toPath(area), rule: props.fillRule } : undefined,
    paint(context) {
      const alpha = context.globalAlpha;
      if (fill && props.fillOpacity > 0) {
        context.fillStyle = styleOf(fill, context, frame);
        if (props.fillOpacity < 1) context.globalAlpha = alpha * props.fillOpacity;
        if (typeof area !== 'function') context.fill(area, props.fillRule);
        else trace(context, area).fill(props.fillRule);
      }
      if (stroke && props.strokeOpacity > 0) {
        context.strokeStyle = styleOf(stroke, context, grow(frame, props.strokeWidth / 2));
        context.globalAlpha = alpha * Math.min(1, props.strokeOpacity);
        setPen(context, props);
        if (typeof shape !== 'function') context.stroke(shape);
        else trace(context, shape).stroke();
      }
    },
  };
}

export function setPen(context: Context, props: OutlineProps): void {
  context.lineWidth = props.strokeWidth;
  context.lineCap = props.strokeLinecap;
  context.lineJoin = props.strokeLinejoin;
  if (!props.strokeDasharray) return;
  context.setLineDash([...props.strokeDasharray]);
  context.lineDashOffset = props.strokeDashoffset;
}

function trace(context: Context, shape: (path: CanvasPath) => void): Context {
  context.beginPath();
  shape(context);
  return context;
}

export function toPath(shape: Outline['shape']): Path2D {
  if (typeof shape !== 'function') return shape;
  const path = new Path2D();
  shape(path);
  return path;
}
