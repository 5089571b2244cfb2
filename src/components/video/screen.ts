import { SceneNode } from '../../core/node.js';
import { box } from '../../nodes/box.js';
import { Caption } from '../../nodes/caption.js';
import { Rect } from '../../nodes/rect.js';
import type { Status } from '../../nodes/status.js';
import { token } from '../../nodes/tokens.js';
import { definePainter } from '../../render/canvas/drawing.js';
import '../../render/canvas/painters/caption.js';
import '../../render/canvas/painters/rect.js';
import type { Extent } from '../../kit/instrument/definition.js';
import { widthOf } from '../../kit/instrument/text-layout.js';

let pictures = 0;

function assign(node: SceneNode, props: Record<string, unknown>): void {
  for (const name in props) node.set(name, props[name]);
}

class VideoPicture extends SceneNode.with({
  kind: 'video-picture',
  properties: {
    width: { type: 'length', default: 0 },
    height: { type: 'length', default: 0 },
    source: { type: 'value' },
  },
}) {}

definePainter(VideoPicture, ({ props: { width, height, source } }) => {
  if (!(source instanceof HTMLVideoElement) || !source.videoWidth) return undefined;
  const scale = Math.min(width / source.videoWidth, height / source.videoHeight);
  const [w, h] = [scale * source.videoWidth, scale * source.videoHeight];
  return {
    box: box(0, 0, width, height),
    key: `${pictures++}`,
    paint: (context) => context.drawImage(source, (width - w) / 2, (height - h) / 2, w, h),
  };
});

/** The nodes that show a video: its picture, and over that why it is not moving. */
export class Screen {
  readonly #back = new Rect({ fill: token('track') });
  readonly #picture = new VideoPicture();
  readonly #rim = new Rect({ fill: 'none', stroke: token('quality') });
  readonly #plate = new Rect({ fill: token('surface') });
  readonly #caption = new Caption({ fontWeight: '600' });
  readonly body = new SceneNode().append(
    this.#back,
    this.#picture,
    this.#rim,
    this.#plate,
    this.#caption,
  );

  showPicture(source: HTMLVideoElement | undefined): void {
    this.#picture.set('source', source);
  }

  showStatus({ width, height, zoom }: Extent, status: Status | undefined): void {
    const doubted = status?.color === 'quality';
    const font = Math.min(Math.max(0.06 * Math.min(width, height), 11 / zoom), height / 4);
    const long = Math.min(width, (widthOf(status?.words ?? '') + (doubted ? 2.9 : 1.4)) * font);
    // A doubt is put where it can't be missed, and a pause where it hides least.
    const [x, y] = doubted
      ? [width / 2, height / 2]
      : [Math.min(width / 2, long / 2 + 0.4 * font), height - 1.3 * font];
    const rim = Math.max(0.25 * font, 2 / zoom);
    assign(this.#back, { width, height });
    assign(this.#picture, { width, height, opacity: doubted ? 0.35 : 1 });
    assign(this.#rim, {
      x: rim / 2,
      y: rim / 2,
      width: width - rim,
      height: height - rim,
      hidden: !doubted,
      strokeWidth: rim,
      strokeDasharray: [3 * rim, 2 * rim],
    });
    assign(this.#plate, {
      hidden: !status,
      x: x - long / 2,
      y: y - 0.9 * font,
      width: long,
      height: 1.8 * font,
      rx: 0.4 * font,
    });
    assign(this.#caption, {
      x,
      y,
      fontSize: font,
      maxWidth: Math.max(0, long - 0.6 * font),
      text: status?.words,
      symbol: status?.symbol,
      fill: status && token(status.color),
    });
  }
}
