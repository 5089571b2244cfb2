import { quote } from '../../../core/problem.js';
import { defineRepresentation } from '../../../core/representation.js';
import { settleAfter } from '../../../core/settled.js';
import { box } from '../../../nodes/box.js';
import { Picture } from '../../../nodes/image.js';
import type { CanvasRepresentation, Drawing } from '../drawing.js';

class PictureOnCanvas implements CanvasRepresentation {
  readonly costly = true;
  #requested?: HTMLImageElement;
  #loaded?: HTMLImageElement;

  constructor(readonly node: Picture) {
    this.changed('href');
  }

  changed(name: string): void {
    if (name !== 'href') return;
    this.dispose();
    const { href } = this.node.props;
    if (!href) return;
    const image = (this.#requested = new Image());
    const loading = new Promise<Event>(
      (finish) => (image.onload = image.onerror = finish as never),
    );
    image.src = href;
    settleAfter(loading.then(({ type }) => image === this.#requested && this.#finish(type, image)));
  }

  /** Drops the picture at once: while the next one loads, the last would show what is not so. */
  dispose(): void {
    this.#requested = this.#loaded = undefined;
    this.node.flag('(file)', undefined);
  }

  draw(): Drawing | undefined {
    const image = this.#loaded;
    if (!image) return undefined;
    const { props } = this.node;
    const ratio = image.width / image.height;
    const width = props.width ?? (props.height === undefined ? image.width : props.height * ratio);
    const height = props.height ?? width / ratio;
    const covers = props.preserveAspectRatio.endsWith('slice');
    const fitted = Math[covers ? 'max' : 'min'](width, height * ratio);
    const [w, h] =
      props.preserveAspectRatio === 'none' ? [width, height] : [fitted, fitted / ratio];
    return {
      box: box(0, 0, width, height),
      key: image.src,
      paint(context) {
        if (covers) {
          context.beginPath();
          context.rect(0, 0, width, height);
          context.clip();
        }
        context.imageSmoothingQuality = 'high';
        context.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
      },
    };
  }

  #finish(outcome: string, image: HTMLImageElement): void {
    if (outcome === 'load') this.#loaded = image;
    else {
      const message = `href: no picture could be loaded from ${quote(this.node.props.href)}.`;
      this.node.flag('(file)', { code: 'load-failed', message });
    }
    this.node.invalidate();
  }
}

defineRepresentation('canvas', Picture, (node) => new PictureOnCanvas(node));
