interface DefaultBox {
  /**
   * The size of an empty canvas that gives the box its size. With a height of 0, it sets a width
   * but no aspect ratio.
   */
  readonly spacer: { readonly width: number; readonly height: number };
  /** Declarations for the element itself. */
  readonly css: string;
}

type Size = readonly [width: number, height: number];

const SYMBOLS = `cgi-pump, cgi-valve, cgi-motor, cgi-fan, cgi-compressor, cgi-agitator, cgi-damper,
  cgi-heat-exchanger, cgi-heater, cgi-cooler, cgi-filter, cgi-separator, cgi-flow-meter, cgi-bubble,
  cgi-breaker, cgi-disconnector, cgi-transformer, cgi-generator, cgi-battery`;

/** Elements that keep their aspect ratio as they grow, by selector. The first match is used. */
const FIXED_ASPECT: Record<string, Size> = {
  'cgi-scene': [300, 150],
  'cgi-gauge, cgi-compass': [200, 200],
  'cgi-tank': [160, 220],
  'cgi-vessel': [160, 200],
  [SYMBOLS]: [100, 120],
  'cgi-lamp[icon-only]': [48, 48],
  'cgi-video': [320, 180],
  'cgi-knob': [148, 148],
};

/** Elements with a fixed height. */
const FIXED_HEIGHT: Record<string, Size> = {
  'cgi-bar[vertical], cgi-slider[vertical]': [110, 240],
  'cgi-bar': [280, 84],
  'cgi-lamp': [200, 48],
  'cgi-readout': [160, 76],
  'cgi-sparkline': [240, 84],
  'cgi-pipe, cgi-duct, cgi-wire, cgi-signal-line': [200, 72],
  'cgi-conveyor': [220, 120],
  'cgi-busbar': [300, 120],
  'cgi-slider': [260, 65],
  'cgi-list': [260, 280],
  'cgi-trend, cgi-chart': [300, 300],
  'cgi-alarm-list, cgi-table': [300, 420],
  'cgi-alarm-count': [112, 24],
  'cgi-kpi': [220, 148],
  'cgi-steps': [300, 120],
  'cgi-pid-faceplate, cgi-motor-faceplate, cgi-valve-faceplate': [360, 400],
  'cgi-alarm-banner': [280, 60],
  'cgi-recipe': [300, 200],
  'cgi-button': [112, 44],
  'cgi-behavior': [112, 30],
};

const DEFAULT_SIZE: Size = [176, 44];

/** Elements that are as wide as their parent. */
const FULL_WIDTH =
  'cgi-trend, cgi-chart, cgi-alarm-list, cgi-alarm-banner, cgi-recipe, cgi-pid-faceplate, cgi-motor-faceplate, cgi-valve-faceplate, cgi-table, cgi-steps, cgi-view, cgi-include';

const sizeIn = (sizes: Record<string, Size>, element: Element) =>
  Object.entries(sizes).find(([selector]) => element.matches(selector))?.[1];

/**
 * The box that an element has if the page's CSS sets no size. The widget itself cannot be asked,
 * because its code does not run in an old browser.
 */
export function defaultBox(element: Element): DefaultBox {
  const fixedAspect = sizeIn(FIXED_ASPECT, element);
  const [defaultWidth, defaultHeight] =
    fixedAspect ?? sizeIn(FIXED_HEIGHT, element) ?? DEFAULT_SIZE;
  const sizeAttribute = (name: string) => Math.max(0, parseFloat(element.getAttribute(name) ?? ''));
  const scale =
    (fixedAspect &&
      (sizeAttribute('width') / defaultWidth || sizeAttribute('height') / defaultHeight)) ||
    1;
  const width = sizeAttribute('width') || scale * defaultWidth;
  const height = sizeAttribute('height') || scale * defaultHeight;
  if (fixedAspect) return { spacer: { width, height }, css: '' };
  const display = element.matches(FULL_WIDTH) ? 'display: block;' : '';
  return { spacer: { width, height: 0 }, css: `${display} height: ${height}px` };
}
