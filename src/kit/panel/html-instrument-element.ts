import type { CSSResultGroup } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { placement } from '../../core/node.js';
import type { Scene, SceneObserver } from '../../core/scene.js';
import type { NodeBinding } from '../../markup/binding/node-binding.js';
import { defineNodeProperties, nodeElement } from '../../markup/node-element.js';
import { setStates } from '../../markup/stage/stage-binding.js';
import { Instrument, type InstrumentKind } from '../instrument/instrument.js';
import { Meter } from '../instrument/meter.js';
import { HtmlBinding } from './html-binding.js';
import { Placement } from './placement.js';
import { baseStyles } from './styles.js';
import { WidgetElement } from './widget-element.js';

/** The class that `HtmlInstrumentElement.of` returns. */
export type HtmlInstrumentClass<I extends Instrument> = Omit<
  typeof HtmlInstrumentElement,
  'prototype'
> &
  (new () => HtmlInstrumentElement & {
    readonly node: I;
    readonly instrument: I;
  } & { -readonly [Name in Exclude<keyof I['props'], 'hidden'>]: I['props'][Name] });

/**
 * The base of an instrument that is shown by a Lit template instead of being painted, such as the trend.
 * The element has the CSS states of its reading. In a scene, the element lies over the canvas at its node's position.
 */
export class HtmlInstrumentElement extends nodeElement<Instrument, typeof WidgetElement>(
  Instrument,
  WidgetElement,
) {
  static override styles: CSSResultGroup = baseStyles;

  /** Makes the base class for the element of one kind of instrument. */
  static of<I extends Instrument>(kind: InstrumentKind<I>): HtmlInstrumentClass<I> {
    class InstrumentElement extends HtmlInstrumentElement {
      static readonly kind = kind;
    }
    defineNodeProperties(InstrumentElement.prototype, Object.keys(kind.meta.properties));
    return InstrumentElement as never;
  }

  /** The same as `node`, except that pending markup changes are not applied first. Use it in templates and hooks. */
  readonly instrument: Instrument = this.binding.node;
  readonly #states = this.attachInternals().states;
  readonly #placement = new Placement(this.instrument, this, () => this.layoutChanged());
  /** The settings of the instrument and of its members when `layoutChanged` was last called. */
  #settings: readonly unknown[] = [];
  #sizeStyles: string | undefined;
  #scene: Scene | undefined;

  /** Moving or hiding a node gives no new reading, so those changes come from the scene. */
  readonly #sceneObserver: SceneObserver = {
    treeChanged() {},
    nodeChanged: (node, name) => {
      const isOwn = node === this.instrument || node.owner === this.instrument;
      if (!isOwn || !name || !(name in placement)) return;
      setStates(this.#states, this.cssStates);
      this.layoutChanged();
    },
  };

  constructor() {
    super();
    this.instrument.onUpdate = (conditionChanged) => {
      if (conditionChanged) this.#conditionChanged();
      this.readingChanged();
    };
  }

  /** The reading that the element shows. */
  get reading(): Instrument['reading'] {
    return this.node.reading;
  }

  /** False while the scene hides or covers the element. Make the template `inert` then. */
  protected get isReachable(): boolean {
    return this.#placement.isReachable;
  }

  /** The names of the element's CSS states. */
  protected get cssStates(): readonly string[] {
    return this.instrument.condition.states;
  }

  /** @internal */
  override createBinding(instrument: Instrument): NodeBinding<Instrument> {
    return new HtmlBinding(this, instrument);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#sizeStyles = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#placement.disconnect();
    this.#observe(undefined);
  }

  /** Called after each reading of the instrument or of one of its members. */
  protected readingChanged(): void {
    this.requestUpdate();
  }

  /** Called when settings, members, the language or the position in a scene have changed. */
  protected layoutChanged(): void {
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    if (!this.instrument.live || !this.isConnected) return false;
    this.#placement.apply(this.shadowRoot!);
    return true;
  }

  #conditionChanged(): void {
    const { instrument } = this;
    setStates(this.#states, this.cssStates);
    const settings = [instrument, ...instrument.members].map((each) => each.settings);
    const previous = this.#settings;
    if (settings.length === previous.length && settings.every((each, i) => each === previous[i]))
      return;
    this.#settings = settings;
    this.#placement.observeScene();
    this.#observe(instrument.scene);
    this.#applySize();
    this.layoutChanged();
  }

  #observe(scene: Scene | undefined): void {
    this.#scene?.observers.delete(this.#sceneObserver);
    this.#scene = scene;
    scene?.observers.add(this.#sceneObserver);
  }

  /** Sets the size before the first render, so that the render does not shift the layout. */
  #applySize(): void {
    const { width, height } = this.instrument.props;
    const widthStyles = width ? `width: ${width}px; max-width: 100%;` : '';
    const styles = `:host { ${widthStyles} ${height ? `height: ${height}px` : ''} }`;
    if (styles !== this.#sizeStyles) this.adoptStyles(styles);
    this.#sizeStyles = styles;
  }
}

const meters = new WeakMap<Element, Meter>();

/** Makes an element of a template the `meter` of an instrument, for screen readers: `<div ${asMeter(pen, 'Level')}>`. */
export const asMeter = (instrument: Instrument, label: string): unknown =>
  ref((element) => {
    if (!element) return;
    if (meters.get(element)?.instrument !== instrument) {
      meters.set(element, new Meter(element, instrument));
    }
    meters.get(element)!.update();
    element.ariaLabel = label;
  });
