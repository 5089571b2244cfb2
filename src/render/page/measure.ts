/** A canvas's size on the page, in CSS pixels, and the device pixels that it covers. */
export interface Size {
  readonly width: number;
  readonly height: number;
  readonly deviceWidth: number;
  readonly deviceHeight: number;
}

/** Browsers refuse larger canvases. Past these limits, a canvas gets a lower resolution instead. */
const LONGEST_SIDE = 16384;
const MOST_PIXELS = 2 ** 25;

/** Measures through CSS zoom, CSS transforms and pinch zoom. Gives nothing if it is not laid out. */
export function measure(canvas: HTMLCanvasElement): Size | undefined {
  const rect = canvas.getBoundingClientRect();
  if (!rect.width || !rect.height) return undefined;
  const style = getComputedStyle(canvas);
  const [width, height] = [parseFloat(style.width), parseFloat(style.height)];
  const ratio = devicePixelRatio * (visualViewport?.scale ?? 1);
  const scale = (ratio * Math.hypot(rect.width, rect.height)) / Math.hypot(width, height);
  const allowed = Math.min(
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  const upright = Math.abs(rect.width / rect.height - width / height) < 0.001;
  // The browser snaps each edge to a device pixel. Any other size would be resampled, and blur.
  const between = (start: number, end: number) =>
    Math.round(end * ratio) - Math.round(start * ratio);
  const [deviceWidth, deviceHeight] =
    upright && scale <= allowed
      ? [
          between(rect.left + scrollX, rect.right + scrollX),
          between(rect.top + scrollY, rect.bottom + scrollY),
        ]
      : [width, height].map((length) => Math.round(length * Math.min(scale, allowed)));
  return deviceWidth && deviceHeight ? { width, height, deviceWidth, deviceHeight } : undefined;
}

/** Whether any of the box of an element is inside the window. */
export function inViewport(element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}
