import { mean, sum } from '../../core/statistics.ts';
import type { Deeds, Spirits } from '../../team/story/conduct.ts';
import type { ReckoningNote } from '../../team/story/notes.ts';

/** A bundled team, perhaps with other values for all its members. */
export interface Team {
  readonly team: string;
  readonly values?: Readonly<Record<string, number | boolean | string>>;
}

/** A team, whom it fights, and how often. */
export interface Arm extends Team {
  readonly opponent: Team;
  /** A bundled map. Without one, the field is the team division's. */
  readonly map?: string;
  readonly battles: number;
}

type Reckoning = Pick<ReckoningNote, 'panicTurns' | 'conduct'>;

/** What an arm's team did in one battle. Tanks keep their esteem between rounds, so only battles are independent. */
export interface Trial {
  /** Its percentage of the points. */
  readonly share: number;
  /** One for each tank and round. */
  readonly reckonings: readonly Reckoning[];
  /** Each round's verdicts in order, as one text. */
  readonly verdicts: readonly string[];
  /** The engagement of every verdict. */
  readonly plays: readonly string[];
}

/** Plays each arm's battles somewhere. All arms get the same seeds and seats, in the same order. */
export type TrialPlayer = (arms: readonly Arm[], seed: string, rounds: number) => Promise<Trial[][]>;

/** A figure from any number of battles. */
export type Statistic = (trials: readonly Trial[]) => number;

export const share: Statistic = (trials) => mean(trials.map((trial) => trial.share));

type Count = (reckoning: Reckoning) => number;

function ratio(part: Count, whole: Count, scale = 100): Statistic {
  return (trials) => {
    const reckonings = trials.flatMap((trial) => trial.reckonings);
    return (scale * sum(reckonings.map(part))) / sum(reckonings.map(whole));
  };
}

const turns: Count = ({ conduct }) => conduct.turns;

/** The percentage of turns spent in panic. */
export const timeInPanic: Statistic = ratio(({ panicTurns }) => panicTurns, turns);
/** The mean distance from the target, in px. */
export const rangeKept: Statistic = ratio(({ conduct }) => conduct.range, turns, 1);

/** `part` as a percentage of `whole`, among deeds done in these spirits. */
export function rateOf(part: keyof Deeds, whole: keyof Deeds, spirits: readonly Spirits[]): Statistic {
  const count =
    (deed: keyof Deeds): Count =>
    ({ conduct }) =>
      sum(spirits.map((kind) => conduct.deeds[kind][deed]));
  return ratio(count(part), count(whole));
}

/** The percentage of verdicts that mates chose to follow. */
export const verdictsFollowed: Statistic = rateOf('followed', 'verdicts', ['stressed', 'uneasy', 'level', 'elated']);
