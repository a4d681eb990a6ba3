import { sum } from '../../core/statistics.ts';
import { type Played, percentage } from '../../tournament/played.ts';
import type { Tie } from '../../tournament/result.ts';
import { csv } from '../files/csv.ts';

const BATTLE = ['battle', 'seed', 'rounds'];
const SEAT = ['name', 'score', 'share', 'firsts'] as const;
const POINTS = ['survival', 'lastSurvivorBonus', 'bulletDamage', 'bulletDamageBonus', 'ramDamage', 'ramDamageBonus'];
const SCORE = [...BATTLE, 'seat', 'name', 'rank', 'share', 'score', ...POINTS, 'firsts', 'seconds', 'thirds'];

/** `scores.csv`, with a row for each seat of each battle. */
export function scoresCsv(played: readonly Played[]): AsyncIterable<string> {
  return csv(SCORE, lazily(played, seatsOf));
}

/** `battles.csv`, which every kind of run writes. It has a row for each battle, with its seats side by side. */
export function battlesCsv(played: readonly Played[], bracket: readonly Tie[] = []): AsyncIterable<string> {
  const stages = new Map(bracket.flatMap(({ stage, battles }) => battles.map((id) => [id, stage])));
  const seats = played.reduce((most, { scores }) => Math.max(most, scores.length), 2);
  const columns = Array.from({ length: seats }, (_, index) => SEAT.map((column) => column + (index + 1)));
  const joined = (battle: Played): object[] => {
    const rows = seatsOf(battle);
    const cells = rows.flatMap((row) => SEAT.map((column) => [column + row.seat, row[column]]));
    return [{ ...rows[0], ...Object.fromEntries(cells), stage: stages.get(battle.id) ?? 0 }];
  };
  return csv([...BATTLE, ...columns.flat(), 'stage'], lazily(played, joined));
}

/** A `share` here is of all the battle's points. */
function seatsOf({ id, seed, rounds, scores }: Played) {
  const all = sum(scores.map(({ score }) => score));
  const share = (score: number): number => percentage(score, all, 100 / scores.length);
  return scores.map((row, index) => ({ battle: id, seed, rounds, seat: index + 1, ...row, share: share(row.score) }));
}

/** So that the rows are never all in memory. */
function* lazily(played: readonly Played[], rowsOf: (battle: Played) => object[]): Iterable<object> {
  for (const battle of played) yield* rowsOf(battle);
}
