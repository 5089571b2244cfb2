import { box, clamp } from '../../kit/geometry.js';
import type { Extent } from '../../kit/instrument/definition.js';
import { paintShape } from '../../kit/instrument/paint.js';
import { widthOf } from '../../kit/instrument/text-layout.js';
import { token } from '../../nodes/tokens.js';
import type { Drawing, Theme } from '../../render/canvas/drawing.js';
import { drawCaption } from '../../render/canvas/painters/caption.js';

/** Says why a picture is not moving. A problem is a stall or a failure, and not a pause. */
export interface VideoStatus {
  readonly text: string;
  readonly isProblem: boolean;
}

const OPACITY_WITH_PROBLEM = 0.35;

let drawingCount = 0;

/** Draws the present picture of a video, fitted into its box, and the status over the picture. */
export function drawVideo(
  extent: Extent,
  media: HTMLVideoElement | undefined,
  status: VideoStatus | undefined,
  theme: Theme,
): Drawing {
  const { width, height } = extent;
  const background = theme.color(token('track'));
  const paintStatus = status && statusPainter(extent, status, theme);
  drawingCount++;
  return {
    box: box(0, 0, width, height),
    // No two pictures may share a cached bitmap.
    key: `${drawingCount}`,
    paint(context) {
      paintShape(context, [0, 0, width, 0, width, height, 0, height], { fill: background });
      if (media?.videoWidth) {
        const scale = Math.min(width / media.videoWidth, height / media.videoHeight);
        const [pictureWidth, pictureHeight] = [scale * media.videoWidth, scale * media.videoHeight];
        context.save();
        if (status?.isProblem) context.globalAlpha *= OPACITY_WITH_PROBLEM;
        context.drawImage(
          media,
          (width - pictureWidth) / 2,
          (height - pictureHeight) / 2,
          pictureWidth,
          pictureHeight,
        );
        context.restore();
      }
      paintStatus?.(context);
    },
  };
}

function statusPainter(
  { width, height, zoom }: Extent,
  { text, isProblem }: VideoStatus,
  theme: Theme,
): Drawing['paint'] {
  const fontSize = clamp(0.06 * Math.min(width, height), 11 / zoom, height / 4);
  const labelWidth = Math.min(width, (widthOf(text) + (isProblem ? 2.9 : 1.4)) * fontSize);
  // A problem is shown in the centre, where it cannot be missed. Any other status goes in a corner, where it covers little.
  const centre = isProblem
    ? { x: width / 2, y: height / 2 }
    : { x: Math.min(width / 2, labelWidth / 2 + 0.4 * fontSize), y: height - 1.3 * fontSize };
  const caption = drawCaption(
    {
      text,
      symbol: isProblem ? 'question' : 'none',
      fill: token(isProblem ? 'quality' : 'ink'),
      fontSize,
      fontFamily: 'var(--cgi-font)',
      fontWeight: '600',
      maxWidth: Math.max(0, labelWidth - 0.6 * fontSize),
    },
    theme,
    centre,
  );
  const border = Math.max(0.25 * fontSize, 2 / zoom);
  const borderColor = theme.color(token('quality'));
  const labelColor = theme.color(token('surface'));
  return (context) => {
    if (isProblem) {
      context.beginPath();
      context.rect(border / 2, border / 2, width - border, height - border);
      const dashes = [3 * border, 2 * border];
      paintShape(context, undefined, { stroke: borderColor, width: border, dashes });
    }
    const [left, top] = [centre.x - labelWidth / 2, centre.y - 0.9 * fontSize];
    context.beginPath();
    context.roundRect(left, top, labelWidth, 1.8 * fontSize, 0.4 * fontSize);
    paintShape(context, undefined, { fill: labelColor });
    caption?.paint(context);
  };
}
