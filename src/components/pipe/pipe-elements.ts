import { instrumentElement } from '../../kit/instrument/instrument-element.js';
import { lineKind } from './line.js';
import { fluidPainter, paintSignalLine, paintWire } from './line-painters.js';

const FLUID = { medium: 'fluid', words: ['No flow', 'Flowing'], room: 1, plainWidth: 0.4 } as const;

/** A pipe is filled while there is flow, hollow with no flow, and dashed with a doubtful reading. */
export class Pipe extends lineKind('pipe', { ...FLUID, diameter: 10, paint: fluidPainter(0.66) }) {}

/** A duct is a wide pipe with thin walls. */
export class Duct extends lineKind('duct', { ...FLUID, diameter: 20, paint: fluidPainter(0.82) }) {}

/** A wire is filled while it is energized, and hollow while it is not. */
export class Wire extends lineKind('wire', {
  medium: 'power',
  words: ['Off', 'On'],
  diameter: 5,
  room: 2,
  plainWidth: 0.4,
  paint: paintWire,
}) {}

/** A line between instruments, in a style that follows ISA-5.1. */
export class SignalLine extends lineKind(
  'signal-line',
  {
    medium: 'signal',
    words: ['Off', 'On'],
    diameter: 1.5,
    room: 6,
    plainWidth: 1,
    paint: paintSignalLine,
  },
  {
    /** What carries the signal. `process` is an instrument's connection to the process. */
    variant: {
      type: 'enum',
      values: ['electric', 'pneumatic', 'hydraulic', 'capillary', 'data', 'process'],
      default: 'electric',
    },
  },
) {}

/**
 * A pipe, with arrows while something flows. With `from` and `to`, the pipe finds its own route.
 *
 * @tag cgi-pipe
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class PipeElement extends instrumentElement(Pipe) {}

/**
 * An air duct, which is routed like a pipe.
 *
 * @tag cgi-duct
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class DuctElement extends instrumentElement(Duct) {}

/**
 * A conductor in a one-line diagram, which is routed like a pipe.
 *
 * @tag cgi-wire
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class WireElement extends instrumentElement(Wire) {}

/**
 * A line between instruments, which is routed like a pipe.
 *
 * @tag cgi-signal-line
 * @slot - `<cgi-case>` elements, and behaviors.
 */
export class SignalLineElement extends instrumentElement(SignalLine) {}
