import type { Point } from '../../core/outline.ts';
import { type Random, uniform } from '../../core/random.ts';

const CELL = 0.5;
const NONE = -1;

/** Drops points at random in a square room, measured from its bottom left corner, each at least `gap` metres from all before it. */
export class Scatter {
  readonly points: Point[] = [];
  readonly #gap: number;
  readonly #random: Random;
  readonly #columns: number;
  // The points of a cell form a chain, from the latest back.
  readonly #latest: Int32Array;
  readonly #earlier: number[] = [];

  constructor(roomSide: number, gap: number, random: Random) {
    this.#gap = gap;
    this.#random = random;
    this.#columns = this.#cellOf(roomSide + gap) + 1;
    this.#latest = new Int32Array(this.#columns * this.#columns).fill(NONE);
  }

  /** Adds `count` points to a square, which must have ample room for them, and returns those. */
  fill(left: number, bottom: number, side: number, count: number): Point[] {
    const first = this.points.length;
    while (this.points.length < first + count) {
      const x = uniform(this.#random, left, left + side);
      const y = uniform(this.#random, bottom, bottom + side);
      if (!this.#isFree(x, y)) continue;
      const cell = this.#cellOf(y) * this.#columns + this.#cellOf(x);
      this.#earlier.push(this.#latest[cell] as number);
      this.#latest[cell] = this.points.length;
      this.points.push({ x, y });
    }
    return this.points.slice(first);
  }

  #cellOf(metres: number): number {
    return Math.max(0, Math.floor(metres / CELL));
  }

  #isFree(x: number, y: number): boolean {
    const gap = this.#gap;
    for (let row = this.#cellOf(y - gap); row <= this.#cellOf(y + gap); row++) {
      for (let column = this.#cellOf(x - gap); column <= this.#cellOf(x + gap); column++) {
        let index = this.#latest[row * this.#columns + column] as number;
        for (; index !== NONE; index = this.#earlier[index] as number) {
          const other = this.points[index] as Point;
          if ((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) < gap * gap) return false;
        }
      }
    }
    return true;
  }
}
