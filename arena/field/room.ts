/** A rectangle by its centre, in CSS pixels from the field's top left. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const overlap = (a: Box, b: Box): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** Shares out the field among labels and bubbles, first come first served, so that none covers another. */
export class Room {
  readonly #taken: Box[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly hulls: readonly Box[] = [],
  ) {}

  /**
   * Takes the first of `places` at which a box of this size is free, once it is pushed in from the side walls. It covers
   * a hull only if every free place does.
   */
  take(width: number, height: number, places: readonly (readonly [x: number, y: number])[]): Box | undefined {
    const isFree = (box: Box): boolean =>
      box.y >= height / 2 && box.y <= this.height - height / 2 && !this.#taken.some((other) => overlap(box, other));
    const free = places
      .map(([x, y]) => ({ x: Math.max(width / 2, Math.min(x, this.width - width / 2)), y, width, height }))
      .filter(isFree);
    const box = free.find((one) => !this.hulls.some((hull) => overlap(one, hull))) ?? free[0];
    if (box !== undefined) this.#taken.push(box);
    return box;
  }
}
