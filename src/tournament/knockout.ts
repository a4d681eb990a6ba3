import { meanShare, meetingsOf, type Play, percentage, totalScore } from './played.ts';
import type { Ranking, Tie } from './result.ts';
import { type Draw, duel } from './schedule.ts';

/** Seeds, from 0, down the bracket's first stage: the two best can meet only in the final, and the best get the byes. */
function bracketOrder(entrants: number): number[] {
  let order = [0];
  while (order.length < entrants) {
    const size = 2 * order.length;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return order;
}

/** Plays off `seeding`, which lists the best first. The higher share wins a tie, and the better seed a dead heat. */
export async function knockout(seeding: readonly string[], draw: Draw, play: Play, rankBy: Ranking): Promise<Tie[]> {
  const bracket: Tie[] = [];
  let left = bracketOrder(seeding.length);
  for (let stage = 1; left.length > 1; stage++) {
    const pairs = Array.from({ length: left.length / 2 }, (_, index) => {
      const seeds = left.slice(2 * index, 2 * index + 2).sort((one, other) => one - other);
      const [a, b = null] = seeds.map((seed) => seeding[seed]);
      return { a: a as string, b };
    });
    // Fresh seeds, or a tie would only repeat the qualifying battles.
    const fixturesOf = (a: string, b: string) =>
      Array.from({ length: draw.battles }, (_, meeting) => duel(`knockout ${draw.seed}`, a, b, meeting));
    const battles = await play(pairs.flatMap(({ a, b }) => (b === null ? [] : fixturesOf(a, b))));
    const ties = pairs.map(({ a, b }): Tie => {
      if (b === null) return { stage, a, b, share: null, winner: a, battles: [] };
      const met = meetingsOf(battles, a, b);
      const [ours, theirs] = [totalScore(met, a), totalScore(met, b)];
      const share = rankBy === 'score' ? percentage(ours, ours + theirs, 50) : meanShare(met, a, b);
      return { stage, a, b, share, winner: share >= 50 ? a : b, battles: met.map(({ id }) => id) };
    });
    bracket.push(...ties);
    left = ties.map(({ winner }) => seeding.indexOf(winner));
  }
  return bracket;
}
