import type { LinePaint } from './line-layout.js';
import type { Polyline } from './routing/polyline.js';

/** What differs between pipes, ducts, wires and signal lines. */
export interface LineStyle {
  /** The default diameter of a routed line. */
  readonly diameter: number;
  /** The width that the line needs with its marks, in diameters. */
  readonly room: number;
  /** The width of a line with no reading, in diameters. */
  readonly plainWidth: number;
  /** The texts for off and on. */
  readonly words: readonly [off: string, on: string];
  /** Which ports are the default. */
  readonly medium: 'fluid' | 'power' | 'signal';
  /** Paints the parts of the line that are not left out for a crossing or a tee, and the points where it joins another. */
  paint(
    context: CanvasRenderingContext2D,
    paint: LinePaint,
    pieces: readonly Polyline[],
    junctions: Polyline,
  ): void;
}
