import * as z from 'zod/mini';
import { InputError } from '../../core/input-error.ts';
import { type Comparison, holdComparison } from '../../tournament/comparison.ts';
import type { Format, TournamentReport, TournamentResult } from '../../tournament/result.ts';
import { holdTournament } from '../../tournament/tournament.ts';
import { findField } from '../entrants/field.ts';
import {
  battlesSchema,
  type ContestOptions,
  checkedOptions,
  entrantSchema,
  entrantsSchema,
  runContest,
} from './run.ts';

/** What tournament to hold. With `out`, its reports are written there too. */
export interface TournamentOptions extends ContestOptions {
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
export interface ComparisonOptions extends ContestOptions {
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
  battles: z._default(battlesSchema, 4),
};

const comparisonShape = {
  a: entrantSchema,
  b: entrantSchema,
  against: entrantsSchema,
  battles: z._default(battlesSchema, 100),
};

/** The Node entry's `runTournament`. `onResult` hears before the reports are written, which may fail. */
export async function runNodeTournament(
  options: TournamentOptions,
  onResult?: (result: TournamentResult) => void,
): Promise<TournamentResult> {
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
  const ownTerms = { format, challenger: format === 'gauntlet' ? found.names[0] : undefined };
  const reports = options.out === undefined ? undefined : await reportsIn(options.out);
  return runContest(options, {
    found,
    battles,
    onInputs: reports?.reserve,
    pairings: format === 'gauntlet' ? count - 1 : (count * (count - 1)) / 2,
    async hold(field, terms, play, dismissWorkers) {
      const report = await holdTournament(field, { ...terms, ...ownTerms }, play);
      onResult?.(report.result);
      await dismissWorkers();
      await reports?.write(report);
      return report.result;
    },
  });
}

/** The code that writes reports is loaded only when there is a folder for them. */
async function reportsIn(folder: string) {
  const { REPORT_NAMES, writeReports } = await import('../reports/reports.ts');
  const out = new (await import('../files/out-folder.ts')).OutFolder(folder, 'tournament');
  return {
    reserve: (inputs: readonly string[]) => out.reserve(REPORT_NAMES, inputs),
    write: (report: TournamentReport) => writeReports(out, report),
  };
}

/** The Node entry's `compare`. */
export async function runNodeComparison(options: ComparisonOptions): Promise<Comparison> {
  const { a, b, against, battles } = checkedOptions(comparisonShape, options);
  const found = await findField({ ...options, principals: [a, b], others: against, needsAll: true });
  const [first = '', second = '', ...opponents] = found.names;
  if (opponents.length === 0) {
    throw new InputError('A comparison needs opponents, but it has none. Add some, as in --against Walls SpinBot.');
  }
  return runContest(options, {
    found,
    battles,
    pairings: 2 * opponents.length,
    hold(field, terms, play) {
      const isCandidate = ({ bot }: { bot: string }): boolean => bot === first || bot === second;
      const hasOpponent = opponents.some((name) => field.names.includes(name));
      const refusal = field.refusals.find(isCandidate) ?? (hasOpponent ? undefined : field.refusals[0]);
      if (refusal !== undefined) throw new InputError(`${refusal.bot} cannot play. ${refusal.message}`);
      return holdComparison(field, [first, second], terms, play);
    },
  });
}
