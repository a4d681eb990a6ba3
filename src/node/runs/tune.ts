import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { clamp } from '../../core/maths.ts';
import { printable } from '../../core/printable.ts';
import { randomStream } from '../../core/random.ts';
import { finite, wholeBetween } from '../../core/schemas.ts';
import type { Row } from '../../core/simulation.ts';
import { shareAgainstAll, shareDifference } from '../../experiments/differences.ts';
import { type Range, scaleOf } from '../../experiments/ranges.ts';
import { type Candidate, search } from '../../experiments/search.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import { condensed, type Played } from '../../tournament/played.ts';
import type { RunResult, Venue } from '../../tournament/result.ts';
import { ANYONE, type Fixture, gauntlet, season, seating } from '../../tournament/schedule.ts';
import { drawOf, type Terms } from '../../tournament/tournament.ts';
import { describeInterval, describeVenue } from '../../tournament/wording.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { codeToPaste } from '../reports/paste.ts';
import { faultNotes, withValues } from '../reports/sweep-files.ts';
import type { BattleRunner } from './battle-runner.ts';
import { checkedOptions, entrantSchema, entrantsSchema, type RunOptions } from './options.ts';
import { holdRun, type RunPlan } from './run.ts';
import { findSubject, type Subject } from './subject.ts';
import { type Bounds, rangesOf } from './tuned-ranges.ts';
import { checkEachHolds, playAll, variantOf, variationsOf } from './variants.ts';

/** What to tune in whom, against whom, and for how long. */
export interface TuneOptions extends RunOptions {
  /** A bundled name, or the path or `file:` URL of a bot or a team. */
  readonly entrant: string | URL;
  /** The ranges to search, by the names that `sweep` takes. By default, every declared parameter over all its range. */
  readonly vary?: Readonly<Record<string, Bounds>>;
  /** As a tournament's `entrants`. Each counts alike. */
  readonly against: readonly (string | URL)[];
  /** The most rounds to play, those of the last measurement included. */
  readonly budget: number;
  /** In each battle. By default the division's, or fewer if the budget would buy under 600 battles. */
  readonly rounds?: number;
}

/** The outcome of a tuning. */
export interface TuneResult extends Pick<RunResult, 'seed' | 'division' | 'faults'>, Venue {
  /** The values that the search chose, by name. */
  readonly best: Readonly<Record<string, number>>;
  /** Their share less the unchanged entrant's, in points, on seeds that the search never saw. */
  readonly gain: number;
  /** Half the width of its 95% interval. */
  readonly gainInterval: number;
  /** All the rounds that count against the budget, whether they were played or found in the store. */
  readonly rounds: number;
  readonly roundsPerBattle: number;
  /** The battles that each of the two played in the last measurement, and their mean shares there. */
  readonly battles: number;
  readonly share: number;
  readonly unchangedShare: number;
  readonly entrant: string;
  readonly opponents: readonly string[];
  /** What was searched, with each constant's value in the unchanged entrant. */
  readonly ranges: readonly Range[];
  /** `best` as code for the entrant's file. */
  readonly paste: string;
}

const MAX_BATTLES = 100_000;
const MAX_BUDGET = 10_000_000;
/** Many short battles tell a search more than a few long ones. */
const WANTED_BATTLES = 600;
const FEWEST_SEARCH_BATTLES = 8;
/** Of the budget, for the last measurement. */
const MEASURING_SHARE = 0.2;

const boundsSchema = z.union([z.tuple([]), z.tuple([finite, finite, z.optional(finite)])], {
  error: 'a range is [low, high] or [low, high, step]',
});
const tuneShape = {
  entrant: entrantSchema,
  vary: z.optional(
    z.record(z.string(), boundsSchema, { error: 'it must be a record of ranges, such as { reach: [20, 400] }' }),
  ),
  against: entrantsSchema,
  budget: wholeBetween(1, MAX_BUDGET),
};

/**
 * Searches for the constants with which a bot or a team does best, and then measures them against it unchanged.
 *
 * @example
 * const { best, gain } = await tune({ entrant: './Kiter.ts', vary: { reach: [20, 400] }, against: ['Walls'], budget: 2000 });
 */
export async function tune(options: TuneOptions): Promise<TuneResult> {
  return holdRun(await planTuning(options));
}

export async function planTuning(options: TuneOptions): Promise<RunPlan<TuneResult>> {
  const { entrant, vary, against, budget } = checkedOptions(tuneShape, options);
  const subject = await findSubject(entrant, against, options);
  const { original, manifest, opponents, field } = subject;
  const ranges = rangesOf(subject, vary);
  checkEachHolds(original, manifest, Object.keys(vary ?? {}));
  const { rounds = clamp(Math.floor(budget / WANTED_BATTLES), 1, DIVISIONS[field.division].rounds) } = options;
  const allowance = allowanceOf(budget, rounds, subject);
  let stored = (): number => 0;
  const onProgress: RunOptions['onProgress'] = ({ played }) =>
    options.onProgress?.({ played, total: Math.max(played, allowance.battles - stored()) });
  return {
    ...{ command: 'tune', options: { ...options, rounds, onProgress }, inputs: field.files },
    outputs: ['tune.json', 'tune.csv', 'tune.svg', 'battles.csv'],
    async hold(play) {
      const { terms, guesses, trials, searched, hasEffect, best, showings } = await play(
        field,
        async (runner, terms) => {
          stored = () => runner.counts.stored;
          const found = await runSearch(runner, { ...terms, battles: allowance.searching }, subject, ranges);
          const best = found.guesses.at(-1) as TuneResult['best'];
          const showings = await measure(runner, { ...terms, battles: allowance.seasons }, subject, best);
          return { terms, ...found, best, showings };
        },
      );
      if (!hasEffect) {
        options.onNotice?.(
          `No value changed any score. Either ${original.name} does not use what was varied, or it never came into play.`,
        );
      }
      const played = [...searched, ...showings.flatMap(({ battles }) => battles)];
      const { mean: share, difference: gain, differenceInterval, battles } = shareDifference(showings, opponents);
      // Every candidate has a name of its own, under which one fault would be listed hundreds of times.
      const faults = played
        .flatMap((battle) => battle.faults)
        .map((fault) => (opponents.includes(fault.bot) ? fault : { ...fault, bot: original.name }));
      const result: TuneResult = {
        ...{ best, gain, gainInterval: differenceInterval as number },
        ...{ rounds: played.length * rounds, roundsPerBattle: rounds },
        ...{ battles, share, unchangedShare: share - gain, entrant: original.name, opponents, ranges },
        paste: codeToPaste(manifest, variationsOf(original, best)),
        ...{ seed: terms.seed, division: terms.division, ...terms.venue, faults: condensed(faults) },
      };
      return {
        result,
        async write(out) {
          const figure = await figureOf(result, guesses);
          const metrics = {
            json: { tune: result },
            tables: { tune: trials },
            others: { 'tune.svg': () => figure },
            played,
          };
          await writeMetrics(out, metrics, options.onNotice);
        },
      };
    },
  };
}

/** Shares out the budget. A season is a battle with each opponent, and an interval needs two. */
function allowanceOf(budget: number, rounds: number, { opponents, field }: Subject) {
  const perSeason = 2 * Math.ceil(opponents.length / (DIVISIONS[field.division].seats - 1));
  const battles = Math.floor(budget / rounds);
  const seasons = Math.max(2, Math.floor((battles * MEASURING_SHARE) / perSeason));
  const searching = battles - seasons * perSeason;
  if (searching < FEWEST_SEARCH_BATTLES) {
    const least = (2 * perSeason + FEWEST_SEARCH_BATTLES) * rounds;
    throw new InputError(
      `budget is ${budget}, but this tuning needs at least ${least} rounds, and thousands to be of use. Raise --budget.`,
    );
  }
  if (battles <= MAX_BATTLES) return { battles, seasons, searching };
  throw new InputError(
    `That is ${battles} battles, but a tuning holds ${MAX_BATTLES}. Lower --budget, or raise --rounds.`,
  );
}

/** Each heat takes the next battle of a gauntlet, so the opponents come in turn. */
async function runSearch(
  runner: BattleRunner,
  terms: Terms,
  { original, opponents }: Subject,
  ranges: readonly Range[],
) {
  const scales = ranges.map((range) => ({ name: range.name, ...scaleOf(range) }));
  const valuesOf = (candidate: Candidate): TuneResult['best'] =>
    Object.fromEntries(scales.map(({ name, valueAt }, axis) => [name, valueAt(candidate[axis] as number)]));
  const draw = drawOf({ ...terms, seed: `${terms.seed}/search` });
  const waiting: Fixture[] = [];
  const searched: Played[] = [];
  const trials: Row[] = [];
  let [meetings, generation, hasEffect] = [0, 0, false];
  const guesses = await search(scales, terms.battles, randomStream(terms.seed, 'tune'), async (heats) => {
    generation++;
    while (waiting.length < heats.length) waiting.push(...season(ANYONE, opponents, draw, meetings++));
    const entries = waiting.splice(0, heats.length).flatMap((fixture, at) =>
      (heats[at] ?? []).map(valuesOf).map((values) => {
        const variant = variantOf(original, values);
        runner.enter([variant]);
        return { values, name: variant.name, fixture: seating(variant.name, fixture) };
      }),
    );
    const battles = await playAll(
      runner,
      entries.map(({ fixture }) => fixture),
    );
    const shares = entries.map(({ values, name }, at) => {
      const battle = battles[at] as Played;
      const { opponent, share } = shareAgainstAll(battle, name);
      searched.push(battle);
      trials.push(
        withValues({ generation, battle: battle.id, seed: battle.seed, opponent }, Object.keys(values), values, {
          share,
        }),
      );
      return share;
    });
    const scores = heats.map((heat) => shares.splice(0, heat.length));
    hasEffect ||= scores.some((heat) => new Set(heat).size > 1);
    return scores;
  });
  return { guesses: guesses.map(valuesOf), trials, searched, hasEffect };
}

/** The winner and the unchanged entrant, on seeds of their own. */
async function measure(runner: BattleRunner, terms: Terms, { original, opponents }: Subject, best: TuneResult['best']) {
  const pair = [variantOf(original, best), variantOf(original, {})] as const;
  runner.enter(pair);
  const drawn = gauntlet(ANYONE, opponents, drawOf({ ...terms, seed: `${terms.seed}/measure` }));
  const played = await playAll(
    runner,
    drawn.flatMap((fixture) => pair.map(({ name }) => seating(name, fixture))),
  );
  const showingOf = (place: 0 | 1) => ({ name: pair[place].name, battles: played.filter((_, at) => at % 2 === place) });
  return [showingOf(0), showingOf(1)] as const;
}

/** `tune.svg`. The charts' library is slow to load, so that waits until now. */
async function figureOf(result: TuneResult, guesses: readonly TuneResult['best'][]): Promise<string> {
  const [{ lineChart }, { figureSvg }] = await Promise.all([
    import('../../charts/line-chart.ts'),
    import('../../charts/figure.ts'),
  ]);
  const { entrant, opponents, rounds, ranges, gain, gainInterval, battles } = result;
  const series = ranges.map(({ name, low, high }) => ({
    name: `${name} (${low} to ${high})`,
    points: guesses.map((guess, at) => [at + 1, (100 * ((guess[name] as number) - low)) / (high - low)] as const),
  }));
  const size = { height: 400 + 12 * series.length, labelOf: printable };
  return figureSvg(
    lineChart({ series, x: 'Generation', y: 'Best guess, as a % of the range' }, size),
    `Tuning ${entrant}`,
    [
      `Against ${opponents.join(', ')}, in ${rounds} rounds; ${describeVenue(result)}; seed ${result.seed}.`,
      `On ${battles} fresh seeds, the last guess differs from the unchanged entrant by ${gain.toFixed(1)} points of share (95% interval ${describeInterval(gain, gainInterval, 1, -100)}).`,
      ...faultNotes(result.faults),
    ],
  );
}
