import { expect } from 'vitest';

/** Matches worked values, which are rounded to four decimals. */
export const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 4));

/** A point of mood space as a list. */
export const axes = ({ pleasure, arousal, dominance }) => [pleasure, arousal, dominance];

/** Lets `count` ticks pass. */
export function wait(mind, count: number): void {
  for (let tick = 0; tick < count; tick++) mind.tick();
}
