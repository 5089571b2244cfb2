import type { Easing } from './easing.js';

export interface Move<T> {
  readonly from: T;
  readonly to: T;
  /** The fraction of the duration that has passed. */
  time: number;
}

/** The remainder, which unlike `%` is never negative. */
export const modulo = (value: number, turn: number): number => ((value % turn) + turn) % turn;

/**
 * The unfinished moves of an eased value. They are added together: if each move replaced the last,
 * a curve that starts slowly would never get going when values arrive quickly.
 */
export class EasedMoves<T> {
  list: Move<T>[] = [];

  add(from: T, to: T): void {
    const notYetDrawn = this.list.at(-1)?.time === 0 ? this.list.pop() : undefined;
    this.list.push({ from: notYetDrawn?.from ?? from, to, time: 0 });
  }

  /** Advances all moves by a fraction of the duration. */
  advance(share: number): void {
    for (const move of this.list) move.time += share;
    this.list = this.list.filter(({ time }) => time < 1);
  }

  clear(): void {
    this.list.length = 0;
  }

  /**
   * The current position of a number on its way to `goal`. With `turn`, the length of a full
   * circle, it takes the shorter way around.
   */
  position(goal: number, ease: Easing, turn?: number): number {
    let position = goal;
    for (const { from, to, time } of this.list) {
      const distance = Number(from) - Number(to);
      const shortest = turn ? modulo(distance + turn / 2, turn) - turn / 2 : distance;
      position += shortest * (1 - ease(time));
    }
    return turn ? modulo(position, turn) : position;
  }
}
