import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { type Comparison, holdComparison } from '../../tournament/comparison.ts';
import { cannotPlay, type Field, nothingToPlay } from '../../tournament/forfeits.ts';
import type { Format, TournamentResult } from '../../tournament/result.ts';
import { holdTournament } from '../../tournament/tournament.ts';
import { type FoundField, findField } from '../entrants/field.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { REPORT_NAMES, writeReports } from '../reports/reports.ts';
import {
  battlesSchema,
  checkedOptions,
  entrantSchema,
  entrantsSchema,
  MAX_MEETINGS,
  type RunOptions,
} from './options.ts';
import { holdRun, type RunPlan } from './run.ts';

/** What tournament to hold. With `out`, its reports are written there too. */
export interface TournamentOptions extends RunOptions {
  /** Bundled names, and paths or `file:` URLs of bots, `.team` files and folders of entrants. */
  readonly entrants: readonly (string | URL)[];
  /** A round robin by default, or a gauntlet if there is a `challenger`. */
  readonly format?: Format;
  /** Who meets all the others in a gauntlet, by name or path. The first of `entrants` by default, if that is one. */
  readonly challenger?: string | URL;
  /** Per pairing; 4 by default. */
  readonly battles?: number;
}

/** Which two to compare, and against whom. */
export interface ComparisonOptions extends RunOptions {
  /** A name, bundled or from `against`; or the path or `file:` URL of a bot, a `.team` file or one entrant's folder. */
  readonly a: string | URL;
  /** Likewise. */
  readonly b: string | URL;
  /** As a tournament's `entrants`. */
  readonly against: readonly (string | URL)[];
  /** The most that each of the two fights against each opponent; 100 by default. */
  readonly battles?: number;
}

const tournamentShape = {
  entrants: entrantsSchema,
  format: z.optional(
    z.enum(['round-robin', 'gauntlet', 'knockout'], { error: 'it must be round-robin, gauntlet or knockout' }),
  ),
  challenger: z.optional(entrantSchema),
  battles: battlesSchema(4),
};

const comparisonShape = { a: entrantSchema, b: entrantSchema, against: entrantsSchema, battles: battlesSchema(100) };

/**
 * Holds a tournament on all cores. Bad options reject with an `InputError`; an entrant that cannot play forfeits, and
 * is listed in the result's `faults`.
 *
 * @example
 * const { standings } = await runTournament({ entrants: ['class', 'Walls'], seed: 1, out: 'results' });
 */
export async function runTournament(options: TournamentOptions): Promise<TournamentResult> {
  return holdRun(await planTournament(options));
}

/**
 * Tells which of two entrants does better against the same opponents, on the same seeds.
 *
 * @example
 * const { verdict } = await compare({ a: 'new.ts', b: 'old.ts', against: ['Walls', 'SpinBot'] });
 */
export async function compare(options: ComparisonOptions): Promise<Comparison> {
  return holdRun(await planComparison(options));
}

export async function planTournament(options: TournamentOptions): Promise<RunPlan<TournamentResult>> {
  const { entrants, challenger, battles, format: asked } = checkedOptions(tournamentShape, options);
  const format = asked ?? (challenger === undefined ? 'round-robin' : 'gauntlet');
  if (challenger !== undefined && format !== 'gauntlet') {
    throw new InputError(`Only a gauntlet has a challenger, but the format is ${format}. Leave out one of the two.`);
  }
  if (format === 'knockout' && options.division === 'melee') {
    throw new InputError('A knockout is fought in pairs, but a melee is not. Choose another format or division.');
  }
  const principals = format !== 'gauntlet' ? [] : challenger === undefined ? 'first' : [challenger];
  const found = await findField({ ...options, principals, others: entrants });
  const count = found.names.length;
  if (count < 2) {
    throw new InputError(
      `A tournament needs two entrants or more, but it has ${count}. Add some, such as Walls and SpinBot.`,
    );
  }
  const field = fieldOf(found, format === 'gauntlet' ? count - 1 : (count * (count - 1)) / 2, battles);
  const own = { format, battles, challenger: format === 'gauntlet' ? found.names[0] : undefined };
  return {
    ...{ command: 'tournament', options, outputs: REPORT_NAMES, inputs: found.files },
    async hold(play) {
      const report = await play(found, (runner, terms) => holdTournament(field, { ...terms, ...own }, runner.play));
      return { result: report.result, write: (out) => writeReports(out, report) };
    },
  };
}

export async function planComparison(options: ComparisonOptions): Promise<RunPlan<Comparison>> {
  const { a, b, against, battles } = checkedOptions(comparisonShape, options);
  const found = await findField({ ...options, principals: [a, b], others: against, needsAll: true });
  const [first = '', second = '', ...opponents] = found.names;
  if (opponents.length === 0) {
    throw new InputError('A comparison needs opponents, but it has none. Add some, as in --against Walls SpinBot.');
  }
  const field = fieldOf(found, 2 * opponents.length, battles);
  const hasOpponent = opponents.some((name) => field.names.includes(name));
  const refusal = field.refusals.find(({ bot }) => bot === first || bot === second || !hasOpponent);
  if (refusal !== undefined) throw cannotPlay(refusal);
  return {
    ...{ command: 'compare', options, outputs: ['battles.csv'], inputs: found.files },
    async hold(play) {
      const { result, played } = await play(found, (runner, terms) =>
        holdComparison(field, [first, second], { ...terms, battles }, runner.play),
      );
      return { result, write: (out) => writeMetrics(out, { played }, options.onNotice) };
    },
  };
}

function fieldOf({ contestants, refusals }: FoundField, pairings: number, battles: number): Field {
  if (pairings * battles > MAX_MEETINGS) {
    throw new InputError(
      `${pairings} pairings of ${battles} battles are more than the ${MAX_MEETINGS} that one run holds. Lower --battles, or enter fewer.`,
    );
  }
  if (contestants.length === 0) throw nothingToPlay('No entrant can play.', refusals);
  return { names: contestants.map(({ name }) => name), refusals, contestants };
}
