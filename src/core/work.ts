/**
 * The work that our own code has done, in units of fuel, which are a few nanoseconds each. A bot from a file pays for
 * what is added during its turn, so whatever it can call that takes longer than a getter adds its cost here.
 */
export const work = { done: 0 };

/** Gives the result of a piece of maths, and counts its cost: by default, that of a sine. */
export function paid(result: number, cost = 16): number {
  work.done += cost;
  return result;
}
