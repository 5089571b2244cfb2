import { InterpolateBehavior } from '../../behaviors/value/interpolate.js';
import { MapBehavior } from '../../behaviors/value/map.js';
import { SetBehavior } from '../../behaviors/value/set.js';
import type { SceneNode } from '../../core/node.js';
import { LIMITS } from '../../data/tags/tag-spec.js';
import { type Token, token } from '../../nodes/tokens.js';
import { type Condition, levelOf } from './condition.js';
import type { Instrument } from './instrument.js';

/** The box that an instrument fills. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** CSS pixels per unit. */
  readonly zoom: number;
}

/** The nodes and chains that show an instrument. It adds them to that one's `body` and `feed`. */
export interface Face {
  /** Fits them to a box and to the settings. Called in the compute phase, and followed by `show`. */
  layOut(frame: Frame): void;
  show(condition: Condition): void;
}

export function assign(node: SceneNode, props: Record<string, unknown>): void {
  for (const name in props) node.set(name, props[name]);
}

/** The end of a chain. An instrument shows quality in its own way, so its parts need no badges. */
export const set = (target: SceneNode, property: string): SetBehavior =>
  new SetBehavior({ target, property, noBadge: true });

/** Carries an instrument's value to what moves with it, between two ends, and eased. */
export class Travel {
  readonly #map = new MapBehavior({ from: [0, 1], to: [0, 1] });
  readonly #ease = new InterpolateBehavior();

  constructor(
    readonly instrument: Instrument,
    ...ends: Parameters<SceneNode['append']>
  ) {
    instrument.feed.append(this.#map.append(this.#ease.append(...ends)));
  }

  between(start: number, end: number): void {
    const { settings, props } = this.instrument;
    // The pointer must agree with a new scale at once.
    this.#ease.set('duration', 0);
    this.#map.set('from', [settings.min, settings.max]);
    this.#map.set('log', settings.log);
    this.#map.set('to', [start, end]);
    this.#ease.set('duration', props.ease);
  }
}

/** The colour of what shows the value: strong when that is abnormal, and grey when it is doubted. */
export function colorFor(
  { quality, range, level }: Condition,
  calm: Token,
  doubted: Token,
): string {
  const current = quality === 'good' || quality === 'uncertain';
  const signal = current && (range ? 'alarm' : level);
  return token(signal || (quality === 'good' ? calm : doubted));
}

/** Colours the band of the limit that is reached. The bands are in the order of `LIMITS`. */
export function showLimit(bands: readonly SceneNode[], { limit }: Condition): void {
  LIMITS.forEach((name, i) =>
    bands[i]!.set('stroke', token(name === limit ? levelOf(name) : 'line')),
  );
}

/** The caption for a condition. A doubtful value in alarm says both or, with no room, bears the alarm's sign. */
export function captionFor({ quality, statuses }: Condition, roomy: boolean) {
  const [first, second] = statuses;
  const also = quality !== 'good' && second;
  const sign = (!roomy && also) || first;
  const text = roomy && also ? `${first?.words} · ${also.words}` : first?.words;
  return { text, symbol: sign?.symbol, fill: sign && token(sign.color) };
}
