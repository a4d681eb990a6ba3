import alea from 'seedrandom/lib/alea.js';
import { work } from './work.ts';

/** Gives a uniform number on [0, 1) at each call. */
export type Random = () => number;

/** Any text. A number stands for its text, so `1` and `'1'` are one seed. */
export type Seed = string | number;

/** The stream named by `path` under `seed`. Streams are independent: drawing from one never moves another. */
export function randomStream(seed: Seed, ...path: readonly (string | number)[]): Random {
  work.done += 2000;
  return alea(JSON.stringify([seed, ...path].map(String)));
}

/** A uniform number on [`min`, `max`). */
export function uniform(random: Random, min: number, max: number): number {
  return min + random() * (max - min);
}

/** Puts `items` in a uniformly random order, in place. One item or none costs no draw. */
export function shuffle<T>(items: T[], random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const chosen = Math.floor(random() * (last + 1));
    const item = items[chosen] as T;
    items[chosen] = items[last] as T;
    items[last] = item;
  }
}
