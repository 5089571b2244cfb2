import { NodeBinding } from '../../elements/markup/node-binding.js';
import { STAGE_STYLES } from '../../elements/stage-styles.js';
import { Stage } from '../../elements/stage.js';
import { dress } from '../../elements/styles.js';
import { throttled } from '../../elements/throttle.js';
import type { Instrument } from './instrument.js';
import { Meter } from './meter.js';

// In a scene it is painted on that one's canvas, and has a box only to be found by.
const STYLES = `${STAGE_STYLES}
:host(:state(in-scene)) { position: absolute; inset: 0 }`;

/** Puts an instrument on a page: on a canvas of its own unless it is in a scene, and as a meter. */
export class InstrumentBinding<I extends Instrument> extends NodeBinding<I> {
  readonly #shadow = this.element.attachShadow({ mode: 'open' });
  readonly #slot = document.createElement('slot');
  readonly #states = this.element.attachInternals().states;
  readonly #meter = new Meter(this.element, this.node);
  #stage: Stage | undefined;

  constructor(element: HTMLElement, instrument: I) {
    super(element, instrument);
    this.#shadow.append(this.#slot);
    instrument.onShown = (news) => (news ? this.#announce() : throttled(this.#meter.update));
  }

  protected override fit(): void {
    if (!this.connected || this.parent) this.#closeStage();
    else if (this.#stage) this.#stage.surface.suspect();
    else this.#openStage();
    this.#style();
    super.fit();
  }

  #openStage(): void {
    const [canvas, shelf] = [document.createElement('canvas'), document.createElement('div')];
    this.#slot.before(canvas, shelf);
    this.#stage = new Stage(this.node, { host: this.element, canvas, shelf });
  }

  #closeStage(): void {
    if (!this.#stage) return;
    this.#stage.dispose();
    this.#stage = undefined;
    while (this.#slot.previousSibling) this.#slot.previousSibling.remove();
  }

  #announce(): void {
    const { condition } = this.node;
    const states = this.parent ? ['in-scene', ...condition.states] : condition.states;
    for (const state of [...this.#states]) if (!states.includes(state)) this.#states.delete(state);
    for (const state of states) this.#states.add(state);
    if (this.#stage) this.#style();
    this.#meter.update();
  }

  #style(): void {
    const { width, height } = this.node.props;
    if (this.#stage) this.#stage.setStyles(STYLES, width, height);
    else dress(this.#shadow, STYLES);
  }
}
