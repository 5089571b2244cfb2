/** A canvas's size on the page, in CSS pixels, and the device pixels that it covers. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly deviceWidth: number;
  readonly deviceHeight: number;
}

/** Browsers refuse larger canvases. Past these limits, a canvas gets a lower resolution instead. */
const MAX_SIDE = 16384;
const MAX_PIXELS = 2 ** 25;

/**
 * Measures a canvas, including CSS zoom, CSS transforms and pinch zoom. Returns `undefined` if it is
 * not laid out.
 */
export function measure(canvas: HTMLCanvasElement): Size | undefined {
  const rect = canvas.getBoundingClientRect();
  if (!rect.width || !rect.height) return undefined;
  const style = getComputedStyle(canvas);
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  const ratio = devicePixelRatio * (visualViewport?.scale ?? 1);
  const scale = (ratio * Math.hypot(rect.width, rect.height)) / Math.hypot(width, height);
  const maxScale = Math.min(
    MAX_SIDE / Math.max(width, height),
    Math.sqrt(MAX_PIXELS / (width * height)),
  );
  const isUnrotated = Math.abs(rect.width / rect.height - width / height) < 0.001;
  // The browser snaps each edge to a device pixel. Any other size would be resampled, and blur.
  const snappedLength = (start: number, end: number) =>
    Math.round(end * ratio) - Math.round(start * ratio);
  const [deviceWidth, deviceHeight] =
    isUnrotated && scale <= maxScale
      ? [
          snappedLength(rect.left + scrollX, rect.right + scrollX),
          snappedLength(rect.top + scrollY, rect.bottom + scrollY),
        ]
      : [width, height].map((length) => Math.round(length * Math.min(scale, maxScale)));
  return deviceWidth && deviceHeight ? { width, height, deviceWidth, deviceHeight } : undefined;
}

/** Whether any of the box of an element is inside the window. */
export function inViewport(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}
