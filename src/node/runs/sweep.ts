import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import type { Plot, Row } from '../../core/simulation.ts';
import { mean } from '../../core/statistics.ts';
import { type Variation, variationShape } from '../../spec/spec.ts';
import { cannotPlay } from '../../tournament/forfeits.ts';
import { intervalOfMean } from '../../tournament/intervals.ts';
import { condensed, type Played, shareOf } from '../../tournament/played.ts';
import type { RunResult } from '../../tournament/result.ts';
import { ANYONE, gauntlet, seating } from '../../tournament/schedule.ts';
import { drawOf } from '../../tournament/tournament.ts';
import type { Contestant } from '../entrants/contestant.ts';
import { findField } from '../entrants/field.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { battlesSchema, checkedOptions, entrantSchema, entrantsSchema, type RunOptions } from './options.ts';
import { holdRun, type RunPlan } from './run.ts';
import { labelOf, playAll, type Values, variantOf } from './variants.ts';

/** What to vary in whom, and against whom. */
export interface SweepOptions extends RunOptions {
  /** A bundled name, or the path or `file:` URL of a team or a bot. */
  readonly team: string | URL;
  /**
   * The values to try, by name: a trait, a setting, or a key in one, as in `custom.reach`. `Jitters:neuroticism`, or
   * `4:neuroticism`, varies one member and not all. With several names, every combination is played.
   */
  readonly vary: Readonly<Record<string, readonly Variation['value'][]>>;
  /** As a tournament's `entrants`. */
  readonly against: readonly (string | URL)[];
  /** How many each variant fights against each opponent; 10 by default. */
  readonly battles?: number;
}

/** How one variant did. Intervals are half the width of a 95% one, or null after a single battle. */
export interface SweepRow {
  /** By name, as in `vary`. The first row has none: it is the team unchanged. */
  readonly values: Values;
  /** Its mean percentage of the points, over all opponents. */
  readonly share: number;
  readonly interval: number | null;
  /** Its share less the unchanged team's, on the same seeds. */
  readonly difference: number;
  readonly differenceInterval: number | null;
  /** Its mean share against each opponent. */
  readonly opponents: readonly { readonly name: string; readonly share: number }[];
}

/** The outcome of a sweep. */
export interface SweepResult extends RunResult {
  readonly team: string;
  readonly rows: readonly SweepRow[];
}

const MAX_BATTLES = 100_000;

const valuesRule = { error: 'it must list at least one value' };
const sweepShape = {
  team: entrantSchema,
  vary: z.record(z.string(), z.array(variationShape.value, valuesRule).check(z.minLength(1, valuesRule)), {
    error: 'it must be a record of lists, such as { neuroticism: [-1, 0, 1] }',
  }),
  against: entrantsSchema,
  battles: battlesSchema(10),
};

/**
 * Plays variants of a team against the same opponents on the same seeds, and measures each against the team unchanged.
 *
 * @example
 * const { rows } = await sweep({ team: 'AffectiveTeam', vary: { neuroticism: [-1, 0, 1] }, against: ['Skirmishers'] });
 */
export async function sweep(options: SweepOptions): Promise<SweepResult> {
  return holdRun(await planSweep(options));
}

export async function planSweep(options: SweepOptions): Promise<RunPlan<SweepResult>> {
  const { team, vary, against, battles } = checkedOptions(sweepShape, options);
  if (Object.keys(vary).length === 0) throw new InputError('Nothing is varied. Add, say, --vary neuroticism=-1,0,1.');
  const found = await findField({ ...options, principals: [team], others: against, meetsItself: true, needsAll: true });
  const count = found.names.length - 1;
  if (count === 0) throw new InputError('A sweep needs opponents. Add some, as in --against MyFirstTeam.');
  const total = Object.values(vary).reduce((product, { length }) => product * length, battles * count);
  if (total > MAX_BATTLES) {
    throw new InputError(`That is ${total} battles, but a sweep holds ${MAX_BATTLES}. Vary less, or lower --battles.`);
  }
  if (found.refusals[0] !== undefined) throw cannotPlay(found.refusals[0]);
  const original = found.contestants[0] as Contestant;
  const opponents = found.names.slice(1);
  const points = [{}, ...combinations(vary)];
  const variants = points.map((values) => variantOf(original, values));
  return {
    ...{ command: 'sweep', options, inputs: found.files },
    outputs: ['sweep.json', 'sweep.csv', 'sweep.svg', 'battles.csv'],
    async hold(play) {
      const bill = { ...found, contestants: [...variants, ...found.contestants.slice(1)] };
      const { seed, division, rounds, played } = await play(bill, async (runner, terms) => {
        // Each variant plays early, so a bad value shows early.
        const drawn = gauntlet(ANYONE, opponents, drawOf({ ...terms, battles }));
        const fixtures = drawn.flatMap((fixture) => variants.map(({ name }) => seating(name, fixture)));
        return { ...terms, played: await playAll(runner, fixtures) };
      });
      const rows = rowsOf(points, variants, opponents, played);
      if (rows.every(({ difference }) => difference === 0)) {
        options.onNotice?.(
          `No value changed any score. Either ${original.name} does not use what was varied, or it never came into play: try more --rounds or a stronger opponent.`,
        );
      }
      const faults = condensed(played.flatMap((battle) => battle.faults));
      const result = { seed, division, rounds, battlesPerPairing: battles, team: original.name, rows, faults };
      const tables = { sweep: rows.map((row) => tableRowOf(row, Object.keys(vary))) };
      const metrics = { json: { sweep: result }, tables, plots: [plotOf(result)], played };
      return { result, write: (out) => writeMetrics(out, metrics, options.onNotice) };
    },
  };
}

function combinations(vary: SweepOptions['vary']): Values[] {
  return Object.entries(vary).reduce<Values[]>(
    (points, [name, values]) =>
      points.flatMap((point) => [...new Set(values)].map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}

function rowsOf(points: Values[], variants: Contestant[], opponents: string[], played: Played[]): SweepRow[] {
  const rivalries = variants.map(({ name }) => {
    const own = played.filter(({ entrants }) => entrants.includes(name));
    return opponents.map((opponent) => {
      const battles = own.filter(({ entrants }) => entrants.includes(opponent));
      return { opponent, battles, values: battles.map((battle) => shareOf(battle, name, opponent)) };
    });
  });
  return rivalries.map((shares, place) => {
    const gains = shares.map(({ battles, values }, opponent) => {
      const unchanged = rivalries[0]?.[opponent]?.values ?? [];
      return { battles, values: values.map((share, at) => share - (unchanged[at] as number)) };
    });
    return {
      values: points[place] as Values,
      share: mean(shares.map(({ values }) => mean(values))),
      interval: intervalOfMean(shares),
      difference: mean(gains.map(({ values }) => mean(values))),
      differenceInterval: intervalOfMean(gains),
      opponents: shares.map(({ opponent, values }) => ({ name: opponent, share: mean(values) })),
    };
  });
}

function tableRowOf({ values, opponents, ...measures }: SweepRow, varied: readonly string[]): Row {
  return {
    variant: labelOf(values),
    ...Object.fromEntries(varied.map((name) => [name, values[name] ?? null])),
    ...measures,
    ...Object.fromEntries(opponents.map(({ name, share }) => [`against ${name}`, share])),
  };
}

function plotOf({ team, rows }: SweepResult): Plot {
  const bars = rows.slice(1).map((row) => {
    return { label: labelOf(row.values), value: row.difference, error: row.differenceInterval ?? undefined };
  });
  return {
    name: 'sweep',
    kind: 'bars',
    title: `Variants of ${team}`,
    y: 'Share, less that of the unchanged team',
    bars,
  };
}
