import { isUnknown } from '../../../core/property-writer.js';
import { defineRepresentation } from '../../../core/representation.js';
import { ResourceRequest } from '../../../data/resource-request.js';
import { box } from '../../../nodes/box.js';
import { ANY_MANAGER, Picture } from '../../../nodes/image.js';
import { token } from '../../../nodes/tokens.js';
import { type OpenPicture, openPicture } from '../../page/open-picture.js';
import type { CanvasRepresentation, Drawing, Theme } from '../drawing.js';

const PLACEHOLDER_SIZE = 48;

class PictureRepresentation implements CanvasRepresentation {
  readonly costly = true;
  readonly #request: ResourceRequest<OpenPicture>;
  #picture: OpenPicture | undefined;

  constructor(readonly node: Picture) {
    this.#request = new ResourceRequest(node, {
      open: openPicture,
      done: (picture) => {
        this.#picture = picture;
        node.invalidate();
      },
      followsLocations: true,
    });
    this.changed('href');
  }

  changed(name: string): void {
    if (name !== 'href' && name !== 'manager') return;
    this.dispose();
    const { href, manager } = this.node.props;
    if (href) this.#request.load(href, manager === ANY_MANAGER ? undefined : manager);
  }

  /**
   * Drops the picture at once, because the old picture would be misleading while the next picture
   * loads.
   */
  dispose(): void {
    this.#picture = undefined;
    this.#request.cancel();
  }

  draw(theme: Theme): Drawing | undefined {
    const { props, fault } = this.node;
    // While `href` is unknown, the previous picture must not be shown.
    const isHrefUnknown = isUnknown(this.node, 'href');
    if (fault?.code === 'load-failed' || isHrefUnknown) return this.#placeholder(theme);
    const picture = this.#picture;
    if (!picture) return undefined;
    const ratio = picture.width / picture.height;
    const width =
      props.width ?? (props.height === undefined ? picture.width : props.height * ratio);
    const height = props.height ?? width / ratio;
    const covers = props.preserveAspectRatio.endsWith('slice');
    const fittedWidth = covers ? Math.max(width, height * ratio) : Math.min(width, height * ratio);
    const [drawnWidth, drawnHeight] =
      props.preserveAspectRatio === 'none' ? [width, height] : [fittedWidth, fittedWidth / ratio];
    return {
      box: box(0, 0, width, height),
      key: picture.key,
      paint(context) {
        if (covers) {
          context.beginPath();
          context.rect(0, 0, width, height);
          context.clip();
        }
        context.imageSmoothingQuality = 'high';
        context.drawImage(
          picture.source,
          (width - drawnWidth) / 2,
          (height - drawnHeight) / 2,
          drawnWidth,
          drawnHeight,
        );
      },
    };
  }

  /** A crossed box, in place of a picture that cannot be shown. */
  #placeholder(theme: Theme): Drawing {
    const { props } = this.node;
    const { width = props.height ?? PLACEHOLDER_SIZE, height = width } = props;
    const [right, bottom] = [width - 1, height - 1];
    const color = theme.color(token('line')) ?? 'grey';
    return {
      box: box(0, 0, width, height),
      key: 'placeholder',
      paint(context) {
        context.strokeStyle = color;
        context.lineJoin = 'round';
        context.stroke(
          new Path2D(`M1 1H${right}V${bottom}H1ZL${right} ${bottom}M1 ${bottom}L${right} 1`),
        );
      },
    };
  }
}

defineRepresentation('canvas', Picture, (node) => new PictureRepresentation(node));
