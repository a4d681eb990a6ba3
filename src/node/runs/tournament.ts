import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { type Comparison, holdComparison } from '../../tournament/comparison.ts';
import { cannotPlay, type Field, nothingToPlay } from '../../tournament/forfeits.ts';
import type { Division, Format, Ranking, TournamentResult } from '../../tournament/result.ts';
import { holdTournament } from '../../tournament/tournament.ts';
import { type FoundField, findField } from '../entrants/field.ts';
import { writeMetrics } from '../reports/metrics-files.ts';
import { reportNames } from '../reports/reports.ts';
import {
  battlesSchema,
  checkedOptions,
  entrantSchema,
  entrantsSchema,
  MAX_MEETINGS,
  type RunOptions,
} from './options.ts';
import { aliasesSchema, aliasListOf, publish, type ReportOptions } from './report.ts';
import { holdRun, type RunPlan } from './run.ts';

/** What tournament to hold. With `out`, its reports are written there too. */
export interface TournamentOptions extends RunOptions, Pick<ReportOptions, 'aliases'> {
  /** Bundled names, and paths or `file:` URLs of bots, `.team` files and a class's folder or zip. */
  readonly entrants: readonly (string | URL)[];
  /** A round robin by default, unless there is a `challenger` or `against`. */
  readonly format?: Format;
  /** Who meets all the others in a gauntlet, by name or path. The first of `entrants` by default, if that is one. */
  readonly challenger?: string | URL;
  /** Fixed opponents, given as `entrants` are. Every entrant meets them, and none of the others. */
  readonly against?: readonly (string | URL)[];
  /** Border sentries, which join every battle. */
  readonly sentries?: readonly (string | URL)[];
  /** `aps` by default. */
  readonly rankBy?: Ranking;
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
    z.enum(['round-robin', 'gauntlet', 'knockout', 'fixed-opponents'], {
      error: 'it must be round-robin, gauntlet, knockout or fixed-opponents',
    }),
  ),
  challenger: z.optional(entrantSchema),
  against: z.optional(entrantsSchema),
  sentries: z.optional(entrantsSchema),
  aliases: aliasesSchema,
  rankBy: z.optional(z.enum(['aps', 'score'], { error: 'it must be aps or score' })),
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
  const asked = checkedOptions(tournamentShape, options);
  const { entrants, challenger, against = [], battles, rankBy } = asked;
  if (asked.aliases && options.out === undefined) {
    throw new InputError('Aliases are for the pages that a tournament writes, but it has no --out. Give it one.');
  }
  const format = formatOf(asked, options.division);
  const principals = format !== 'gauntlet' ? [] : challenger === undefined ? 'first' : [challenger];
  const found = await findField({
    ...options,
    principals,
    others: entrants,
    opponents: against,
    sentries: asked.sentries,
  });
  const count = found.names.length;
  if (count + found.opponents.length < 2 || count === 0) {
    throw new InputError(
      `A tournament needs two entrants or more, but it has ${count}. Add some, such as Walls and SpinBot.`,
    );
  }
  const pairings = count * found.opponents.length || (format === 'gauntlet' ? count - 1 : (count * (count - 1)) / 2);
  const field = fieldOf(found, pairings, battles);
  const [opponents, sentries] = [found.opponents, found.sentries].map((all) => all.map(({ name }) => name));
  const own = {
    format,
    battles,
    rankBy,
    opponents,
    sentries,
    challenger: format === 'gauntlet' ? found.names[0] : undefined,
  };
  const aliases = await aliasListOf(options, found.submissions);
  const inputs = [...found.files, ...(options.aliases ? [options.aliases] : [])];
  const fullNames = found.contestants.flatMap((one) => one.fullNames?.map((full) => [one.name, full] as const) ?? []);
  const bill = { ...found, contestants: [...found.contestants, ...found.opponents] };
  return {
    ...{ command: 'tournament', options, outputs: reportNames(found.names), inputs },
    async hold(play) {
      const report = await play(bill, (runner, terms) => holdTournament(field, { ...terms, ...own }, runner.play));
      const ended = { ...report, fullNames };
      return { result: report.result, write: (out, store) => publish(ended, aliases, out, store(), options) };
    },
  };
}

function formatOf(asked: z.infer<z.ZodMiniObject<typeof tournamentShape>>, division: Division | undefined): Format {
  const { challenger, against } = asked;
  const format = asked.format ?? (against ? 'fixed-opponents' : challenger === undefined ? 'round-robin' : 'gauntlet');
  if (challenger !== undefined && format !== 'gauntlet') {
    throw new InputError(`Only a gauntlet has a challenger, but the format is ${format}. Leave out one of the two.`);
  }
  if (against !== undefined && format !== 'fixed-opponents') {
    throw new InputError(`--against gives fixed opponents, but the format is ${format}. Leave out one of the two.`);
  }
  if (format === 'fixed-opponents' && !against?.length) {
    throw new InputError('There are no fixed opponents. Name some, as in --against Walls SpinBot.');
  }
  if (format === 'knockout' && division === 'melee') {
    throw new InputError('A knockout is fought in pairs, but a melee is not. Choose another format or division.');
  }
  return format;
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

function fieldOf({ contestants, refusals, submissions }: FoundField, pairings: number, battles: number): Field {
  if (pairings * battles > MAX_MEETINGS) {
    throw new InputError(
      `${pairings} pairings of ${battles} battles are more than the ${MAX_MEETINGS} that one run holds. Lower --battles, or enter fewer.`,
    );
  }
  if (contestants.length === 0) throw nothingToPlay('No entrant can play.', refusals);
  return { names: contestants.map(({ name }) => name), refusals, contestants, submissions };
}
