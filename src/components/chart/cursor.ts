import { indexAfterKey } from '../../kit/panel/keys.js';
import { pointInBox } from '../../markup/input/corners.js';
import type { Box, Point } from '../../nodes/box.js';
import type { Size, Spot } from './view.js';

const distanceToBox = ({ left, top, right, bottom }: Box, { x, y }: Point): number =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

function nearest(spots: readonly Spot[], point: Point): Spot | undefined {
  let [found, least] = [spots[0], Infinity];
  for (const spot of spots) {
    const distance = spot.distanceTo?.(point) ?? distanceToBox(spot.box, point);
    if (distance < least) [found, least] = [spot, distance];
  }
  return found;
}

/** Follows which spot of a chart the operator is reading, by pointer, touch or keys. */
export class Cursor {
  /** The spots of the last drawing. */
  spots: readonly Spot[] = [];
  /** Where a mouse rests, so that it reads whatever moves under it. Otherwise the key of the chosen spot. */
  #target: Point | string | undefined;

  /** @param onChange Called with true if a key made the change. */
  constructor(
    readonly size: () => Size,
    readonly onChange: (byKey: boolean) => void,
  ) {}

  get spot(): Spot | undefined {
    const target = this.#target;
    if (typeof target === 'object') return nearest(this.spots, target);
    return this.spots.find(({ key }) => key === target);
  }

  /** `area` has the three corners that `pointInBox` needs. */
  listen(area: HTMLElement): void {
    const follow = (event: PointerEvent) => {
      const { x, y } = pointInBox([...area.querySelectorAll('s')], event);
      const { width, height } = this.size();
      const point = { x: x * width, y: y * height };
      this.#moveTo(event.pointerType === 'touch' ? nearest(this.spots, point)?.key : point);
    };
    area.addEventListener('pointerdown', follow);
    area.addEventListener('pointermove', follow);
    // After a tap the values stay, since the finger has covered them.
    area.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch' && typeof this.#target === 'object') this.#moveTo(undefined);
    });
    area.addEventListener('pointercancel', () => this.#moveTo(undefined));
    area.addEventListener('blur', () => this.#moveTo(undefined));
    area.addEventListener('keydown', (event) => this.#keyDown(event));
  }

  #moveTo(target: Point | string | undefined, byKey = false): void {
    const before = this.spot;
    this.#target = target;
    if (this.spot !== before || byKey) this.onChange(byKey);
  }

  #keyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isDismissal = event.key === 'Escape' && !!this.spot;
    const next = this.#spotAfterKey(event.key);
    if (!next && !isDismissal) return;
    event.preventDefault();
    event.stopPropagation();
    this.#moveTo(next?.key, true);
  }

  #spotAfterKey(key: string): Spot | undefined {
    const { spots, spot } = this;
    if (!spot) {
      if (/^(Home|ArrowRight|ArrowDown)$/.test(key)) return spots[0];
      const lastOfFirstRow = spots.findLast(({ row }) => row === spots[0]!.row);
      return /^(End|ArrowLeft|ArrowUp)$/.test(key) ? lastOfFirstRow : undefined;
    }
    if (spot.row !== undefined && (key === 'ArrowUp' || key === 'ArrowDown')) {
      const row = spot.row + (key === 'ArrowUp' ? -1 : 1);
      const { left, right, top } = spot.box;
      const inNextRow = spots.filter((each) => each.row === row);
      return nearest(inNextRow, { x: (left + right) / 2, y: top }) ?? spot;
    }
    const inRow = spots.filter(({ row }) => row === spot.row);
    return inRow[indexAfterKey(key, inRow.indexOf(spot), inRow.length, { sideways: 1 }) ?? -1];
  }
}
