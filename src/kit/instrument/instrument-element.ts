import { defineRepresentation } from '../../core/representation.js';
import type { Schema } from '../../core/property.js';
import type { NodeBinding } from '../../markup/binding/node-binding.js';
import { define } from '../../markup/define.js';
import { nodeElement } from '../../markup/node-element.js';
import { StageBinding } from '../../markup/stage/stage-binding.js';
import { throttled } from '../../markup/throttle.js';
import type { CanvasRepresentation } from '../../render/canvas/drawing.js';
import type { InstrumentDefinition, Layout } from './definition.js';
import { InstrumentDrawing } from './instrument-drawing.js';
import { InstrumentLayer } from './instrument-layer.js';
import { Instrument, type InstrumentKind } from './instrument.js';
import { Meter } from './meter.js';
import { type SharedLayout, sharedLayoutOf } from './shared-layout.js';

/** Binds an instrument to its element, and keeps the element's CSS states and ARIA attributes up to date. */
class InstrumentBinding extends StageBinding<Instrument> {
  constructor(element: HTMLElement, instrument: Instrument) {
    super(element, instrument);
    const { update } = new Meter(element, instrument);
    instrument.onUpdate = (conditionChanged) => {
      if (!conditionChanged) return throttled(update);
      this.reflect(instrument.condition.states);
      update();
    };
  }

  /** `Meter` writes the ARIA attributes very often, and they are not properties of the node. */
  override attributeChanged(name: string): void {
    if (name !== 'role' && !name.startsWith('aria-')) super.attributeChanged(name);
  }
}

function representationOf(instrument: Instrument): CanvasRepresentation {
  if (instrument.definition.unpainted) return { draw: () => undefined };
  let shared: SharedLayout | undefined;
  let settings: unknown;
  let extent: unknown;
  return {
    draw(theme) {
      // Any other change that affects the layout also gives the instrument a new `settings` object.
      if (settings !== instrument.settings || extent !== instrument.scene?.extent)
        shared = sharedLayoutOf(instrument);
      settings = instrument.settings;
      extent = instrument.scene?.extent;
      return new InstrumentDrawing(instrument, shared!, theme);
    },
    createLayer: (item) => new InstrumentLayer(item),
  };
}

/** Makes the element class for a kind of instrument. */
export function instrumentElement<I extends Instrument>(kind: InstrumentKind<I>) {
  defineRepresentation('canvas', kind, representationOf);
  class InstrumentElement extends nodeElement<Instrument>(kind) {
    get reading() {
      return this.node.reading;
    }

    override createBinding(instrument: Instrument): NodeBinding<Instrument> {
      return new InstrumentBinding(this, instrument);
    }
  }
  return InstrumentElement as unknown as new () => InstanceType<
    ReturnType<typeof nodeElement<I>>
  > & {
    /** The displayed reading. */
    readonly reading: I['reading'];
  };
}

/**
 * Registers an element that shows a reading. The definition's painters draw the element, and the kit
 * does the rest.
 */
export function defineInstrument<
  const S extends Schema = Record<never, never>,
  L extends Layout = Layout,
  const AcceptsText extends boolean = false,
>(name: string, definition: InstrumentDefinition<S, L> & { readonly acceptsText?: AcceptsText }) {
  const inherited = globalThis.HTMLElement?.prototype ?? {};
  const reserved = Object.keys(definition.properties ?? {}).find(
    (property) => property in inherited,
  );
  if (reserved)
    throw new TypeError(`${name}: every element has "${reserved}". Choose another name.`);
  const element = instrumentElement(Instrument.define(name, definition));
  define(name, element);
  return element;
}
